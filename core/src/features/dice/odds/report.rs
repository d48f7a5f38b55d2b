//! What `/odds` has found, and the same as its JSON result.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::dice::syntax::Condition;
use crate::dice::{Chance, Odds};

pub(super) struct Report {
    pub odds: Odds,
    /// The odds of the dice to compare with.
    pub rival: Option<Odds>,
    pub target: Option<Target>,
}

pub(super) struct Target {
    pub condition: Condition,
    pub chance: Chance,
    /// The chance in lowest terms, such as `7/12`.
    pub fraction: Option<String>,
}

impl Report {
    pub(super) fn all(&self) -> impl Iterator<Item = &Odds> {
        [&self.odds].into_iter().chain(&self.rival)
    }
}

/// The figures that sum a distribution up.
#[derive(Serialize)]
pub(super) struct Summary {
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub mean: f64,
    pub sd: f64,
    pub median: i64,
    pub middle_90: [i64; 2],
}

impl Summary {
    pub(super) fn of(odds: &Odds) -> Self {
        Self {
            min: odds.min(),
            max: odds.max(),
            mean: odds.mean(),
            sd: odds.standard_deviation(),
            median: odds.quantile(0.5),
            middle_90: [odds.quantile(0.05), odds.quantile(0.95)],
        }
    }
}

#[derive(Serialize)]
pub(super) struct OddsResult {
    expression: String,
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    target: Option<TargetResult>,
    #[serde(flatten)]
    versus: Option<VersusResult>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    results: BTreeMap<&'static str, f64>,
    distribution: Vec<(i64, f64)>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum TargetResult {
    AtLeast {
        at_least: f64,
        at_least_exact: Option<String>,
    },
    AtMost {
        at_most: f64,
        at_most_exact: Option<String>,
    },
    Exactly {
        exactly: f64,
        exactly_exact: Option<String>,
    },
}

#[derive(Serialize)]
struct VersusResult {
    win: f64,
    tie: f64,
    lose: f64,
}

impl OddsResult {
    pub(super) fn new(
        Report {
            odds,
            rival,
            target,
        }: &Report,
    ) -> Self {
        let target = target.as_ref().map(|target| {
            let chance = target.chance.value;
            let exact = target.fraction.clone();
            match target.condition {
                Condition::AtLeast(_) => TargetResult::AtLeast {
                    at_least: chance,
                    at_least_exact: exact,
                },
                Condition::AtMost(_) => TargetResult::AtMost {
                    at_most: chance,
                    at_most_exact: exact,
                },
                Condition::Equal(_) => TargetResult::Exactly {
                    exactly: chance,
                    exactly_exact: exact,
                },
            }
        });
        let versus = rival.as_ref().map(|rival| {
            let [win, tie, lose] = odds.versus(rival).map(|chance| chance.value);
            VersusResult { win, tie, lose }
        });
        Self {
            expression: odds.part.to_string(),
            summary: Summary::of(odds),
            target,
            versus,
            results: odds
                .outcomes
                .iter()
                .map(|(outcome, chance)| (outcome.id(), chance.value))
                .collect(),
            distribution: odds.distribution().to_vec(),
        }
    }
}
