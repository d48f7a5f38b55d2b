//! The distribution of a roll, and the questions that it answers.

use num_integer::gcd;

use super::chance::Chance;
use super::systems;
use crate::Limits;
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Condition, Notation, Part};
use crate::dice::weights::budget::Budget;
use crate::dice::weights::sample_space::SampleSpace;
use crate::dice::weights::sparse::Sparse;
use crate::dice::weights::weight::Residue;
use crate::dice::{Error, ErrorKind, Outcome};
use crate::i18n::msg;

/// The distribution of a roll's total.
///
/// Probabilities have a relative error under 1e-9 down to 1e-300. Endless explosions are cut off
/// where that adds an absolute error under 1e-15.
#[derive(Debug, Clone)]
pub struct Odds {
    pub(crate) part: Part,
    totals: Sparse<f64>,
    bounds: Bounds,
    space: SampleSpace,
    /// The chance of each outcome of a game system, from the worst.
    pub(crate) outcomes: Vec<(Outcome, Chance)>,
    /// The same, by their English names.
    results: Vec<(&'static str, Chance)>,
}

impl Odds {
    /// The odds of one roll. Repeats and labels make no difference.
    ///
    /// # Errors
    /// If the notation holds several different rolls, or needs more work or memory than the limits
    /// allow.
    pub fn of(notation: &Notation, limits: &Limits) -> Result<Self, Error> {
        let [part] = notation.parts.as_slice() else {
            return Err(Error::new(ErrorKind::Invalid, msg!("dice-odds-of-several")));
        };
        let mut budget = Budget::new(limits);
        let mut bounds = systems::bounds(&part.body)?;
        let totals: Sparse<f64> = systems::totals(&part.body, &mut budget)?;
        // Under the oddest mixes of modifiers, dice that go different ways pass the bounds from the
        // tree.
        let (first, last) = totals
            .0
            .first()
            .zip(totals.0.last())
            .ok_or_else(Error::overflow)?;
        bounds.min = bounds.min.map(|min| min.min(first.0));
        bounds.max = bounds.max.map(|max| max.max(last.0));
        let space = systems::sample_space(&part.body);
        let outcomes = systems::outcomes(part, &totals, bounds, !space.all_visible(), &mut budget)?;
        let results = outcomes
            .iter()
            .map(|&(outcome, chance)| (outcome.english_name(), chance))
            .collect();
        Ok(Self {
            part: part.clone(),
            totals,
            bounds,
            space,
            outcomes,
            results,
        })
    }

    /// The lowest total, or `None` if there is no end to them.
    pub fn min(&self) -> Option<i64> {
        self.bounds.min
    }

    /// The highest total, or `None` if there is no end to them.
    pub fn max(&self) -> Option<i64> {
        self.bounds.max
    }

    /// Each total with its probability, in ascending order. Those too unlikely for an `f64` are
    /// left out.
    pub fn distribution(&self) -> &[(i64, f64)] {
        &self.totals.0
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        let (centre, offset) = self.centred_mean();
        let mean = centre as f64 + offset;
        // Where positive and negative totals cancel, only rounding error is left.
        if mean.abs() < self.standard_deviation() * 1e-14
            && self.min().is_none_or(|min| min < 0)
            && self.max().is_none_or(|max| max > 0)
        {
            0.0
        } else {
            mean
        }
    }

    /// The spread of totals around the average.
    pub fn standard_deviation(&self) -> f64 {
        let (centre, offset) = self.centred_mean();
        self.expectation(|total| (distance(total, centre) - offset).powi(2))
            .sqrt()
    }

    /// The median, and the mean's distance from it. Huge totals then lose no precision.
    fn centred_mean(&self) -> (i64, f64) {
        let centre = self.quantile(0.5);
        (centre, self.expectation(|total| distance(total, centre)))
    }

    fn expectation(&self, of: impl Fn(i64) -> f64) -> f64 {
        self.totals
            .0
            .iter()
            .map(|&(total, weight)| of(total) * weight)
            .sum()
    }

    /// The lowest total that at least this share of rolls does not pass. The median is at 0.5.
    pub fn quantile(&self, share: f64) -> i64 {
        let mut below = 0.0;
        let reached = self.totals.0.iter().find(|(_, weight)| {
            below += weight;
            below >= share * (1.0 - 1e-11)
        });
        reached
            .or(self.totals.0.last())
            .map_or(0, |&(total, _)| total)
    }

    /// The chance of each named result of a game system, from the worst. Empty for plain dice.
    pub fn results(&self) -> &[(&'static str, Chance)] {
        &self.results
    }

    /// The chance of this total or more.
    pub fn at_least(&self, target: i64) -> Chance {
        self.chance(Condition::AtLeast(target))
    }

    /// That chance in lowest terms, if the roll's number of outcomes fits in 128 bits.
    ///
    /// # Errors
    /// If it needs more work than the limits allow.
    pub fn fraction_at_least(
        &self,
        target: i64,
        limits: &Limits,
    ) -> Result<Option<(u128, u128)>, Error> {
        self.fraction(Condition::AtLeast(target), limits)
    }

    /// The chances that this roll is higher than the other, the same, and lower.
    pub fn versus(&self, other: &Self) -> [Chance; 3] {
        let above = |a: &Self, b: &Self| {
            let weight: f64 = a
                .totals
                .against(&b.totals)
                .map(|(_, weight, below, _)| weight * below)
                .sum();
            (
                weight,
                a.max()
                    .zip(b.min())
                    .is_none_or(|(highest, lowest)| highest > lowest),
            )
        };
        let tie: f64 = self
            .totals
            .against(&other.totals)
            .map(|(_, weight, _, level)| weight * level)
            .sum();
        let reaches = |a: &Self, b: &Self| {
            b.min()
                .is_none_or(|lowest| a.bounds.allows(Condition::AtLeast(lowest)))
        };
        let may_hide = self.space.decimal_digits() + other.space.decimal_digits() >= 300.0;
        let results = [
            above(self, other),
            (
                tie,
                tie > 0.0 || (may_hide && reaches(self, other) && reaches(other, self)),
            ),
            above(other, self),
        ];
        let only_one = results.iter().filter(|(_, possible)| *possible).count() == 1;
        results.map(|(weight, possible)| Chance::new(weight, possible, possible && only_one))
    }

    pub(crate) fn chance(&self, condition: Condition) -> Chance {
        let weight = self.totals.weight_where(|total| condition.holds(total));
        let possible = weight > 0.0 || (!self.space.all_visible() && self.bounds.allows(condition));
        Chance::new(weight, possible, self.bounds.guarantees(condition))
    }

    pub(crate) fn fraction(
        &self,
        condition: Condition,
        limits: &Limits,
    ) -> Result<Option<(u128, u128)>, Error> {
        let Some(outcomes) = self.space.count() else {
            return Ok(None);
        };
        let estimate = self.chance(condition).value;
        let favourable = match outcomes {
            // The estimate's error is then far less than half an outcome.
            ..1_000_000_000 => (estimate * outcomes as f64).round() as u128,
            _ => {
                let totals: Sparse<Residue> =
                    systems::totals(&self.part.body, &mut Budget::new(limits))?;
                totals
                    .weight_where(|total| condition.holds(total))
                    .numerator(outcomes, estimate)
            }
        };
        let divisor = gcd(outcomes, favourable);
        Ok(Some((favourable / divisor, outcomes / divisor)))
    }

    /// Whether explosions were cut off.
    pub(crate) fn is_cut_off(&self) -> bool {
        self.space.is_endless()
    }
}

fn distance(total: i64, from: i64) -> f64 {
    (i128::from(total) - i128::from(from)) as f64
}
