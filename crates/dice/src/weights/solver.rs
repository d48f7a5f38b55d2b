//! What one die of a pool comes to under its modifiers, and what the kept dice add up to.

use std::ops::Range;

use super::budget::Budget;
use super::dense::Dense;
use super::ranks;
use super::weight::{NEGLIGIBLE, Weight};
use crate::Error;
use crate::syntax::{Condition, Modifier, Pool};

/// The ranks that remain of `count` dice after several keeps and drops.
pub(crate) fn window(selections: &[Modifier], count: i64) -> Range<i64> {
    selections.iter().fold(0..count, |kept, selection| {
        selection
            .window(kept.end - kept.start)
            .map_or(kept.clone(), |inner| {
                kept.start + inner.start..kept.start + inner.end
            })
    })
}

pub(crate) struct Solver<'a, W> {
    pub pool: &'a Pool,
    /// A die as it is thrown.
    pub fresh: &'a Dense<W>,
}

impl<W: Weight> Solver<'_, W> {
    /// What a die comes to, with any dice that it brings, under modifiers that take each die alone.
    pub(crate) fn outcome(
        &self,
        die: Dense<W>,
        modifiers: &[Modifier],
        scored: bool,
        budget: &mut Budget,
    ) -> Result<Dense<W>, Error> {
        let Some((&modifier, rest)) = modifiers.split_first() else {
            return if scored && self.pool.tally.is_some() {
                die.mapped(|value| self.pool.score(value), budget)
            } else {
                Ok(die)
            };
        };
        budget.spend::<W>((die.weights.len() + self.fresh.weights.len()) as u64 * 20)?;
        let onward = |die: Dense<W>, budget: &mut Budget| self.outcome(die, rest, scored, budget);
        match modifier {
            Modifier::RerollOnce(when) | Modifier::RerollUntil(when) => {
                let (hit, mut result) = die.split(when);
                result.add(&self.replacement(modifier), 0, hit.mass(), budget)?;
                onward(result, budget)
            }
            Modifier::Compound(when) | Modifier::Penetrate(when) => {
                let (hit, mut result) = die.split(when);
                if !hit.weights.is_empty() {
                    result.add_sum(
                        &hit,
                        &self.compounded(when, modifier.extra_offset(), budget)?,
                        W::ONE,
                        budget,
                    )?;
                }
                onward(result, budget)
            }
            Modifier::Explode(when) | Modifier::ExplodeOnce(when) => {
                let (hit, miss) = die.split(when);
                let mut result = onward(miss, budget)?;
                if !hit.weights.is_empty() {
                    let (again, last) = self.fresh.split(when);
                    let extra = match modifier {
                        Modifier::Explode(_) => self.run(
                            when,
                            &onward(again, budget)?,
                            &onward(last, budget)?,
                            budget,
                        )?,
                        _ => onward(self.fresh.clone(), budget)?,
                    };
                    result.add_sum(&onward(hit, budget)?, &extra, W::ONE, budget)?;
                }
                Ok(result)
            }
            _ => onward(die.mapped(|value| modifier.clamp(value), budget)?, budget),
        }
    }

    /// The die that a reroll puts in place of another.
    pub(crate) fn replacement(&self, reroll: Modifier) -> Dense<W> {
        match reroll {
            Modifier::RerollUntil(when) => self.fresh.split(when).1.normalised(),
            _ => self.fresh.clone(),
        }
    }

    /// What the extra dice of a compound add, each moved by `offset`.
    pub(crate) fn compounded(
        &self,
        when: Condition,
        offset: i64,
        budget: &mut Budget,
    ) -> Result<Dense<W>, Error> {
        let (mut again, mut last) = self.fresh.split(when);
        again.low += offset;
        last.low += offset;
        self.run(when, &again, &last, budget)
    }

    /// The sum of any number of `again` and then one `last`, until longer runs are negligible.
    pub(crate) fn run(
        &self,
        when: Condition,
        again: &Dense<W>,
        last: &Dense<W>,
        budget: &mut Budget,
    ) -> Result<Dense<W>, Error> {
        let chance = self.pool.die.meeting(when) as f64 / self.pool.die.sides() as f64;
        let mut sum = last.clone();
        let mut longest = last.clone();
        for _ in 0..(NEGLIGIBLE.ln() / chance.ln()).ceil() as u64 {
            longest = longest.plus(again, budget)?;
            sum.add(&longest, 0, W::ONE, budget)?;
        }
        Ok(sum)
    }

    /// The total of the dice at some ranks, of `count` dice like `die`.
    pub(crate) fn selected(
        &self,
        die: &Dense<W>,
        count: i64,
        ranks: Range<i64>,
        after: &[Modifier],
        budget: &mut Budget,
    ) -> Result<Dense<W>, Error> {
        let ranks = ranks.start.clamp(0, count)..ranks.end.clamp(0, count);
        if ranks.is_empty() || ranks == (0..count) || die.weights.len() == 1 {
            return self.outcome(die.clone(), after, true, budget)?.times(
                ranks.end.abs_diff(ranks.start),
                self.pool.is_endless(),
                budget,
            );
        }
        budget.spend::<W>(die.weights.len() as u64 * 100)?;
        let mut faces = Vec::new();
        let mut cells = 0;
        for (value, weight) in die.entries() {
            let worth = self.outcome(Dense::point(value, W::ONE), after, true, budget)?;
            cells += worth.weights.len() as u64 + 1;
            budget.room(cells)?;
            faces.push(ranks::Face { weight, worth });
        }
        ranks::distribution(
            faces,
            count as usize,
            ranks.start as usize..ranks.end as usize,
            budget,
        )
    }

    /// Each first die ends in one die that did not explode, and the exploded dice all rank to one
    /// side of those. So for each number of explosions, the two groups are selected from
    /// independently.
    pub(crate) fn exploded_then_selected(
        &self,
        when: Condition,
        selections: &[Modifier],
        after: &[Modifier],
        budget: &mut Budget,
    ) -> Result<Dense<W>, Error> {
        let (again, last) = self.fresh.split(when);
        let per_die = self.run(
            when,
            &Dense::point(1, again.mass()),
            &Dense::point(0, last.mass()),
            budget,
        )?;
        let again = again.normalised();
        let last = last.normalised();
        let mut total = Dense::EMPTY;
        for (explosions, weight) in per_die
            .times(self.pool.count.unsigned_abs(), true, budget)?
            .entries()
        {
            let kept = window(selections, self.pool.count + explosions);
            let mut groups = [(&last, self.pool.count), (&again, explosions)];
            if when.holds(self.pool.die.low) {
                groups.reverse();
            }
            let [(low_die, low_count), (high_die, high_count)] = groups;
            let low = self.selected(low_die, low_count, kept.clone(), after, budget)?;
            let high = self.selected(
                high_die,
                high_count,
                kept.start - low_count..kept.end - low_count,
                after,
                budget,
            )?;
            total.add_sum(&low, &high, weight, budget)?;
        }
        Ok(total)
    }
}
