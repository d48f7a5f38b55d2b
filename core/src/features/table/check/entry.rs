//! Rolls the dice for one entry of a group roll.

use tablewright_dice::parse::Grammar;
use tablewright_dice::systems::Outcome;
use tablewright_dice::{Notation, Part};
use tablewright_table::group_roll::{Entry, GroupRoll};
use tablewright_table::modifier::with_modifier;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::markdown::escape;
use tablewright_text::{clip, fold, length};

use crate::features::dice::notation::{parse, parse_after, reader, roll_dice};
use crate::features::dice::roll::loss::Amounts;
use crate::features::dice::saved_characters;
use crate::framework::{Code, CommandError, Context, refuse};

pub(super) const USUAL_DICE: &str = "1d20";
/// With this much for each of the most entries, the list still fits one embed.
const LONGEST_DETAIL: usize = 60;
const LONGEST_NAME: usize = 32;
const MOST_DICE_SHOWN: usize = 10;

/// Reads one roll. A game in it may still lack what each player gives.
pub(super) fn read_dice(
    context: &mut Context,
    base: Option<&Part>,
    text: &str,
) -> Result<Part, CommandError> {
    match parse_after(context, base, text, Grammar::Template)?
        .parts
        .as_slice()
    {
        [part]
            if part.repeats == 1
                && !part.is_secret
                && part.game().is_none_or(|game| game.system.damage.is_none()) =>
        {
            Ok(part.clone())
        }
        _ => Err(refuse(Code::Dice, msg!("check-one-roll-only"))),
    }
}

/// Refuses dice that are past the limits once, so that each player is not refused in turn.
pub(super) fn require_rollable(context: &mut Context, dice: Part) -> Result<(), CommandError> {
    if dice.game().is_some() {
        return Ok(());
    }
    roll_dice(context, &dice.into()).map(drop)
}

pub(super) fn roll(
    context: &mut Context,
    group: &GroupRoll,
    modifier: &str,
    user: Option<u64>,
    name: &str,
) -> Result<Entry, CommandError> {
    if Keyword::Rolled.is_in(modifier) && !fold(modifier).trim().starts_with(['+', '-']) {
        return Err(refuse(Code::Usage, msg!("check-result-given")));
    }
    let dice = read_dice(context, None, &group.dice)?;
    let (modifier, skill) = if group.asks_for_skill() {
        ("", Some(skill(context, modifier)?))
    } else {
        (modifier, None)
    };
    let modifier = &in_own_game(context, group, modifier)?;
    let mut part = with_modifier(&dice, modifier, |base, text| read_dice(context, base, text))?;
    if part.game().is_some() && !group.is_game {
        // The title's `extreme` meant nothing to the group's dice.
        part = reader(context, Grammar::Template)
            .read_title(&group.title, &part)
            .map_or(part, |title| title.dice);
    }
    if let Some(game) = part.game() {
        game.require_complete()?;
    }
    let notation = Notation::from(Part {
        test: None,
        label: None,
        ..part
    });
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
        .find(|detail| length(detail) <= LONGEST_DETAIL && !detail.contains('\n'))
        .unwrap_or_else(|| escape(&clip(&notation.to_string(), LONGEST_DETAIL / 2)));
    let lost = Amounts::split(context, &group.title)
        .filter(|_| user.is_some())
        .map(|(_, amounts)| amounts.after(context, roll))
        .transpose()?
        .flatten();
    if let Some(lost) = &lost {
        // A number that was typed may be someone else's.
        if !roll.part.macros.is_empty() {
            lost.take(context)?;
        }
    }
    let detail = lost.map_or(detail.clone(), |lost| {
        context
            .language
            .markdown(&lost.beside(Text::markdown(&detail)))
    });
    Ok(Entry {
        user,
        name: clip(name, LONGEST_NAME),

        total: roll.total,
        detail,
        skill,
        outcome: roll.outcome.map(|outcome| outcome.id().to_owned()),
        passed: roll.outcome.and_then(Outcome::is_success),
        ..Entry::default()
    })
}

/// For a character of Call of Cthulhu, a bare 20 is a skill, unless the asker chose dice or a target.
fn in_own_game(
    context: &mut Context,
    group: &GroupRoll,
    modifier: &str,
) -> Result<String, CommandError> {
    let number = modifier
        .trim()
        .trim_end_matches('%')
        .parse::<u16>()
        .ok()
        .filter(|_| !modifier.contains('+') && group.is_order() && group.dice == USUAL_DICE);
    let Some(number) = number else {
        return Ok(modifier.into());
    };
    let rules = saved_characters::in_use(context)?
        .and_then(|character| character.rules())
        .filter(|rules| rules.rolls_skills());
    Ok(rules.map_or(modifier.into(), |rules| rules.roll(number.into())))
}

/// The number that a player rolls under, which may be a sum or a macro.
fn skill(context: &mut Context, text: &str) -> Result<i64, CommandError> {
    let needed = || refuse(Code::Usage, msg!("check-skill-needed"));
    if fold(text).trim().is_empty() {
        return Err(needed());
    }
    let sum = parse(context, text, Grammar::Amount)?;
    let is_constant =
        matches!(&sum.parts[..], [part] if part.plain().is_some_and(|expr| !expr.has_dice()));
    roll_dice(context, &sum)?
        .first()
        .filter(|_| is_constant)
        .map(|roll| roll.total)
        .ok_or_else(needed)
}
