//! The JSON result of `/odds`.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_dice::Odds;
use tablewright_dice::syntax::Condition;

use super::curve::{Curve, Target};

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
    #[serde(flatten)]
    first: CurveResult,
    /// The first against the second.
    #[serde(flatten)]
    versus: Option<VersusResult>,
    /// Every curve, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    curves: Vec<CurveResult>,
    distribution: Vec<(i64, f64)>,
}

#[derive(Serialize)]
struct CurveResult {
    expression: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    target: Option<TargetResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    success: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    among: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    critical: Option<f64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    results: BTreeMap<&'static str, f64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<&'static str, f64>,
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
    /// There is at least one curve.
    pub(super) fn new(curves: &[Curve]) -> Self {
        let first = &curves[0];
        let versus = curves.get(1).map(|rival| {
            let [win, tie, lose] = first.odds.versus(&rival.odds).map(|chance| chance.value);
            VersusResult { win, tie, lose }
        });
        Self {
            first: CurveResult::new(first),
            curves: curves
                .iter()
                .filter(|_| versus.is_some())
                .map(CurveResult::new)
                .collect(),
            versus,
            distribution: first.odds.distribution().to_vec(),
        }
    }
}

impl CurveResult {
    fn new(curve: &Curve) -> Self {
        let Curve {
            notation,
            odds,
            target,
            critical,
        } = curve;
        Self {
            among: curve.among().map(|chance| chance.value),
            expression: itertools::join(&notation.parts, "; "),
            label: notation.parts.iter().find_map(|part| part.label.clone()),
            summary: Summary::of(odds),
            target: target.as_ref().map(TargetResult::new),
            success: odds.success().map(|chance| chance.value),
            critical: critical.map(|chance| chance.value),
            results: odds
                .outcomes
                .iter()
                .map(|(outcome, chance)| (outcome.id(), chance.value))
                .collect(),
            notes: odds
                .notes
                .iter()
                .map(|&(id, chance)| (id, chance.value))
                .collect(),
        }
    }
}

impl TargetResult {
    fn new(target: &Target) -> Self {
        let (chance, exact) = (target.chance.value, target.fraction.clone());
        match target.condition {
            Condition::AtLeast(_) => Self::AtLeast {
                at_least: chance,
                at_least_exact: exact,
            },
            Condition::AtMost(_) => Self::AtMost {
                at_most: chance,
                at_most_exact: exact,
            },
            Condition::Equal(_) => Self::Exactly {
                exactly: chance,
                exactly_exact: exact,
            },
        }
    }
}
