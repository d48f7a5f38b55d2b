//! A roll with what it costs on a success and on a failure: `sanity 1/1d6`.

use tablewright_dice::parse::Grammar;
use tablewright_dice::systems::System;
use tablewright_dice::{Notation, Odds};
use tablewright_table::stat::Stat;
use tablewright_text::fold;
use tablewright_text::i18n::msg;

use super::result::RollResult;
use super::view;
use crate::features::dice::{notation, saved_characters};
use crate::framework::{CommandError, Context, Refusal};
use crate::reply::Reply;

const MOST_DICE_SHOWN: usize = 12;

pub(super) struct Loss {
    pub check: Notation,
    /// On a success, and on a failure.
    amounts: [Notation; 2],
    counter: &'static String,
}

/// `None` unless the text ends in two amounts, after the roll of a game that has such losses.
pub(super) fn read(context: &mut Context, text: &str) -> Result<Option<Loss>, CommandError> {
    let folded = fold(text);
    let Some((head, (success, failure))) = folded
        .trim()
        .rsplit_once(' ')
        .and_then(|(head, last)| Some((head, last.split_once('/')?)))
    else {
        return Ok(None);
    };
    let amount = |text: &str| {
        notation::reader(context, Grammar::Amount).read(text).ok().filter(|dice| matches!(&dice.parts[..], [part] if part.label.is_none() && part.plain().is_some()))
    };
    let Some(amounts) = amount(success).zip(amount(failure)) else {
        return Ok(None);
    };
    // `sanity 48` names its game by its counter.
    let by_counter = head
        .rsplit_once(' ')
        .filter(|(_, number)| number.parse::<u8>().is_ok())
        .and_then(|(name, number)| {
            let id = Stat::named(name)?.base;
            let system = System::all()
                .iter()
                .find(|system| system.loss.as_deref() == Some(id))?;
            Some(format!("{} {number} # {name}", system.id()))
        });
    let check = match notation::parse(
        context,
        by_counter.as_deref().unwrap_or(head),
        Grammar::Whole,
    ) {
        Err(CommandError::Refused(_)) => return Ok(None),
        check => check?,
    };
    let counter = match &check.parts[..] {
        [part] if part.repeats == 1 => part
            .game()
            .filter(|game| game.arguments.first().is_some_and(Option::is_some))
            .and_then(|game| game.system.loss.as_ref()),
        _ => None,
    };
    Ok(counter.map(|counter| Loss {
        check,
        amounts: amounts.into(),
        counter,
    }))
}

/// The character loses it, if the roll was its own and is `for_the_table` to see.
pub(super) fn roll(
    context: &mut Context,
    loss: &Loss,
    for_the_table: bool,
) -> Result<Reply, CommandError> {
    let rolls = notation::roll_dice(context, &loss.check)?;
    let outcome = rolls
        .first()
        .and_then(|roll| roll.outcome)
        .ok_or_else(Refusal::outdated)?;
    let dice = &loss.amounts[usize::from(outcome.is_success() != Some(true))];
    let lost = notation::roll_dice(context, dice)?
        .pop()
        .ok_or_else(Refusal::outdated)?;
    let most = (outcome.index == 0)
        .then(|| Odds::of(dice, context.limits).ok()?.max())
        .flatten();
    let amount = most.unwrap_or(lost.total).max(0);

    let mut reply = view::rolls(context.language, &loss.check, &rolls, None);
    reply.retitle(msg!(
        "loss-title",
        result = view::title(context.language, &loss.check, &rolls),
        amount = amount,
        name = loss.counter
    ));
    reply.lines(
        (most.is_none() && lost.part.plain().is_some_and(|sum| sum.has_dice()))
            .then(|| msg!("loss-roll", dice = lost.transcript(MOST_DICE_SHOWN))),
    );
    if for_the_table && loss.check.parts.iter().any(|part| !part.macros.is_empty()) {
        reply.lines(saved_characters::spend(
            context,
            std::slice::from_ref(loss.counter),
            amount,
            false,
        )?);
    }
    Ok(reply.with_result(RollResult::new(&loss.check, rolls).with_loss(amount)))
}
