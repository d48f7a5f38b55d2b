//! A roll with what it costs on a success and on a failure: `sanity 1/1d6`.

use tablewright_dice::parse::Grammar;
use tablewright_dice::systems::System;
use tablewright_dice::{Notation, Odds, Roll};
use tablewright_table::stat::Stat;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, fold_char};

use super::result::RollResult;
use super::view;
use crate::features::dice::{notation, saved_characters};
use crate::framework::{CommandError, Context, Refusal};
use crate::reply::Reply;

const MOST_DICE_SHOWN: usize = 12;

/// What is lost on a success, and on a failure.
pub(crate) struct Amounts([Notation; 2]);

/// What a roll has cost.
pub(crate) struct Lost {
    pub amount: i64,
    counter: &'static String,
    /// The dice for it, if any were rolled.
    dice: Option<Text>,
}

pub(super) struct Loss {
    pub check: Notation,
    amounts: Amounts,
}

impl Amounts {
    /// The text before its last word, if that is two amounts such as `1/1d6`.
    pub(crate) fn split<'a>(context: &Context, text: &'a str) -> Option<(&'a str, Self)> {
        let (head, last) = text.trim().rsplit_once(' ')?;
        let head = head
            .rsplit_once(' ')
            .filter(|(_, verb)| Keyword::Takes.is(verb))
            .map_or(head, |(head, _)| head);
        let (success, failure) = last
            .trim_matches(['(', ')'])
            .split_once(|c| fold_char(c) == Some('/'))?;
        let amount = |text: &str| {
            notation::reader(context, Grammar::Amount).read(text).ok().filter(|dice| matches!(&dice.parts[..], [part] if part.label.is_none() && part.plain().is_some()))
        };
        Some((head, Self([amount(success)?, amount(failure)?])))
    }

    /// `None` if the roll is of no game that has such losses.
    pub(crate) fn after(
        &self,
        context: &mut Context,
        check: &Roll,
    ) -> Result<Option<Lost>, CommandError> {
        let Some((outcome, counter)) = check
            .outcome
            .and_then(|outcome| Some((outcome, outcome.system.loss.as_ref()?)))
        else {
            return Ok(None);
        };
        let dice = &self.0[usize::from(outcome.is_success() != Some(true))];
        let lost = notation::roll_dice(context, dice)?
            .pop()
            .ok_or_else(Refusal::outdated)?;
        let most = (outcome.index == 0)
            .then(|| Odds::of(dice, context.limits).ok()?.max())
            .flatten();
        let is_rolled = most.is_none() && lost.part.plain().is_some_and(|sum| sum.has_dice());
        Ok(Some(Lost {
            amount: most.unwrap_or(lost.total).max(0),
            counter,
            dice: is_rolled.then(|| msg!("loss-roll", dice = lost.transcript(MOST_DICE_SHOWN))),
        }))
    }
}

impl Lost {
    /// A roll's result with this after it.
    pub(crate) fn beside(&self, result: Text) -> Text {
        msg!(
            "loss-title",
            result = result,
            amount = self.amount,
            name = msg!("loss-counter"[self.counter])
        )
    }

    /// Takes it from the caller's character, and says what is left.
    pub(crate) fn take(&self, context: &mut Context) -> Result<Option<Text>, CommandError> {
        saved_characters::spend(
            context,
            std::slice::from_ref(self.counter),
            self.amount,
            false,
        )
    }
}

/// The game whose losses are of something that the text names, as `Sanity` is.
pub(crate) fn game_of(text: &str) -> Option<&'static System> {
    let stats = Stat::all_in(text);
    System::all().iter().find(|system| {
        stats
            .iter()
            .any(|(stat, _)| system.loss.as_deref() == Some(stat.base))
    })
}

/// `None` unless the text ends in two amounts, after the roll of a game that has such losses.
pub(super) fn read(context: &mut Context, text: &str) -> Result<Option<Loss>, CommandError> {
    let folded = fold(text);
    let Some((head, amounts)) = Amounts::split(context, &folded) else {
        return Ok(None);
    };
    // `sanity 48` names its game by its counter.
    let by_counter = head
        .rsplit_once(' ')
        .filter(|(name, number)| number.parse::<u8>().is_ok() && Stat::named(name).is_some())
        .and_then(|(name, number)| Some(format!("{} {number} # {name}", game_of(name)?.id())));
    let check = match notation::parse(
        context,
        by_counter.as_deref().unwrap_or(head),
        Grammar::Whole,
    ) {
        Err(CommandError::Refused(_)) => return Ok(None),
        check => check?,
    };
    let has_loss = matches!(&check.parts[..], [part] if part.repeats == 1 && part.game().is_some_and(|game| game.system.loss.is_some() && game.arguments.first().is_some_and(Option::is_some)));
    Ok(has_loss.then_some(Loss { check, amounts }))
}

/// The character loses it, if the roll was its own and is `for_the_table` to see.
pub(super) fn roll(
    context: &mut Context,
    loss: &Loss,
    for_the_table: bool,
) -> Result<Reply, CommandError> {
    let rolls = notation::roll_dice(context, &loss.check)?;
    let check = rolls.first().ok_or_else(Refusal::outdated)?;
    let lost = loss
        .amounts
        .after(context, check)?
        .ok_or_else(Refusal::outdated)?;
    let mut reply = view::rolls(context.language, &loss.check, &rolls, None);
    reply.retitle(lost.beside(view::title(context.language, &loss.check, &rolls)));
    reply.lines(lost.dice.clone());
    if for_the_table && !check.part.macros.is_empty() {
        reply.lines(lost.take(context)?);
    }
    Ok(reply.with_result(RollResult::new(&loss.check, rolls).with_loss(lost.amount)))
}
