//! The JSON result of `/roll`.

use itertools::Itertools;
use serde::Serialize;

use crate::dice::{Face, Notation, Outcome, Roll};

#[derive(Serialize)]
pub(super) struct RollResult {
    expression: String,
    label: Option<String>,
    totals: Vec<i64>,
    rolls: Vec<OneRoll>,
}

#[derive(Serialize)]
struct OneRoll {
    total: i64,
    label: Option<String>,
    success: Option<bool>,
    result: Option<&'static str>,
    /// The dice of each pool.
    dice: Vec<Vec<Face>>,
}

impl RollResult {
    pub(super) fn new(notation: &Notation, rolls: Vec<Roll>) -> Self {
        let one_roll = |roll: Roll| OneRoll {
            total: roll.total,
            label: roll.label().map(String::from),
            success: roll.success,
            result: roll.outcome.map(Outcome::id),
            dice: roll
                .throws
                .into_iter()
                .flat_map(|throw| throw.pools)
                .map(|(_, faces)| faces)
                .collect(),
        };
        Self {
            expression: notation.parts.iter().join("; "),
            label: rolls.iter().find_map(Roll::label).map(String::from),
            totals: rolls.iter().map(|roll| roll.total).collect(),
            rolls: rolls.into_iter().map(one_roll).collect(),
        }
    }
}
