//! The JSON result of `/character`.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;
use tablewright_table::sheet::Character;

use crate::features::dice::saved_characters::CharacterSet;
use crate::framework::Context;

#[derive(Serialize)]
pub(super) struct CharacterResult {
    characters: BTreeMap<String, IndexMap<String, String>>,
    in_use: Option<String>,
    name: Option<String>,
    game: Option<String>,
    hp: Option<i64>,
    max_hp: Option<i64>,
    temp_hp: i64,
    ac: Option<i64>,
    counters: IndexMap<String, i64>,
}

pub(super) fn result(context: &Context, set: &CharacterSet) -> CharacterResult {
    let used = set.used_in(context.caller.place());
    let (name, health) = (
        used.map(|character| character.name.clone()),
        used.map(Character::health).unwrap_or_default(),
    );
    CharacterResult {
        characters: set
            .characters
            .values()
            .map(|character| (character.name.clone(), character.rolls.clone()))
            .collect(),
        in_use: name.clone(),
        name,
        game: used.and_then(|character| character.game.clone()),
        hp: health.current(),
        max_hp: health.most,
        temp_hp: health.temporary,
        ac: used.and_then(Character::armour),
        counters: used
            .iter()
            .flat_map(|character| &character.state.counters)
            .map(|(name, counter)| (name.clone(), counter.left))
            .collect(),
    }
}
