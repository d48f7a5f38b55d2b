//! The JSON result of `/roll`.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use tablewright_dice::systems::Outcome;
use tablewright_dice::{Face, Notation, Roll};

use super::view::sum;

#[derive(Serialize)]
pub(super) struct RollResult {
    expression: String,
    label: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    macros: Vec<String>,
    totals: Vec<i64>,
    /// The sum of the totals, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<i128>,
    rolls: Vec<OneRoll>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<i64>,
}

#[derive(Serialize)]
struct OneRoll {
    total: i64,
    label: Option<String>,
    success: Option<bool>,
    result: Option<&'static str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<&'static str, i64>,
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
            notes: roll
                .play
                .iter()
                .flat_map(|play| play.notes.clone())
                .collect(),
            dice: roll.into_dice(),
        };
        Self {
            expression: notation.parts.iter().join("; "),
            label: rolls.iter().find_map(Roll::label).map(String::from),
            macros: notation
                .parts
                .iter()
                .flat_map(|part| part.macros.clone())
                .unique()
                .collect(),
            totals: rolls.iter().map(|roll| roll.total).collect(),
            total: notation.is_summed().then(|| sum(&rolls)),
            rolls: rolls.into_iter().map(one_roll).collect(),
            loss: None,
        }
    }

    pub(super) fn with_loss(self, loss: i64) -> Self {
        Self {
            loss: Some(loss),
            ..self
        }
    }
}
