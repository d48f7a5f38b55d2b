//! The odds of the game systems: their totals, and the chance of each named result.

use super::Chance;
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Body, Bonus, Condition, Expr, Part};
use crate::dice::weights::budget::Budget;
use crate::dice::weights::dense::Dense;
use crate::dice::weights::sample_space::SampleSpace;
use crate::dice::weights::sparse::Sparse;
use crate::dice::weights::weight::Weight;
use crate::dice::{Error, Outcome, games};

pub(super) fn sample_space(body: &Body) -> SampleSpace {
    match body {
        Body::Cthulhu { extra, .. } => SampleSpace::of_dice(10, 2 + extra.abs()),
        // A critical hit's dice include an ordinary hit's.
        Body::Attack { damage, .. } => {
            SampleSpace::of(&[&body.expression(), &games::damage(damage, true)])
        }
        _ => SampleSpace::of(&[&body.expression()]),
    }
}

pub(super) fn bounds(body: &Body) -> Result<Bounds, Error> {
    match body {
        Body::Attack { damage, .. } => {
            let most =
                |critical| Bounds::of(&games::damage(damage, critical)).map(|bounds| bounds.max);
            Ok(Bounds {
                min: Some(0),
                max: most(true)?
                    .zip(most(false)?)
                    .map(|(critical, hit)| critical.max(hit)),
            })
        }
        _ => Bounds::of(&body.expression()),
    }
}

pub(super) fn totals<W: Weight>(body: &Body, budget: &mut Budget) -> Result<Sparse<W>, Error> {
    match body {
        Body::Attack {
            bonus,
            armour,
            damage,
            ..
        } => {
            let [miss, hit, critical] = with_bonus::<W, 3>(
                body,
                bonus,
                |natural, to_hit| games::attack(natural, to_hit, *armour),
                budget,
            )?;
            let mut entries = vec![(0, miss)];
            for (chance, doubled) in [(hit, false), (critical, true)] {
                entries.extend(
                    Sparse::<W>::of(&games::damage(damage, doubled), budget)?
                        .0
                        .into_iter()
                        .map(|(total, weight)| (total, weight * chance)),
                );
            }
            Ok(Sparse::merged(entries))
        }
        Body::Cthulhu { extra, .. } => {
            let tens_dice = extra.unsigned_abs() as u32 + 1;
            let outcomes = 10i64.pow(tens_dice + 1);
            let each = W::whole(outcomes.unsigned_abs()).reciprocal();
            let total = |digits: i64| {
                let readings = (1..=tens_dice)
                    .map(|place| games::percentile(digits / 10i64.pow(place) % 10, digits % 10));
                readings
                    .reduce(|a, b| games::cthulhu_keeps(*extra).pick(a, b))
                    .unwrap_or_default()
            };
            Ok(Sparse::merged(
                (0..outcomes).map(|digits| (total(digits), each)).collect(),
            ))
        }
        _ => Sparse::of(&body.expression(), budget),
    }
}

/// The chances of outcomes that depend both on the game's own dice and on the total with the bonus.
fn with_bonus<W: Weight, const N: usize>(
    body: &Body,
    bonus: &Bonus,
    result: impl Fn(i64, i64) -> usize,
    budget: &mut Budget,
) -> Result<[W; N], Error> {
    let own = Sparse::<W>::of(&body.own_dice(), budget)?;
    let bonus = Sparse::<W>::of(&bonus.added_to(Expr::Number(0)), budget)?;
    budget.spend::<W>((own.0.len() * bonus.0.len()) as u64 * 10)?;
    let mut weights = [W::ZERO; N];
    for (&(natural, a), &(added, b)) in own
        .0
        .iter()
        .flat_map(|own| bonus.0.iter().map(move |bonus| (own, bonus)))
    {
        let index = result(natural, natural.saturating_add(added));
        weights[index] = weights[index] + a * b;
    }
    Ok(weights)
}

/// The chance of each of a game's outcomes. `hidden` says that a possible total may have no weight.
pub(super) fn outcomes(
    part: &Part,
    totals: &Sparse<f64>,
    bounds: Bounds,
    hidden: bool,
    budget: &mut Budget,
) -> Result<Vec<(Outcome, Chance)>, Error> {
    let within_bounds = |level: fn(i64) -> usize| {
        let reachable =
            level(bounds.min.unwrap_or(i64::MIN))..=level(bounds.max.unwrap_or(i64::MAX));
        if hidden {
            reachable.collect()
        } else {
            Vec::new()
        }
    };
    Ok(match &part.body {
        Body::Plain(_) => Vec::new(),
        Body::Apocalypse(_) => chances(
            Outcome::APOCALYPSE,
            by_total(totals, games::apocalypse),
            &within_bounds(games::apocalypse),
        ),
        Body::Fate(_) => chances(
            Outcome::FATE,
            by_total(totals, games::fate),
            &within_bounds(games::fate),
        ),
        Body::Cthulhu { skill, .. } => chances(
            Outcome::CTHULHU,
            by_total(totals, |total| games::cthulhu(total, *skill)),
            &[],
        ),
        Body::Attack { bonus, armour, .. } => {
            let can_hit = armour.is_none_or(|armour| {
                Bounds::of(&bonus.added_to(Expr::Number(19)))
                    .is_ok_and(|best| best.allows(Condition::AtLeast(armour)))
            });
            let level = |natural, to_hit| games::attack(natural, to_hit, *armour);
            chances(
                Outcome::ATTACK,
                with_bonus(&part.body, bonus, level, budget)?,
                if can_hit { &[1] } else { &[] },
            )
        }
        Body::Savage { bonus, .. } => {
            let level =
                |better, total| games::savage(better, total, games::savage_target(part.test));
            chances(
                Outcome::SAVAGE,
                with_bonus(&part.body, bonus, level, budget)?,
                &[3],
            )
        }
        Body::Blades(dice) => {
            let mut weights = by_total(totals, |highest| games::blades(highest, 0));
            if *dice > 1 {
                let sixes = Sparse(showing_one_face(*dice, budget)?.entries().collect());
                weights[2] = sixes.weight_where(|sixes| sixes == 1);
                weights[3] = sixes.weight_where(|sixes| sixes > 1);
            }
            chances(Outcome::BLADES, weights, &[0, 1, 2])
        }
        Body::Shadowrun(dice) => chances(
            Outcome::SHADOWRUN,
            shadowrun(*dice, budget)?,
            if *dice > 2 { &[0, 1, 2] } else { &[] },
        ),
    })
}

/// The chances of outcomes that follow from the total alone.
fn by_total<const N: usize>(totals: &Sparse<f64>, level: impl Fn(i64) -> usize) -> [f64; N] {
    std::array::from_fn(|index| totals.weight_where(|total| level(total) == index))
}

/// How many of some six-sided dice show a given face.
fn showing_one_face(dice: i64, budget: &mut Budget) -> Result<Dense<f64>, Error> {
    Dense {
        low: 0,
        weights: vec![5.0 / 6.0, 1.0 / 6.0],
    }
    .times(dice.unsigned_abs(), false, budget)
}

fn shadowrun(dice: i64, budget: &mut Budget) -> Result<[f64; 4], Error> {
    let mut weights = [0.0; 4];
    for (ones, weight) in showing_one_face(dice, budget)?.entries() {
        // Of the five faces that are not a 1, three are no hit.
        let no_hit = 0.6f64.powf((dice - ones) as f64);
        weights[games::shadowrun(dice, ones, false)] += weight * no_hit;
        weights[games::shadowrun(dice, ones, true)] += weight * (1.0 - no_hit);
    }
    Ok(weights)
}

/// Pairs outcomes with their weights. Those at the indices `possible` can happen even if their
/// weight has vanished.
fn chances<const N: usize>(
    outcomes: [Outcome; N],
    weights: [f64; N],
    possible: &[usize],
) -> Vec<(Outcome, Chance)> {
    let is_possible = |index: usize| weights[index] > 0.0 || possible.contains(&index);
    let only_one = (0..N).filter(|&index| is_possible(index)).count() == 1;
    let chance = |index: usize| {
        Chance::new(
            weights[index],
            is_possible(index),
            only_one && is_possible(index),
        )
    };
    (0..N)
        .map(|index| (outcomes[index], chance(index)))
        .collect()
}
