//! The odds of the game systems: their totals, and the chance of each named result.

use super::Chance;
use super::budget::Budget;
use super::dense::Dense;
use super::sparse::Sparse;
use super::weight::Weight;
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Body, Bonus, Condition, Expr, Part};
use crate::dice::{Error, games};

pub fn bounds(body: &Body) -> Result<Bounds, Error> {
    match body {
        Body::Attack { damage, .. } => {
            let most = |critical| Bounds::of(&games::damage(damage, critical)).map(|bounds| bounds.max);
            Ok(Bounds { min: Some(0), max: most(true)?.zip(most(false)?).map(|(critical, hit)| critical.max(hit)) })
        }
        _ => Bounds::of(&body.expression()),
    }
}

pub fn totals<W: Weight>(body: &Body, budget: &mut Budget) -> Result<Sparse<W>, Error> {
    match body {
        Body::Attack { bonus, armour, damage, .. } => {
            let [miss, hit, critical] =
                with_bonus::<W, 3>(body, bonus, |natural, to_hit| games::attack(natural, to_hit, *armour), budget)?;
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
                let readings =
                    (1..=tens_dice).map(|place| games::percentile(digits / 10i64.pow(place) % 10, digits % 10));
                readings.reduce(|a, b| games::cthulhu_keeps(*extra).pick(a, b)).unwrap_or_default()
            };
            Ok(Sparse::merged((0..outcomes).map(|digits| (total(digits), each)).collect()))
        }
        _ => Sparse::of(&body.expression(), budget),
    }
}

/// For results that depend both on the game's own dice and on the total with the bonus.
fn with_bonus<W: Weight, const N: usize>(
    body: &Body,
    bonus: &Bonus,
    result: impl Fn(i64, i64) -> usize,
    budget: &mut Budget,
) -> Result<[W; N], Error> {
    let (own, bonus) =
        (Sparse::<W>::of(&body.own_dice(), budget)?, Sparse::<W>::of(&bonus.added_to(Expr::Number(0)), budget)?);
    budget.spend::<W>((own.0.len() * bonus.0.len()) as u64 * 10)?;
    let mut weights = [W::ZERO; N];
    for (&(natural, a), &(added, b)) in own.0.iter().flat_map(|own| bonus.0.iter().map(move |bonus| (own, bonus))) {
        let index = result(natural, natural.saturating_add(added));
        weights[index] = weights[index] + a * b;
    }
    Ok(weights)
}

/// Empty for plain dice. `hidden` says that a possible total may have no weight.
pub fn results(
    part: &Part,
    totals: &Sparse<f64>,
    bounds: Bounds,
    hidden: bool,
    budget: &mut Budget,
) -> Result<Vec<(&'static str, Chance)>, Error> {
    let by_total = |count: usize, result: &dyn Fn(i64) -> usize| {
        (0..count).map(|index| totals.weight_where(|total| result(total) == index)).collect::<Vec<_>>()
    };
    let within_bounds = |result: fn(i64) -> usize| {
        let reachable = result(bounds.min.unwrap_or(i64::MIN))..=result(bounds.max.unwrap_or(i64::MAX));
        reachable.filter(|_| hidden).collect::<Vec<_>>()
    };
    let one_in_six = Dense { low: 0, weights: vec![5.0 / 6.0, 1.0 / 6.0] };
    // The last of these lists the results that are possible even if their weight has vanished.
    let (names, weights, possible): (&[&str], Vec<f64>, Vec<usize>) = match &part.body {
        Body::Plain(_) => return Ok(Vec::new()),
        Body::Apocalypse(_) => (&games::APOCALYPSE, by_total(3, &games::apocalypse), within_bounds(games::apocalypse)),
        Body::Fate(_) => (&games::FATE, by_total(11, &games::fate), within_bounds(games::fate)),
        Body::Cthulhu { skill, .. } => (&games::CTHULHU, by_total(6, &|total| games::cthulhu(total, *skill)), vec![]),
        Body::Attack { bonus, armour, .. } => {
            let can_hit = armour.is_none_or(|armour| {
                Bounds::of(&bonus.added_to(Expr::Number(19))).is_ok_and(|best| best.allows(Condition::AtLeast(armour)))
            });
            let weights = with_bonus::<f64, 3>(
                &part.body,
                bonus,
                |natural, to_hit| games::attack(natural, to_hit, *armour),
                budget,
            )?;
            (&games::ATTACK, weights.into(), if can_hit { vec![1] } else { vec![] })
        }
        Body::Savage { bonus, .. } => {
            let target = games::savage_target(part.test);
            (
                &games::SAVAGE,
                with_bonus::<f64, 4>(&part.body, bonus, |better, total| games::savage(better, total, target), budget)?
                    .into(),
                vec![3],
            )
        }
        Body::Blades(dice) => {
            let mut weights = by_total(4, &|highest| games::blades(highest, 0));
            if *dice > 1 {
                let sixes = Sparse(one_in_six.times(dice.unsigned_abs(), false, budget)?.entries().collect());
                (weights[2], weights[3]) =
                    (sixes.weight_where(|sixes| sixes == 1), sixes.weight_where(|sixes| sixes > 1));
            }
            (&games::BLADES, weights, vec![0, 1, 2])
        }
        Body::Shadowrun(dice) => {
            let mut weights = vec![0.0; 4];
            for (ones, weight) in one_in_six.times(dice.unsigned_abs(), false, budget)?.entries() {
                // Of the five faces that are not a 1, three are no hit.
                let no_hit = 0.6f64.powf((dice - ones) as f64);
                weights[games::shadowrun(*dice, ones, false)] += weight * no_hit;
                weights[games::shadowrun(*dice, ones, true)] += weight * (1.0 - no_hit);
            }
            (&games::SHADOWRUN, weights, if *dice > 2 { vec![0, 1, 2] } else { vec![] })
        }
    };
    let is_possible = |index: usize| weights[index] > 0.0 || possible.contains(&index);
    let only_one = (0..names.len()).filter(|&index| is_possible(index)).count() == 1;
    Ok((0..names.len())
        .map(|index| (names[index], Chance::new(weights[index], is_possible(index), only_one && is_possible(index))))
        .collect())
}
