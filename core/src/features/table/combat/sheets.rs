//! What a fight shares with its players' characters. The sheet has the true hit points: a fight reads
//! them when it is loaded, and writes them in the commit that saves it.

use tablewright_dice::parse::{Grammar, Macros};
use tablewright_table::fight::{DeathSaves, Fight, Fighter};
use tablewright_table::profile::Profile;
use tablewright_table::sheet::Character;
use tablewright_table::strike::Strike;
use tablewright_text::name_id;

use super::initiative::USUAL_DICE;
use crate::features::dice::{notation, saved_characters};
use crate::framework::{CommandError, Context};

fn link(fighter: &Fighter) -> Option<(u64, &str)> {
    fighter.player.zip(fighter.character.as_deref())
}

/// Reads the sheets of the fighters that pass a test.
pub(super) fn catch_up(
    context: &mut Context,
    fight: &mut Fight,
    is_meant: impl Fn(&Fighter) -> bool,
) -> Result<(), CommandError> {
    for index in 0..fight.encounter.fighters.len() {
        let fighter = &fight.encounter.fighters[index];
        let Some((player, id)) = link(fighter).filter(|_| is_meant(fighter)) else {
            continue;
        };
        match saved_characters::health(context, player, id)? {
            Some(health) => fight.catch_up(index, health),
            None => fight.encounter.fighters[index].character = None,
        }
    }
    Ok(())
}

pub(super) fn write_back(context: &mut Context, fight: &Fight) -> Result<(), CommandError> {
    for fighter in &fight.encounter.fighters {
        if let Some((player, id)) = link(fighter) {
            saved_characters::set_health(context, player, id, fighter.health)?;
        }
    }
    Ok(())
}

/// Gives a player's entry what their character has, if they play one.
pub(super) fn bring(
    context: &Context,
    fight: &mut Fight,
    index: usize,
    character: Option<&Character>,
) {
    let fighter = &mut fight.encounter.fighters[index];
    // With no game named, a d20 for initiative is the only sign of D&D.
    let is_dnd = character
        .and_then(Character::rules)
        .map_or(fight.dice == USUAL_DICE, |rules| rules.death_saves);
    fighter.death_saves = fighter.death_saves.or(is_dnd.then(DeathSaves::default));
    let Some(character) = character else { return };
    if character.health().most.is_some() {
        (fighter.character, fighter.health) = (Some(name_id(&character.name)), character.health());
    }
    fighter.armour = character.armour().or(fighter.armour);

    let macros: Macros = character
        .derived("")
        .into_iter()
        .chain(character.rolls.clone())
        .collect();
    let action = |name: &String| {
        let dice = notation::reader(context, Grammar::Whole)
            .with_macros(&macros)
            .read(name)
            .ok()
            .filter(|dice| !dice.is_secret())?;
        let strike = Strike::of(dice).ok().filter(Strike::deals_damage)?;
        Some((name.replace('_', " "), strike.to_string()))
    };
    let profile = Profile {
        saves: character.saves(),
        defences: character.defences.clone(),
        actions: character.rolls.keys().filter_map(action).collect(),
    };
    fight.encounter.fighters[index].profile = None;
    fight.describe(index, &profile);
}
