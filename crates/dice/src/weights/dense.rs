//! Weights over a run of consecutive totals: the form in which dice are added.

use super::budget::Budget;
use super::weight::Weight;
use crate::Error;
use crate::syntax::{Condition, Die};

/// What a call costs besides its arithmetic, in steps.
const OVERHEAD: u64 = 30;

#[derive(Debug, Clone)]
pub(crate) struct Dense<W> {
    pub low: i64,
    pub weights: Vec<W>,
}

impl<W: Weight> Dense<W> {
    pub(crate) const EMPTY: Self = Self {
        low: 0,
        weights: Vec::new(),
    };

    pub(crate) fn point(total: i64, weight: W) -> Self {
        Self {
            low: total,
            weights: vec![weight],
        }
    }

    pub(crate) fn of_die(die: &Die, budget: &mut Budget) -> Result<Self, Error> {
        let span = die.high.abs_diff(die.low) + 1;
        budget.room(span)?;
        budget.spend::<W>(span * 4)?;
        let each = W::whole(die.sides().unsigned_abs()).reciprocal();
        let mut weights = vec![if die.faces.is_some() { W::ZERO } else { each }; span as usize];
        for face in die.faces.iter().flat_map(|faces| faces.iter()) {
            let weight = &mut weights[face.abs_diff(die.low) as usize];
            *weight = *weight + each;
        }
        Ok(Self {
            low: die.low,
            weights,
        })
    }

    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = (i64, W)> + Clone {
        self.weights
            .iter()
            .enumerate()
            .map(|(index, &weight)| (self.low + index as i64, weight))
            .filter(|&(_, weight)| weight != W::ZERO)
    }

    pub(crate) fn mass(&self) -> W {
        W::sum(self.weights.iter().copied())
    }

    pub(crate) fn scaled(mut self, factor: W) -> Self {
        for weight in &mut self.weights {
            *weight = *weight * factor;
        }
        self
    }

    pub(crate) fn normalised(self) -> Self {
        let factor = self.mass().reciprocal();
        self.scaled(factor)
    }

    pub(crate) fn negated(mut self) -> Self {
        self.weights.reverse();
        Self {
            low: -(self.low + self.weights.len() as i64 - 1),
            weights: self.weights,
        }
    }

    /// The part that meets the condition, and the rest.
    pub(crate) fn split(&self, condition: Condition) -> (Self, Self) {
        let part = |meeting: bool| {
            let weights = self.weights.iter().zip(0..).map(|(&weight, index)| {
                if condition.holds(self.low + index) == meeting {
                    weight
                } else {
                    W::ZERO
                }
            });
            Self {
                low: self.low,
                weights: weights.collect(),
            }
            .trimmed(false)
        };
        (part(true), part(false))
    }

    pub(crate) fn mapped(
        &self,
        change: impl Fn(i64) -> i64,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let mut mapped = Self::EMPTY;
        for (total, weight) in self.entries() {
            mapped.add_point(change(total), weight, budget)?;
        }
        Ok(mapped)
    }

    /// Removes the ends that are zero or, if `lossy`, negligible.
    pub(crate) fn trimmed(mut self, lossy: bool) -> Self {
        let matters = |weight: &W| {
            if lossy {
                !weight.is_negligible()
            } else {
                *weight != W::ZERO
            }
        };
        self.weights.truncate(
            self.weights
                .iter()
                .rposition(matters)
                .map_or(0, |last| last + 1),
        );
        let start = self.weights.iter().position(matters).unwrap_or(0);
        self.weights.drain(..start);
        Self {
            low: self.low + start as i64,
            weights: self.weights,
        }
    }

    pub(crate) fn add_point(
        &mut self,
        total: i64,
        weight: W,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        self.add_slice(total, &[W::ONE], weight, budget)
    }

    /// Adds `other`, moved by `shift` and multiplied by `factor`.
    pub(crate) fn add(
        &mut self,
        other: &Self,
        shift: i64,
        factor: W,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        self.add_slice(
            other.low.checked_add(shift).ok_or_else(Error::overflow)?,
            &other.weights,
            factor,
            budget,
        )
    }

    fn add_slice(
        &mut self,
        low: i64,
        weights: &[W],
        factor: W,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        if weights.is_empty() || factor == W::ZERO {
            return budget.spend::<W>(OVERHEAD / 4);
        }
        budget.spend::<W>(weights.len() as u64 + OVERHEAD)?;
        low.checked_add(weights.len() as i64)
            .and(low.checked_neg())
            .ok_or_else(Error::overflow)?;
        if self.weights.is_empty() {
            self.low = low;
        }
        let gap = low.abs_diff(self.low);
        let length = if low < self.low {
            gap.saturating_add(self.weights.len() as u64)
                .max(weights.len() as u64)
        } else {
            gap.saturating_add(weights.len() as u64)
        };
        if length > self.weights.len() as u64 {
            budget.room(length)?;
            if low < self.low {
                budget.spend::<W>(length)?;
                self.weights
                    .splice(..0, std::iter::repeat_n(W::ZERO, gap as usize));
                self.low = low;
            }
            budget.spend::<W>(length - self.weights.len() as u64)?;
            self.weights.resize(length as usize, W::ZERO);
        }
        for (sum, &weight) in self.weights[low.abs_diff(self.low) as usize..]
            .iter_mut()
            .zip(weights)
        {
            *sum = *sum + weight * factor;
        }
        Ok(())
    }

    /// Adds the distribution of the sum of `a` and `b`, multiplied by `factor`.
    pub(crate) fn add_sum(
        &mut self,
        a: &Self,
        b: &Self,
        factor: W,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let (short, long) = if a.weights.len() <= b.weights.len() {
            (a, b)
        } else {
            (b, a)
        };
        if short.weights.len() > 1 {
            budget.expect::<W>(short.entries().count() as u64 * long.weights.len() as u64)?;
        }
        for (shift, weight) in short.entries() {
            self.add(long, shift, weight * factor, budget)?;
        }
        Ok(())
    }

    /// The distribution of the sum of two independent totals.
    pub(crate) fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self, Error> {
        let mut sum = Self::EMPTY;
        if self.is_symmetric() && other.is_symmetric() {
            sum = self.plus_symmetric(other, budget)?;
        } else {
            sum.add_sum(self, other, W::ONE, budget)?;
        }
        Ok(sum.trimmed(false))
    }

    fn is_symmetric(&self) -> bool {
        self.weights.len() > 1 && self.weights.iter().eq(self.weights.iter().rev())
    }

    /// Works out the lower half of the sum, and mirrors it. Plain dice are all symmetric.
    fn plus_symmetric(&self, other: &Self, budget: &mut Budget) -> Result<Self, Error> {
        let length = self.weights.len() + other.weights.len() - 1;
        let half = length.div_ceil(2);
        budget.room(length as u64)?;
        budget.expect::<W>(other.entries().count() as u64 * self.weights.len() as u64 / 8)?;
        let is_square = std::ptr::eq(self, other);
        let mut sum = Self {
            low: 0,
            weights: Vec::with_capacity(length),
        };
        for total in 0..half {
            // Read backwards, `other` is the same, so both sides of the sum are read forwards.
            let first = (total + 1).saturating_sub(other.weights.len());
            let ours = &self.weights[first..self.weights.len().min(total + 1)];
            let theirs = &other.weights[other.weights.len() - 1 - (total - first)..];
            // In a square, each pair of different totals comes up in two orders.
            let pairs = if is_square {
                ours.len() / 2
            } else {
                ours.len()
            };
            budget.spend::<W>(pairs as u64 + OVERHEAD)?;
            let weight = dot(&ours[..pairs], &theirs[..pairs]);
            sum.weights.push(match (is_square, ours.len() % 2) {
                (false, _) => weight,
                (true, 0) => weight + weight,
                (true, _) => weight + weight + ours[pairs] * ours[pairs],
            });
        }
        sum.weights.extend_from_within(..length - half);
        sum.weights[half..].reverse();
        let low = self.low.checked_add(other.low).filter(|low| {
            low.checked_add(length as i64)
                .and(low.checked_neg())
                .is_some()
        });
        Ok(Self {
            low: low.ok_or_else(Error::overflow)?,
            ..sum
        })
    }

    /// The sum of `count` of these, by repeated doubling.
    pub(crate) fn times(
        &self,
        count: u64,
        lossy: bool,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let mut sum = Self::point(0, W::ONE);
        for bit in (0..u64::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, budget)?.trimmed(lossy);
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, budget)?;
            }
        }
        Ok(sum)
    }
}

/// The sum of the products of two slices of one length. It is kept in lanes, which vectorise.
fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [W::ZERO; 8];
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    W::sum(lanes) + W::sum(a_rest.iter().zip(b_rest).map(|(&a, &b)| a * b))
}
