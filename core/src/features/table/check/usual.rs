//! The modifier that a player is likely to give, with which their form starts.

use itertools::Itertools;
use tablewright_dice::parse::mentions;
use tablewright_table::group_roll::GroupRoll;
use tablewright_table::names::starts_words;
use tablewright_table::sheet::Character;
use tablewright_table::stat::{ABILITIES, Stat};
use tablewright_text::{length, name_id};

use crate::features::dice::saved_characters;
use crate::features::table::habits::{Occasion, Question};
use crate::framework::{CommandError, Context};

/// What the player last gave to a check with this title, or else their character's roll for it.
pub(super) fn modifier(
    context: &mut Context,
    roll: &GroupRoll,
) -> Result<Option<String>, CommandError> {
    let character = saved_characters::in_use(context)?;
    let last = occasion(context, character.as_ref(), roll).last_answer(context)?;
    Ok(last.or_else(|| roll_for(&character?, &roll.title)))
}

pub(super) fn remember(
    context: &mut Context,
    roll: &GroupRoll,
    modifier: &str,
) -> Result<(), CommandError> {
    let character = saved_characters::in_use(context)?;
    occasion(context, character.as_ref(), roll).remember(context, modifier)
}

fn occasion(context: &Context, character: Option<&Character>, roll: &GroupRoll) -> Occasion {
    // `Stealth DC 12` and `Stealth DC 15` take the same modifier, and so do `pf2 dc 12` and `pf2 dc 15`.
    let words = |text: &str| name_id(&text.replace(|c: char| c.is_numeric(), ""));
    let dice = if roll.is_game {
        words(&roll.dice)
    } else {
        roll.dice.clone()
    };
    Occasion::new(
        context,
        character,
        Question::Check {
            title: words(&roll.title),
            dice,
        },
    )
}

/// The character's roll, if the title names one and no other. In `Wisdom (Insight)`, it is the skill.
pub(super) fn own_roll(character: &Character, title: &str) -> Option<String> {
    let mut stats = Stat::all_in(title)
        .into_iter()
        .map(|(stat, _)| stat)
        .collect_vec();
    if stats.len() > 1 {
        stats.retain(|stat| stat.is_save || !ABILITIES.contains(&stat.base));
    }
    let names = character
        .rolls
        .keys()
        .map(String::as_str)
        .chain(character.skills())
        .filter(|name| mentions(title, name) && Stat::named(name).is_none());
    let name = match (&stats[..], names.max_by_key(|name| length(name))) {
        (_, Some(name)) if stats.is_empty() || name.contains('_') => name.into(),
        ([stat], _) => character.roll_for(*stat).map(|_| stat.to_string())?,
        _ => return None,
    };
    Some(name)
}

/// For `Stealthy approach`, `stealth` is worth offering.
fn roll_for(character: &Character, title: &str) -> Option<String> {
    let fitting = character
        .rolls
        .keys()
        .filter(|name| length(name) > 2 && starts_words(name, title));
    own_roll(character, title).or_else(|| fitting.max_by_key(|name| length(name)).cloned())
}
