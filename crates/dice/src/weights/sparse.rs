//! Weights over any totals: the form in which pools are combined.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::budget::Budget;
use super::dense::Dense;
use super::sample_space::SampleSpace;
use super::weight::Weight;
use super::{patterns, pool};
use crate::Error;
use crate::syntax::{End, Expr, Operator, Pool};

/// Steps to make, sort and merge one pair of totals.
const PAIR: u64 = 150;

/// Totals in ascending order, none with a weight of zero.
#[derive(Debug, Clone)]
pub(crate) struct Sparse<W>(pub Vec<(i64, W)>);

/// Every total that an expression can have, if that is quick to find.
pub(crate) fn few_totals(expr: &Expr) -> Option<Vec<i64>> {
    if !SampleSpace::of(expr).all_visible() {
        return None;
    }
    let totals = Sparse::<f64>::of(expr, &mut Budget::small()).ok()?;
    Some(totals.0.into_iter().map(|(total, _)| total).collect())
}

impl<W: Weight> Sparse<W> {
    pub(crate) fn of(expr: &Expr, budget: &mut Budget) -> Result<Self, Error> {
        match expr {
            Expr::Number(number) => Ok(Self(vec![(*number, W::ONE)])),
            Expr::Pool(pool) => Ok(Self(pool::distribution(pool, budget)?.entries().collect())),
            Expr::Tagged(inner, _) => Self::of(inner, budget),
            Expr::Pattern(pattern, pool) => {
                patterns::distribution(*pattern, pool, budget).map(Self::merged)
            }
            Expr::Count(when, choices) => {
                choices
                    .iter()
                    .try_fold(Self(vec![(0, W::ONE)]), |count, choice| {
                        let met = Self::of(choice, budget)?
                            .0
                            .into_iter()
                            .map(|(total, weight)| (when.holds(total).into(), weight));
                        count.combined(Operator::Add, Self::merged(met.collect()), budget)
                    })
            }
            Expr::Negative(inner) => Self::of(inner, budget)?.negated(),
            Expr::Chain(first, rest) => {
                rest.iter()
                    .try_fold(Self::of(first, budget)?, |left, (operator, term)| {
                        let right =
                            budget.holding(left.0.len(), |budget| Self::of(term, budget))?;
                        left.combined(*operator, right, budget)
                    })
            }
            Expr::Extreme(end, choices) => {
                let oriented = |side: Self| {
                    if *end == End::Lowest {
                        side.negated()
                    } else {
                        Ok(side)
                    }
                };
                let highest =
                    choices
                        .iter()
                        .try_fold(Self(vec![(i64::MIN, W::ONE)]), |best, choice| {
                            let next = oriented(
                                budget.holding(best.0.len(), |budget| Self::of(choice, budget))?,
                            )?;
                            best.higher(&next, budget)
                        });
                oriented(highest?)
            }
            Expr::Keep(end, count, choices) => Self::kept(*end, *count, choices, budget),
            Expr::Counted(count, pool) => {
                let mut total = Dense::EMPTY;
                for (count, weight) in Self::of(count, budget)?.0 {
                    total.add(
                        &pool::distribution(
                            &Pool {
                                count,
                                ..pool.clone()
                            },
                            budget,
                        )?,
                        0,
                        weight,
                        budget,
                    )?;
                }
                Ok(Self(total.entries().collect()))
            }
        }
    }

    /// Follows the best few totals so far, through each choice in turn.
    fn kept(end: End, count: usize, choices: &[Expr], budget: &mut Budget) -> Result<Self, Error> {
        let mut hands = BTreeMap::from([(Vec::new(), W::ONE)]);
        for choice in choices {
            let totals = Self::of(choice, budget)?.0;
            budget.spend::<W>((hands.len() * totals.len() * (4 + count)) as u64 * PAIR)?;
            let mut next = BTreeMap::new();
            for ((hand, a), &(total, b)) in hands.iter().cartesian_product(&totals) {
                let mut hand = hand.clone();
                hand.insert(
                    hand.partition_point(|&held| end.pick(held, total) == held),
                    total,
                );
                hand.truncate(count);
                let weight = next.entry(hand).or_insert(W::ZERO);
                *weight = *weight + *a * b;
                budget.room((next.len() * (2 + count / 4)) as u64)?;
            }
            hands = next;
        }
        let sum = |(hand, weight): (Vec<i64>, W)| {
            Some((hand.into_iter().try_fold(0, i64::checked_add)?, weight))
        };
        hands
            .into_iter()
            .map(sum)
            .collect::<Option<_>>()
            .map(Self::merged)
            .ok_or_else(Error::overflow)
    }

    pub(crate) fn merged(mut entries: Vec<(i64, W)>) -> Self {
        entries.sort_by_key(|&(total, _)| total);
        entries.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 = kept.1 + later.1;
            }
            same
        });
        entries.retain(|&(_, weight)| weight != W::ZERO);
        Self(entries)
    }

    pub(crate) fn weight_where(&self, wanted: impl Fn(i64) -> bool) -> W {
        W::sum(
            self.0
                .iter()
                .filter(|&&(total, _)| wanted(total))
                .map(|&(_, weight)| weight),
        )
    }

    /// Each total with its weight, the other's weight below it, and the other's weight at it.
    pub(crate) fn against<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (i64, W, W, W)> + 'a {
        let mut theirs = other.0.iter().peekable();
        let mut below = W::ZERO;
        self.0.iter().map(move |&(total, weight)| {
            while let Some(&(_, passed)) = theirs.next_if(|entry| entry.0 < total) {
                below = below + passed;
            }
            (
                total,
                weight,
                below,
                theirs
                    .peek()
                    .filter(|entry| entry.0 == total)
                    .map_or(W::ZERO, |entry| entry.1),
            )
        })
    }

    fn negated(self) -> Result<Self, Error> {
        let entries = self
            .0
            .into_iter()
            .rev()
            .map(|(total, weight)| Some((total.checked_neg()?, weight)));
        entries
            .collect::<Option<_>>()
            .map(Self)
            .ok_or_else(Error::overflow)
    }

    fn higher(&self, other: &Self, budget: &mut Budget) -> Result<Self, Error> {
        let cells = (self.0.len() + other.0.len()) as u64;
        budget.room(cells)?;
        budget.spend::<W>(cells * PAIR / 4)?;
        let ours = self
            .against(other)
            .map(|(total, weight, below, level)| (total, weight * (below + level)));
        let theirs = other
            .against(self)
            .map(|(total, weight, below, _)| (total, weight * below));
        Ok(Self::merged(ours.chain(theirs).collect()))
    }

    /// The same weights in dense form, unless that would be mostly gaps.
    fn dense(&self, budget: &Budget) -> Option<Dense<W>> {
        let low = self.0.first()?.0;
        let high = self.0.last()?.0;
        let span = high
            .abs_diff(low)
            .checked_add(1)
            .filter(|&span| span <= 100 * self.0.len() as u64 && budget.has_room(span))?;
        let mut weights = vec![W::ZERO; span as usize];
        for &(total, weight) in &self.0 {
            weights[total.abs_diff(low) as usize] = weight;
        }
        Some(Dense { low, weights })
    }

    pub(crate) fn combined(
        self,
        operator: Operator,
        other: Self,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        if operator == Operator::Subtract {
            return self.combined(Operator::Add, other.negated()?, budget);
        }
        budget.spend::<W>((self.0.len() + other.0.len()) as u64 * 20)?;
        if let (Operator::Add, Some(a), Some(b)) =
            (operator, self.dense(budget), other.dense(budget))
        {
            return Ok(Self(a.plus(&b, budget)?.entries().collect()));
        }
        budget.spend::<W>(self.0.len() as u64 * other.0.len() as u64 * PAIR)?;
        let mut entries = Vec::new();
        for &(b, b_weight) in &other.0 {
            if !budget.has_room((entries.len() + self.0.len()) as u64) {
                budget.spend::<W>(entries.len() as u64 * PAIR / 4)?;
                entries = Self::merged(entries).0;
                budget.room((entries.len() + self.0.len()) as u64)?;
            }
            for &(a, a_weight) in &self.0 {
                entries.push((
                    operator.apply(a, b).ok_or_else(Error::overflow)?,
                    a_weight * b_weight,
                ));
            }
        }
        Ok(Self::merged(entries))
    }
}
