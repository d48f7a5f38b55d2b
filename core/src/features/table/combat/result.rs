//! The JSON result of `/combat`, as the caller may see the fight.

use indexmap::IndexMap;
use serde::Serialize;
use tablewright_table::fight::{Encounter, Fighter};

#[derive(Serialize)]
pub(super) struct FightResult {
    round: u32,
    turn: Option<String>,
    order: Vec<String>,
    hp: IndexMap<String, i64>,
    conditions: IndexMap<String, Vec<String>>,
    over: bool,
    temp_hp: IndexMap<String, i64>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    outcomes: IndexMap<String, Outcome>,
}

/// The better ones for the attacker come later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Outcome {
    Miss,
    Saved,
    Failed,
    Hit,
    Critical,
}

impl FightResult {
    pub(super) fn new(encounter: &Encounter, is_game_master: bool) -> Self {
        let is_seen = |fighter: &&Fighter| is_game_master || !fighter.is_hidden;
        let seen = || encounter.fighters.iter().filter(is_seen);
        let name = |fighter: &Fighter| fighter.name.clone();
        let conditions = |fighter: &Fighter| {
            fighter
                .conditions
                .iter()
                .map(|condition| condition.name.clone())
                .collect()
        };
        Self {
            round: encounter.round,
            turn: encounter.current().filter(is_seen).map(name),
            order: seen().map(name).collect(),
            hp: seen()
                .filter(|fighter| is_game_master || fighter.player.is_some())
                .filter_map(|fighter| Some((name(fighter), fighter.health.current()?)))
                .collect(),
            conditions: seen()
                .filter(|fighter| !fighter.conditions.is_empty())
                .map(|fighter| (name(fighter), conditions(fighter)))
                .collect(),
            over: encounter.is_over,
            temp_hp: seen()
                .filter(|fighter| {
                    fighter.health.temporary > 0 && (is_game_master || fighter.player.is_some())
                })
                .map(|fighter| (name(fighter), fighter.health.temporary))
                .collect(),
            outcomes: IndexMap::new(),
        }
    }

    pub(super) fn with_outcomes(self, outcomes: IndexMap<String, Outcome>) -> Self {
        Self { outcomes, ..self }
    }
}
