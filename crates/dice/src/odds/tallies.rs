//! The chance of everything that a game's dice can add up to.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::Error;
use crate::syntax::{Modifier, Pool};
use crate::systems::risk::Armies;
use crate::systems::{Game, Group, MOST_TALLIES, System, Tallies, Values};
use crate::weights::budget::Budget;
use crate::weights::dense::Dense;
use crate::weights::pool;
use crate::weights::sample_space::SampleSpace;
use crate::weights::weight::{NEGLIGIBLE, Weight};

/// Steps to join two sets of tallies and file the result.
const PAIR: u64 = 150;
/// A set of tallies takes the room of this many totals.
const CELLS: u64 = 3;

/// Everything possible is listed, even if its weight is too small to hold. The order of a hash map
/// would change the last digits of sums from run to run.
pub(super) type Spread<W> = IndexMap<Tallies, W>;

fn add<W: Weight>(spread: &mut Spread<W>, tallies: Tallies, weight: W) {
    let sum = spread.entry(tallies).or_insert(W::ZERO);
    *sum = *sum + weight;
}

pub(super) fn of_game<W: Weight>(
    game: &Game,
    budget: &mut Budget,
) -> Result<(Spread<W>, SampleSpace), Error> {
    if let Some(armies) = game.armies() {
        let most_dice = 5 * (armies.attackers + armies.defenders);
        return Ok((battle(armies, budget)?, SampleSpace::of_dice(6, most_dice)));
    }
    let system = game.system;
    let mut folder = Folder {
        system,
        values: game.start(),
        budget,
    };
    let mut spread = Spread::from([(system.no_dice(), W::ONE)]);
    let mut space = SampleSpace::of_dice(1, 0);
    for (index, group) in system.groups.iter().enumerate() {
        let is_needed: [bool; MOST_TALLIES] =
            std::array::from_fn(|tally| system.needs(tally, index + 1));
        let mut by_count: BTreeMap<i64, Vec<(Tallies, W)>> = BTreeMap::new();
        for (tallies, weight) in spread.drain(..) {
            system.set_tallies(&mut folder.values, tallies);
            let kept =
                std::array::from_fn(|tally| if is_needed[tally] { tallies[tally] } else { 0 });
            by_count
                .entry(group.count(&folder.values))
                .or_default()
                .push((kept, weight));
        }
        let mut rolled = (0, Spread::from([(system.no_dice(), W::ONE)]));
        for (&count, before) in &by_count {
            folder.roll_up_to(count, group, &mut rolled)?;
            folder.join(
                before.iter().map(|(tallies, weight)| (tallies, weight)),
                &rolled.1,
                &mut spread,
            )?;
        }
        if rolled.0 > 0 {
            space = space.and(&SampleSpace::of_pool(
                &group.pool_of(rolled.0, &folder.values),
            ));
        }
    }
    Ok((spread, space))
}

struct Folder<'a> {
    system: &'a System,
    values: Vec<Option<i64>>,
    budget: &'a mut Budget,
}

impl Folder<'_> {
    /// Takes the spread of some of a group's dice on to that of `count` of them.
    fn roll_up_to<W: Weight>(
        &mut self,
        count: i64,
        group: &Group,
        (rolled, spread): &mut (i64, Spread<W>),
    ) -> Result<(), Error> {
        if count == *rolled {
            return Ok(());
        }
        let pool = group.pool_of(count, &self.values);
        if let Some(index) = group.total {
            let totals: Dense<W> = pool::distribution(&pool, self.budget)?;
            *spread = totals
                .entries()
                .map(|(total, weight)| (self.system.only(index, total), weight))
                .collect();
        } else {
            let die = self.one_die(group, &pool)?;
            for _ in *rolled..count {
                let before = std::mem::take(spread);
                self.join(before.iter(), &die, spread)?;
            }
        }
        *rolled = count;
        Ok(())
    }

    fn join<'t, W: Weight + 't>(
        &mut self,
        a: impl ExactSizeIterator<Item = (&'t Tallies, &'t W)>,
        b: &Spread<W>,
        into: &mut Spread<W>,
    ) -> Result<(), Error> {
        self.budget.spend::<W>((a.len() * b.len()) as u64 * PAIR)?;
        for (&first, &first_weight) in a {
            for (&second, &second_weight) in b {
                add(
                    into,
                    self.system.together(first, second),
                    first_weight * second_weight,
                );
            }
            self.budget.room(into.len() as u64 * CELLS)?;
        }
        Ok(())
    }

    /// One die with its reroll, and any dice that it brings.
    fn one_die<W: Weight>(&mut self, group: &Group, pool: &Pool) -> Result<Spread<W>, Error> {
        let die = &pool.die;
        let fresh = Dense::<W>::of_die(die, self.budget)?;
        let mut first = fresh.clone();
        let mut explodes = None;
        for &modifier in &pool.modifiers {
            match modifier {
                Modifier::RerollOnce(when) => {
                    let (rerolled, kept) = fresh.split(when);
                    first = kept;
                    first.add(&fresh, 0, rerolled.mass(), self.budget)?;
                }
                _ => explodes = modifier.condition(),
            }
        }
        let system = self.system;
        let Some(when) = explodes else {
            return Ok(tallied(system, &mut self.values, group, &first));
        };
        let mut split = |faces: &Dense<W>| {
            let (again, last) = faces.split(when);
            [again, last].map(|part| tallied(system, &mut self.values, group, &part))
        };
        let [mut running, mut ended] = split(&first);
        let [again, last] = split(&fresh);
        let chance = die.meeting(when) as f64 / die.sides() as f64;
        for _ in 0..(NEGLIGIBLE.ln() / chance.ln()).ceil() as u64 {
            let before = std::mem::take(&mut running);
            self.join(before.iter(), &last, &mut ended)?;
            self.join(before.iter(), &again, &mut running)?;
        }
        Ok(ended)
    }
}

fn tallied<W: Weight>(
    system: &System,
    values: &mut Values,
    group: &Group,
    faces: &Dense<W>,
) -> Spread<W> {
    let mut spread = Spread::new();
    for (face, weight) in faces.entries() {
        add(&mut spread, system.of_face(values, group, face), weight);
    }
    spread
}

/// Each round leaves fewer armies, so the largest armies still in play have all their weight.
fn battle<W: Weight>(start: Armies, budget: &mut Budget) -> Result<Spread<W>, Error> {
    budget.spend::<W>((start.attackers * start.defenders) as u64 * PAIR * 4)?;
    let mut rounds = BTreeMap::new();
    let mut in_play = BTreeMap::from([(start, W::ONE)]);
    let mut ends = Spread::new();
    while let Some((armies, weight)) = in_play.pop_last() {
        if armies.is_over() {
            add(&mut ends, armies.tallies(), weight);
            continue;
        }
        for &(lost, chance) in rounds
            .entry(armies.dice())
            .or_insert_with(|| losses::<W>(armies.dice()))
            .iter()
        {
            let left = Armies {
                attackers: armies.attackers + lost.attackers,
                defenders: armies.defenders + lost.defenders,
            };
            let sum = in_play.entry(left).or_insert(W::ZERO);
            *sum = *sum + weight * chance;
        }
    }
    Ok(ends)
}

/// The changes that one round can make to the armies, with their chances.
fn losses<W: Weight>((attack, defence): (i64, i64)) -> Vec<(Armies, W)> {
    let mut counts = BTreeMap::new();
    for mut faces in (0..attack + defence)
        .map(|_| 1..=6)
        .multi_cartesian_product()
    {
        let (attack, defence) = faces.split_at_mut(attack as usize);
        *counts
            .entry(
                Armies {
                    attackers: 0,
                    defenders: 0,
                }
                .after(attack, defence),
            )
            .or_insert(0) += 1;
    }
    let each = W::whole(counts.values().sum()).reciprocal();
    counts
        .into_iter()
        .map(|(change, count)| (change, W::whole(count) * each))
        .collect()
}
