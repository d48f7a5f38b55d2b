//! Rolls a creature's initiative.

use tablewright_dice::parse::Grammar;
use tablewright_dice::{Notation, Part};
use tablewright_table::creature::Creature;
use tablewright_table::fight::Rank;
use tablewright_table::modifier::{has_dice, is_dice, with_modifier};
use tablewright_text::fold;
use tablewright_text::i18n::{Text, msg};

use crate::features::dice::notation::{parse_after, roll_dice};
use crate::features::dice::saved_macros;
use crate::framework::{Code, CommandError, Context, refuse};

pub(super) const USUAL_DICE: &str = "1d20";
const MOST_DICE_SHOWN: usize = 6;

/// Reads one open roll of plain dice.
pub(super) fn read_dice(
    context: &mut Context,
    base: Option<&Part>,
    text: &str,
) -> Result<Part, CommandError> {
    match parse_after(context, base, text, Grammar::Whole)?
        .parts
        .as_slice()
    {
        [part]
            if part.repeats == 1
                && part.plain().is_some()
                && part.test.is_none()
                && !part.is_secret =>
        {
            Ok(part.clone())
        }
        _ => Err(refuse(Code::Dice, msg!("combat-initiative-one-roll"))),
    }
}

/// A modifier goes on the fight's `dice`. Dice with no sign before them are the whole roll, because
/// each game has its own.
pub(super) fn roll(
    context: &mut Context,
    dice: &str,
    creature: &Creature,
) -> Result<(Rank, Option<Text>), CommandError> {
    if let Some(total) = creature.initiative {
        return Ok(((total, creature.tiebreak, 0), None));
    }
    let mut modifier = creature.modifier.clone();
    if modifier.starts_with(char::is_alphabetic)
        && let Some(text) = saved_macros::in_reach(context)?.remove(&fold(&modifier))
    {
        modifier = text;
    }
    let is_whole = is_dice(&fold(&modifier))
        || (modifier.starts_with(char::is_numeric) && has_dice(&modifier));
    let part = if is_whole {
        read_dice(context, None, &modifier)?
    } else {
        let dice = read_dice(context, None, dice)?;
        with_modifier(&dice, &modifier, |base, text| {
            read_dice(context, base, text)
        })?
    };

    let notation = Notation::from(part);
    let rolls = roll_dice(context, &notation)?;
    let roll = rolls
        .first()
        .ok_or_else(|| CommandError::Fault("nothing was rolled".into()))?;
    Ok((
        (roll.total, 0, roll.modifier()),
        Some(roll.transcript(MOST_DICE_SHOWN)),
    ))
}
