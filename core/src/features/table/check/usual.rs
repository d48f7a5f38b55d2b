//! The modifier that a player is likely to give, with which their form starts.

use tablewright_table::group_roll::GroupRoll;
use tablewright_table::names::starts_words;
use tablewright_text::{length, name_id};

use crate::features::dice::saved_characters::{self, Character};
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

/// For `Dexterity save`, `dex_save` is a better fit than `dex`.
fn roll_for(character: &Character, title: &str) -> Option<String> {
    let fitting = character
        .rolls
        .keys()
        .filter(|name| length(name) > 2 && starts_words(name, title));
    fitting.max_by_key(|name| length(name)).cloned()
}
