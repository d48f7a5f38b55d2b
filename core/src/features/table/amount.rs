//! A number or dice that is rolled for its total: damage, points, or the braces in a table.

use tablewright_dice::parse::Grammar;
use tablewright_table::creature::Creature;
use tablewright_table::fight::Health;
use tablewright_table::words::Word;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::number;
use tablewright_text::{fold, length};

use crate::features::dice::notation::{parse, roll_dice};
use crate::framework::{Code, CommandError, Context, refuse};

const MOST_DICE_SHOWN: usize = 12;
const LONGEST_DICE_SHOWN: usize = 200;
const LARGEST: i64 = 999_999_999_999_999;

pub(super) struct Amount {
    pub total: i64,
    /// How it came about, unless it was a plain number.
    pub dice: Option<Text>,
}

/// Unlike in `/roll`, a sign at the start is only a sign, and brings no d20.
pub(super) fn roll(context: &mut Context, text: &str) -> Result<Amount, CommandError> {
    let not_an_amount = || {
        refuse(
            Code::Dice,
            msg!("amount-not-one-roll", typed = Text::quoted(text)),
        )
    };
    let folded = fold(text);
    let (sign, unsigned) = folded
        .trim()
        .strip_prefix('-')
        .map_or((1, folded.trim().trim_start_matches('+')), |rest| {
            (-1, rest)
        });
    match number::alone(unsigned, context.language) {
        Some(number @ ..=LARGEST) => {
            return Ok(Amount {
                total: sign * number,
                dice: None,
            });
        }
        Some(_) => return Err(refuse(Code::Limit, msg!("amount-too-large"))),
        None if unsigned.starts_with(['+', '-']) => return Err(not_an_amount()),
        None => {}
    }
    let notation = parse(context, text, Grammar::Amount)?;
    let rolls = roll_dice(context, &notation)?;
    let [roll] = &rolls[..] else {
        return Err(not_an_amount());
    };
    if roll.part.plain().is_none() || roll.part.test.is_some() || roll.part.is_secret {
        return Err(not_an_amount());
    }
    if roll.label().is_some_and(|label| Word::Temporary.is(label)) {
        return Err(refuse(Code::Usage, msg!("amount-temporary")));
    }
    if roll
        .label()
        .is_some_and(|label| Keyword::Saved.is_in(label))
    {
        return Err(refuse(Code::Ambiguous, msg!("amount-saved")));
    }
    let dice = roll.transcript(MOST_DICE_SHOWN);
    let dice = if length(&context.language.markdown(&dice)) <= LONGEST_DICE_SHOWN {
        dice
    } else {
        Text::quoted(text)
    };
    let label = roll
        .label()
        .map(|label| msg!("amount-label", label = Text::quoted(label)));
    Ok(Amount {
        total: roll.total,
        dice: Some(dice.then(label)),
    })
}

/// Gives `health` the hit points that a creature's line has, if it has any.
pub(super) fn set_hit_points(
    context: &mut Context,
    creature: &Creature,
    health: &mut Health,
) -> Result<(), CommandError> {
    if let Some(typed) = &creature.hit_points {
        let amount = roll(context, typed)?;
        // Bad luck with the dice must not bring a creature in dead.
        let least = i64::from(amount.dice.is_some());
        health.set(amount.total.max(least), creature.most_hit_points);
    }
    Ok(())
}
