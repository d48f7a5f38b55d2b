//! The last resort for unusual orders of modifiers: follow every sorted hand of dice.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::dense::Dense;
use super::solver::Solver;
use super::weight::Weight;
use crate::Error;
use crate::syntax::{Condition, Modifier};

/// Steps to copy a hand and file it.
const HAND: u64 = 700;

type Hand = Vec<i64>;
/// Settled dice, and for each die still to be thrown the amount that it is added to.
type Deal = (Hand, Vec<i64>);

fn add<K: Ord, W: Weight>(weights: &mut BTreeMap<K, W>, key: K, weight: W) {
    weights
        .entry(key)
        .and_modify(|sum| *sum = *sum + weight)
        .or_insert(weight);
}

pub(super) fn distribution<W: Weight>(
    solver: &Solver<W>,
    budget: &mut Budget,
) -> Result<Dense<W>, Error> {
    let pool = solver.pool;
    budget.room(pool.count.unsigned_abs())?;
    let mut hands = throw(
        [((Hand::new(), vec![0; pool.count as usize]), W::ONE)].into(),
        solver.fresh,
        None,
        budget,
    )?;
    for &modifier in &pool.modifiers {
        let mut deals = BTreeMap::new();
        for (hand, weight) in hands {
            add(&mut deals, deal(modifier, hand), weight);
        }
        hands = match modifier {
            Modifier::Explode(when) => throw(deals, solver.fresh, Some(when), budget)?,
            Modifier::Compound(when) | Modifier::Penetrate(when) => {
                let extra = solver.compounded(when, modifier.extra_offset(), budget)?;
                throw(deals, &extra, None, budget)?
            }
            _ => throw(deals, &solver.replacement(modifier), None, budget)?,
        };
    }
    let mut total = Dense::EMPTY;
    for (hand, weight) in hands {
        total.add_point(
            hand.iter().map(|&value| pool.score(value)).sum(),
            weight,
            budget,
        )?;
    }
    Ok(total)
}

fn deal(modifier: Modifier, hand: Hand) -> Deal {
    if let Some(kept) = modifier.window(hand.len() as i64) {
        return (
            hand[kept.start as usize..kept.end as usize].to_vec(),
            Vec::new(),
        );
    }
    let split = |when: Condition| {
        hand.iter()
            .partition::<Hand, _>(|&&value| !when.holds(value))
    };
    match modifier {
        Modifier::RerollOnce(when) | Modifier::RerollUntil(when) => {
            (split(when).0, vec![0; split(when).1.len()])
        }
        Modifier::Explode(when) | Modifier::ExplodeOnce(when) => {
            (hand.clone(), vec![0; split(when).1.len()])
        }
        Modifier::Compound(when) | Modifier::Penetrate(when) => split(when),
        _ => (
            hand.iter().map(|&value| modifier.clamp(value)).collect(),
            Vec::new(),
        ),
    }
}

/// Throws the pending dice one at a time. A face that meets `again` brings another die.
fn throw<W: Weight>(
    mut deals: BTreeMap<Deal, W>,
    die: &Dense<W>,
    again: Option<Condition>,
    budget: &mut Budget,
) -> Result<BTreeMap<Hand, W>, Error> {
    let mut hands = BTreeMap::new();
    while !deals.is_empty() {
        let mut next = BTreeMap::new();
        for ((hand, mut pending), weight) in deals {
            let size = (hand.len() + pending.len()) as u64;
            budget.room((hands.len() + next.len() + die.weights.len()) as u64 * (3 + size / 4))?;
            let Some(base) = pending.pop() else {
                budget.spend::<f64>(HAND + size * 10)?;
                add(&mut hands, hand, weight);
                continue;
            };
            budget.spend::<f64>(die.weights.len() as u64 * (HAND + size * 30))?;
            for (face, chance) in die.entries() {
                let mut hand = hand.clone();
                let mut pending = pending.clone();
                hand.insert(
                    hand.partition_point(|&value| value < base + face),
                    base + face,
                );
                if again.is_some_and(|again| again.holds(face)) {
                    pending.push(0);
                }
                if again.is_none() || !(weight * chance).is_negligible() {
                    add(&mut next, (hand, pending), weight * chance);
                }
            }
        }
        deals = next;
    }
    Ok(hands)
}
