//! A number or dice that is rolled for its total: damage, points, or the braces in a table.

use tablewright_dice::Roll;
use tablewright_dice::parse::Grammar;
use tablewright_dice::syntax::Expr;
use tablewright_table::creature::Creature;
use tablewright_table::damage::{Damage, DamageType};
use tablewright_table::health::Health;
use tablewright_table::words::Word;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::number;
use tablewright_text::{fold, length};

use super::notation::{parse, roll_dice};
use crate::framework::{Code, CommandError, Context, refuse};

const MOST_DICE_SHOWN: usize = 12;
const LONGEST_DICE_SHOWN: usize = 200;
const LARGEST: i64 = 999_999_999_999_999;

pub(crate) struct Amount {
    pub total: i64,
    /// How it came about, unless it was a plain number.
    pub dice: Option<Text>,
}

/// An amount of damage or healing.
pub(crate) struct Blow {
    pub damage: Damage,
    pub is_temporary: bool,
    pub dice: Option<Text>,
}

/// Unlike in `/roll`, a sign at the start is only a sign, and brings no d20.
pub(crate) fn roll(context: &mut Context, text: &str) -> Result<Amount, CommandError> {
    if let Some(total) = plain_number(context, text)? {
        return Ok(Amount { total, dice: None });
    }
    with_roll(context, text, |roll, dice| Amount {
        total: roll.total,
        dice: Some(dice.then(roll.label().map(only_a_label))),
    })
}

/// The same, where a type of damage or `temp` counts.
pub(crate) fn roll_blow(context: &mut Context, text: &str) -> Result<Blow, CommandError> {
    let text = Keyword::Takes
        .strip(text)
        .or(Keyword::For.strip(text))
        .unwrap_or(text);
    if let Some(total) = plain_number(context, text)? {
        return Ok(Blow {
            damage: Damage::untyped(total),
            is_temporary: false,
            dice: None,
        });
    }
    // The `hp` of `8 temp hp` is no macro.
    if let Some((at, _)) = text
        .match_indices(' ')
        .take(4)
        .find(|&(at, _)| Word::Temporary.is(&text[at..]))
    {
        return Ok(Blow {
            is_temporary: true,
            ..roll_blow(context, &text[..at])?
        });
    }
    // Nor is that of `8hp`, and `8 damage` needs no note.
    let amount = text.trim_end_matches(|c: char| !c.is_numeric());
    let unit = &text[amount.len()..];
    if !amount.is_empty() && (Word::HitPoints.is(unit) || Keyword::Damage.is(unit)) {
        return roll_blow(context, amount);
    }
    with_roll(context, text, |roll, dice| {
        let is_temporary = roll
            .label()
            .is_some_and(|label| label.split(' ').any(|word| Word::Temporary.is(word)));
        let unused = roll
            .label()
            .filter(|label| !is_temporary && DamageType::last_in(label).is_none());
        let kind = roll
            .label()
            .and_then(DamageType::last_in)
            .map(|kind| Text::from(kind.to_string()));
        let is_plain = matches!(roll.part.plain(), Some(Expr::Number(_)));
        let dice = if is_plain {
            unused.map(only_a_label).or(kind)
        } else {
            Some(dice.then(unused.map(only_a_label).or(kind)))
        };
        Blow {
            damage: Damage::of(roll),
            is_temporary,
            dice,
        }
    })
}

fn only_a_label(label: &str) -> Text {
    msg!("amount-label", label = Text::quoted(label))
}

fn not_an_amount(text: &str) -> CommandError {
    refuse(
        Code::Dice,
        msg!("amount-not-one-roll", typed = Text::quoted(text)),
    )
}

/// It may be far larger than a number among dice.
fn plain_number(context: &Context, text: &str) -> Result<Option<i64>, CommandError> {
    let folded = fold(text);
    let (sign, unsigned) = folded
        .trim()
        .strip_prefix('-')
        .map_or((1, folded.trim().trim_start_matches('+')), |rest| {
            (-1, rest)
        });
    match number::alone(unsigned, context.language) {
        Some(number @ ..=LARGEST) => Ok(Some(sign * number)),
        Some(_) => Err(refuse(Code::Limit, msg!("amount-too-large"))),
        None if unsigned.starts_with(['+', '-']) => Err(not_an_amount(text)),
        None => Ok(None),
    }
}

fn with_roll<T>(
    context: &mut Context,
    text: &str,
    take: impl FnOnce(&Roll, Text) -> T,
) -> Result<T, CommandError> {
    let notation = parse(context, text, Grammar::Amount)?;
    let rolls = roll_dice(context, &notation)?;
    let [roll] = &rolls[..] else {
        return Err(not_an_amount(text));
    };
    if roll
        .label()
        .is_some_and(|label| Keyword::Saved.is_in(label))
    {
        return Err(refuse(Code::Ambiguous, msg!("amount-saved")));
    }
    if roll.part.plain().is_none() || roll.part.test.is_some() || roll.part.is_secret {
        return Err(not_an_amount(text));
    }
    let dice = roll.transcript(MOST_DICE_SHOWN);
    Ok(take(
        roll,
        if length(&context.language.markdown(&dice)) <= LONGEST_DICE_SHOWN {
            dice
        } else {
            Text::quoted(text)
        },
    ))
}

/// Gives `health` the hit points that a creature's line has, if it has any.
pub(crate) fn set_hit_points(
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
