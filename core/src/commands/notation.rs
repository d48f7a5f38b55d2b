//! What the dice commands share.

use crate::command::line::quote;
use crate::command::{Refusal, Stop};
use crate::dice::syntax::Condition;
use crate::dice::{Error, ErrorKind};
use crate::reply::{Button, SHORT_TEXT};
use crate::text::markdown::escape;
use crate::text::{clip, grouped};

/// A dice error as a refusal that points into `text`.
pub fn refusal(error: &Error, text: &str) -> Refusal {
    let (code, advice) = match error.kind {
        ErrorKind::Limit | ErrorKind::TooMuchWork => ("limit", ""),
        ErrorKind::Ambiguous => ("ambiguous", ""),
        ErrorKind::NotAdditive => ("dice", " /odds gives the bounds of any roll."),
        _ => ("dice", ""),
    };
    let refusal = Refusal::new(code, format!("{error}{advice}"));
    match &error.span {
        Some(span) => refusal.at(text, span.clone()),
        None => refusal,
    }
}

/// The same, with a button for each reading. `id` gets the reading, ready to stand in a line.
pub fn refusal_with_readings(error: &Error, text: &str, id: impl Fn(&str) -> String) -> Stop {
    let buttons = error.readings.iter().map(|reading| Button::new(&reading.meaning, id(&quote(&reading.expression))));
    let buttons: Vec<Button> = buttons.collect();
    let all_fit = buttons.iter().all(|button| button.id.chars().count() <= SHORT_TEXT);
    refusal(error, text).with_buttons(if all_fit { buttons } else { Vec::new() }).into()
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        refusal(&error, "").into()
    }
}

/// An expression or label, short enough for a title, in markdown.
pub fn brief(text: impl ToString) -> String {
    escape(&clip(&text.to_string(), 60))
}

/// `15 or more`.
pub fn in_words(condition: Condition) -> String {
    match condition {
        Condition::AtLeast(number) => format!("{} or more", grouped(number)),
        Condition::AtMost(number) => format!("{} or less", grouped(number)),
        Condition::Equal(number) => format!("exactly {}", grouped(number)),
    }
}
