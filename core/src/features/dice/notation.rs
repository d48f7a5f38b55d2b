//! From a typed expression to dice, for every command that takes one.

use rand::RngExt;

use super::saved_macros;
use crate::dice::{Error, ErrorKind, Notation, Roll, Roller, macros};
use crate::framework::{Args, Code, CommandError, Context, ControlId, Effort, Refusal};
use crate::i18n::{Text, msg};
use crate::reply::ChoiceDraft;
use crate::text::{clip, fold};

/// How much of an expression or a label a title shows.
pub(crate) const LONGEST_IN_TITLE: usize = 60;
/// As many dice as a brief run may roll.
const BRIEF_DICE: i64 = 200;

/// The text with its macros written out. Storage is read only if it holds a word that is not
/// notation.
pub(crate) fn expand(context: &mut Context, text: &str) -> Result<String, CommandError> {
    let problem = match Notation::parse(text, context.limits) {
        Err(error) if error.kind == ErrorKind::UnknownName => *error.text,
        _ => return Ok(text.to_owned()),
    };
    match saved_macros::in_reach(context) {
        Ok(saved) => Ok(macros::expand(text, &saved, context.limits)?),
        Err(CommandError::Refused(refusal)) => Err(refusal
            .reworded(|why| msg!("macro-cannot-be-looked-up", problem = problem, why = why))
            .into()),
        Err(other) => Err(other),
    }
}

/// Reads an expression that may use macros.
pub(crate) fn parse(context: &mut Context, text: &str) -> Result<Notation, CommandError> {
    let text = expand(context, text)?;
    Ok(Notation::parse(&text, context.limits).map_err(|error| refusal(&error, &text))?)
}

/// The same, but if it is ambiguous it asks with a button for each reading, whose id `again` makes.
pub(crate) fn parse_or_ask(
    context: &mut Context,
    text: &str,
    again: impl Fn(&str) -> ControlId,
) -> Result<Notation, CommandError> {
    let text = expand(context, text)?;
    Notation::parse(&text, context.limits).map_err(|error| {
        let refusal = refusal(&error, &text);
        if !error
            .readings
            .iter()
            .all(|reading| again(&reading.expression).fits())
        {
            return refusal.into();
        }
        let buttons = error
            .readings
            .into_iter()
            .map(|reading| again(&reading.expression).button(reading.text));
        refusal.with_buttons(buttons.collect()).into()
    })
}

/// Rolls the dice, or asks for more effort if there are many.
pub(crate) fn roll_dice<'a>(
    context: &mut Context,
    notation: &'a Notation,
) -> Result<Vec<Roll<'a>>, CommandError> {
    let mut limits = context.limits.clone();
    if context.effort == Effort::Brief {
        limits.roll_dice = limits.roll_dice.min(BRIEF_DICE);
    }
    let rolls = Roller::from_seed(context.random.random()).roll(notation, &limits);
    if rolls
        .as_ref()
        .is_err_and(|error| error.kind == ErrorKind::Limit)
    {
        context.require(Effort::Ordinary)?;
    }
    Ok(rolls?)
}

/// A dice error as a refusal that points into `text`.
pub(crate) fn refusal(error: &Error, text: &str) -> Refusal {
    let refusal = Refusal::from(error);
    match &error.span {
        Some(span) => refusal.at(text, span.clone()),
        None => refusal,
    }
}

impl From<&Error> for Refusal {
    fn from(error: &Error) -> Self {
        let code = match error.kind {
            ErrorKind::Limit | ErrorKind::TooMuchWork => Code::Limit,
            ErrorKind::Ambiguous => Code::Ambiguous,
            ErrorKind::Invalid | ErrorKind::UnknownName | ErrorKind::NotAdditive => Code::Dice,
        };
        let advice = (error.kind == ErrorKind::NotAdditive).then(|| msg!("range-try-odds"));
        Self::of(code, (*error.text).clone().then(advice))
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Refusal::from(&error).into()
    }
}

/// An expression or a label, short enough for a title.
pub(crate) fn for_title(text: &impl ToString) -> Text {
    clip(&text.to_string(), LONGEST_IN_TITLE).into()
}

/// Completes the name of a macro at the end of an expression.
pub(crate) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let start = typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = fold(&typed[start.len()..]);
    // Enter takes the first suggestion, so finished dice get none.
    if Notation::parse(typed, context.limits).is_ok()
        || !word.chars().next().is_none_or(char::is_alphabetic)
    {
        return Vec::new();
    }
    let macros = saved_macros::in_reach(context).unwrap_or_default();
    macros
        .keys()
        .filter(|name| name.starts_with(&word))
        .map(|name| ChoiceDraft::of(format!("{start}{name}")))
        .collect()
}
