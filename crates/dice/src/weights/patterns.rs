//! The chances of a pattern, found by dealing the dice to one face after another.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::weight::Weight;
use crate::Error;
use crate::syntax::{Pattern, Pool, Progress};

/// Steps to file one state.
const STATE: u64 = 240;

pub(super) fn distribution<W: Weight>(
    pattern: Pattern,
    pool: &Pool,
    budget: &mut Budget,
) -> Result<Vec<(i64, W)>, Error> {
    let dice = pool.count as usize;
    budget.spend::<W>((dice * dice) as u64)?;
    budget.room((dice * dice) as u64)?;
    // The ways in which so many of the dice that are left show one face, each with its chance.
    let chance = W::whole(pool.die.sides().unsigned_abs()).reciprocal();
    let mut ways = vec![vec![W::ONE]];
    for left in 1..=dice {
        let before = &ways[left - 1];
        let row = (0..=left).map(|taken| {
            before.get(taken).copied().unwrap_or(W::ZERO)
                + taken
                    .checked_sub(1)
                    .map_or(W::ZERO, |fewer| before[fewer] * chance)
        });
        ways.push(row.collect());
    }
    let mut states: BTreeMap<(usize, Progress), W> = [((dice, [0, 0]), W::ONE)].into();
    for _ in 0..pool.die.sides() {
        let mut next = BTreeMap::new();
        for ((left, progress), weight) in states {
            budget.spend::<f64>(STATE * (left as u64 + 1))?;
            for (taken, &way) in ways[left].iter().enumerate() {
                let sum = next
                    .entry((left - taken, pattern.after(progress, taken as i64)))
                    .or_insert(W::ZERO);
                *sum = *sum + weight * way;
            }
        }
        budget.room(next.len() as u64)?;
        states = next;
    }
    Ok(states
        .into_iter()
        .filter(|((left, _), _)| *left == 0)
        .map(|((_, [value, _]), weight)| (value, weight))
        .collect())
}
