//! The distribution of one pool, by the cheapest method that suits its modifiers.

use super::budget::Budget;
use super::dense::Dense;
use super::hands;
use super::solver::{Solver, window};
use super::weight::Weight;
use crate::Error;
use crate::syntax::{Modifier, Pool};

pub(crate) fn distribution<W: Weight>(pool: &Pool, budget: &mut Budget) -> Result<Dense<W>, Error> {
    let fresh = Dense::of_die(&pool.die, budget)?;
    let solver = Solver {
        pool,
        fresh: &fresh,
    };
    let selects = |modifier: &Modifier| modifier.selects();
    let start = pool
        .modifiers
        .iter()
        .position(selects)
        .unwrap_or(pool.modifiers.len());
    let (before, rest) = pool.modifiers.split_at(start);
    let (selections, after) =
        rest.split_at(rest.iter().take_while(|modifier| selects(modifier)).count());
    let adds_dice = before
        .iter()
        .any(|modifier| matches!(modifier, Modifier::Explode(_) | Modifier::ExplodeOnce(_)));

    let total =
        match before {
            _ if selections.is_empty() => solver
                .outcome(fresh.clone(), before, true, budget)?
                .times(pool.count.unsigned_abs(), pool.is_endless(), budget)?,
            _ if after.iter().any(selects) => hands::distribution(&solver, budget)?,
            _ if !adds_dice => {
                let die = solver.outcome(fresh.clone(), before, false, budget)?;
                solver.selected(
                    &die,
                    pool.count,
                    window(selections, pool.count),
                    after,
                    budget,
                )?
            }
            [Modifier::Explode(when)] if when.holds(pool.die.high) || when.holds(pool.die.low) => {
                solver.exploded_then_selected(*when, selections, after, budget)?
            }
            _ => hands::distribution(&solver, budget)?,
        };
    Ok(total.trimmed(false).normalised())
}
