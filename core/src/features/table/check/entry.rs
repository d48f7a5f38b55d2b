//! Rolls the dice for one entry of a group roll.

use crate::dice::Notation;
use crate::dice::syntax::{Body, Part};
use crate::features::dice::notation::{parse, roll_dice};
use crate::framework::{Code, CommandError, Context, refuse};
use crate::i18n::msg;
use crate::table::group_roll::Entry;
use crate::table::modifier::with_modifier;
use crate::text::markdown::escape;
use crate::text::{clip, length};

/// With this much for each of the most entries, the list still fits one embed.
const LONGEST_DETAIL: usize = 60;
const LONGEST_NAME: usize = 32;
const MOST_DICE_SHOWN: usize = 10;

/// Reads one roll of plain dice, without its label.
pub(super) fn read_dice(context: &mut Context, text: &str) -> Result<Part, CommandError> {
    match parse(context, text)?.parts.as_slice() {
        [
            part @ Part {
                repeats: 1,
                body: Body::Plain(_),
                ..
            },
        ] => Ok(Part {
            label: None,
            ..part.clone()
        }),
        _ => Err(refuse(Code::Dice, msg!("check-plain-dice-only"))),
    }
}

/// Refuses dice that are past the limits once, so that each player is not refused in turn.
pub(super) fn require_rollable(context: &mut Context, dice: Part) -> Result<(), CommandError> {
    roll_dice(context, &Notation { parts: vec![dice] }).map(drop)
}

pub(super) fn roll(
    context: &mut Context,
    dice: &str,
    modifier: &str,
    user: Option<u64>,
    name: &str,
) -> Result<Entry, CommandError> {
    let part = with_modifier(dice, modifier, |text| read_dice(context, text))?;
    let notation = Notation {
        parts: vec![Part { test: None, ..part }],
    };
    let rolls = roll_dice(context, &notation)?;
    let roll = rolls
        .first()
        .ok_or_else(|| CommandError::Fault("nothing was rolled".into()))?;
    let detail = [MOST_DICE_SHOWN, 0]
        .into_iter()
        .map(|most_dice| {
            context
                .language
                .markdown(&roll.transcript_without_total(most_dice))
        })
        .find(|detail| length(detail) <= LONGEST_DETAIL)
        .unwrap_or_else(|| escape(&clip(&notation.to_string(), LONGEST_DETAIL / 2)));
    Ok(Entry {
        user,
        name: clip(name, LONGEST_NAME),
        is_anonymous: false,
        total: roll.total,
        detail,
    })
}
