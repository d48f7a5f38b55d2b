//! The distribution of a roll, and the questions that it answers.

use num_integer::gcd;
use tablewright_text::Limits;
use tablewright_text::i18n::msg;

use super::analysis::{Analysis, Possible};
use super::chance::Chance;
use crate::bounds::Bounds;
use crate::notation::{Body, Notation};
use crate::syntax::Condition;
use crate::systems::Outcome;
use crate::weights::budget::Budget;
use crate::weights::sample_space::SampleSpace;
use crate::weights::sparse::Sparse;
use crate::weights::weight::Residue;
use crate::{Error, ErrorKind};

/// The distribution of a roll's total.
///
/// Probabilities have a relative error under 1e-9 down to 1e-300. Endless explosions are cut off
/// where that adds an absolute error under 1e-15.
#[derive(Debug, Clone)]
pub struct Odds {
    /// What was weighed, with anything that had to be assumed.
    notation: Notation,
    /// The arguments that were assumed, as they would be typed.
    pub assumed: Vec<String>,
    totals: Sparse<f64>,
    ranks: Option<Sparse<f64>>,
    moments: Moments,
    bounds: Bounds,
    space: SampleSpace,
    /// The chance of each note of a game system that can come up.
    pub notes: Vec<(&'static str, Chance)>,
    /// The chance of each of its outcomes, from the worst. There are none if some would need a
    /// difficulty that was not given.
    pub outcomes: Vec<(Outcome, Chance)>,
}

impl Odds {
    /// The odds of one roll. Labels make no difference, and nor do repeats without `total`.
    ///
    /// # Errors
    /// If the notation holds several different rolls, or needs more work or memory than the limits
    /// allow.
    pub fn of(notation: &Notation, limits: &Limits) -> Result<Self, Error> {
        if notation.parts.len() > 1 && !notation.is_summed() {
            return Err(Error::new(ErrorKind::Invalid, msg!("dice-odds-of-several")));
        }
        let mut notation = notation.clone();
        let mut assumed = Vec::new();
        for part in &mut notation.parts {
            if let Body::Game(game) = &mut part.body {
                assumed.extend(game.assume());
            }
        }
        let analysis = Analysis::<f64>::of(
            &notation.parts,
            notation.is_summed(),
            &mut Budget::new(limits),
        )?;
        let Analysis {
            totals,
            ranks,
            mut bounds,
            space,
            ..
        } = analysis;
        // Under the oddest mixes of modifiers, dice that go different ways pass the bounds from the
        // tree.
        let (first, last) = totals
            .0
            .first()
            .zip(totals.0.last())
            .ok_or_else(Error::overflow)?;
        bounds.min = bounds.min.map(|min| min.min(first.0));
        bounds.max = bounds.max.map(|max| max.max(last.0));
        let mut outcomes = Vec::new();
        let mut notes = Vec::new();
        if let Some(game) = notation.parts[0].game() {
            let only_one = analysis.outcomes.iter().flatten().count() == 1;
            let chance = |weight: Possible<f64>| {
                Chance::new(
                    weight.unwrap_or(0.0),
                    weight.is_some(),
                    only_one && weight.is_some(),
                )
            };
            if !analysis.has_undecided {
                outcomes.extend(
                    Outcome::all_of(game.system).zip(analysis.outcomes.into_iter().map(chance)),
                );
            }
            for ((id, _), weight) in game.system.notes.iter().zip(analysis.notes) {
                notes.extend(weight.map(|weight| (id.as_str(), Chance::new(weight, true, false))));
            }
        }

        Ok(Self {
            moments: Moments::of(&totals.0),
            notation,
            assumed,
            notes,
            totals,
            ranks,
            bounds,
            space,
            outcomes,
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
        let mean = self.moments.mean;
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
        self.moments.deviation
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

    /// The chance of this total or more.
    pub fn at_least(&self, target: i64) -> Chance {
        self.chance(Condition::AtLeast(target))
    }

    /// The chances to win, tie and lose, if both rolls are of a game with its own rule for opposed rolls.
    pub fn opposed(&self, other: &Self) -> Option<[Chance; 3]> {
        let system = |odds: &Self| odds.notation.parts[0].game().map(|game| game.system);
        let (own, others) = self
            .ranks
            .as_ref()
            .zip(other.ranks.as_ref())
            .filter(|_| system(self) == system(other))?;
        let above = |a: &Sparse<f64>, b| {
            a.against(b)
                .map(|(_, weight, below, _)| weight * below)
                .sum()
        };
        let tie = own
            .against(others)
            .map(|(_, weight, _, level)| weight * level)
            .sum();
        let weights: [f64; 3] = [above(own, others), tie, above(others, own)];
        let only_one = weights.iter().filter(|&&weight| weight > 0.0).count() == 1;
        Some(weights.map(|weight| Chance::new(weight, weight > 0.0, weight > 0.0 && only_one)))
    }

    /// The chances that this roll is higher than the other, the same, and lower, or else those of [`Self::opposed`].
    pub fn versus(&self, other: &Self) -> [Chance; 3] {
        if let Some(chances) = self.opposed(other) {
            return chances;
        }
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

    pub fn chance(&self, condition: Condition) -> Chance {
        let weight = self.totals.weight_where(|total| condition.holds(total));
        let possible = weight > 0.0 || (!self.space.all_visible() && self.bounds.allows(condition));
        Chance::new(weight, possible, self.bounds.guarantees(condition))
    }

    /// The chance of a total in any of these spans, each from its lowest to its highest.
    pub fn among(&self, spans: &[(i64, i64)]) -> Chance {
        let is_in = |total| {
            spans
                .iter()
                .any(|&(low, high)| (low..=high).contains(&total))
        };
        let any = |holds: fn(&Bounds, Condition) -> bool| {
            spans.iter().any(|&(low, high)| {
                holds(&self.bounds, Condition::AtLeast(low))
                    && holds(&self.bounds, Condition::AtMost(high))
            })
        };
        let weight = self.totals.weight_where(is_in);
        if self.space.all_visible() {
            Chance::new(
                weight,
                weight > 0.0,
                self.totals.0.iter().all(|&(total, _)| is_in(total)),
            )
        } else {
            Chance::new(
                weight,
                weight > 0.0 || any(|bounds, condition| bounds.allows(condition)),
                any(|bounds, condition| bounds.guarantees(condition)),
            )
        }
    }

    /// The chance in lowest terms, if the roll's number of outcomes fits in 128 bits.
    pub fn fraction(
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
                let Notation { parts } = &self.notation;
                let exact = Analysis::<Residue>::of(
                    parts,
                    self.notation.is_summed(),
                    &mut Budget::new(limits),
                )?;
                exact
                    .totals
                    .weight_where(|total| condition.holds(total))
                    .numerator(outcomes, estimate)
            }
        };
        let divisor = gcd(outcomes, favourable);
        Ok(Some((favourable / divisor, outcomes / divisor)))
    }

    /// The chance that a game's roll succeeds, if the game says what that is.
    pub fn success(&self) -> Option<Chance> {
        let first = self.outcomes.first()?.0.system.success?;
        let (failures, successes) = self.outcomes.split_at(first);
        let can_be =
            |outcomes: &[(Outcome, Chance)]| outcomes.iter().any(|(_, chance)| chance.possible);
        let sum = successes.iter().map(|(_, chance)| chance.value).sum();
        Some(Chance::new(sum, can_be(successes), !can_be(failures)))
    }

    /// Whether explosions were cut off.
    pub fn is_cut_off(&self) -> bool {
        self.space.is_endless()
    }
}

#[derive(Debug, Clone)]
struct Moments {
    mean: f64,
    deviation: f64,
}

impl Moments {
    /// Totals are measured from the likeliest, so that huge ones lose no precision.
    fn of(totals: &[(i64, f64)]) -> Self {
        let likeliest = totals.iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let centre = likeliest.map_or(0, |&(total, _)| total);
        let distances = || {
            totals
                .iter()
                .map(|&(total, weight)| (distance(total, centre), weight))
        };
        let offset: f64 = distances()
            .map(|(distance, weight)| distance * weight)
            .sum();
        let variance: f64 = distances()
            .map(|(distance, weight)| (distance - offset).powi(2) * weight)
            .sum();
        Self {
            mean: centre as f64 + offset,
            deviation: variance.sqrt(),
        }
    }
}

fn distance(total: i64, from: i64) -> f64 {
    let size = total.abs_diff(from) as f64;
    if total < from { -size } else { size }
}
