//! What the dice commands share.

use crate::command::Refusal;
use crate::dice::{Error, ErrorKind};

/// A dice error as a refusal that points into `text`.
pub fn refusal(error: &Error, text: &str) -> Refusal {
    let code = match error.kind {
        ErrorKind::Limit => "limit",
        ErrorKind::Ambiguous => "ambiguous",
        _ => "dice",
    };
    let refusal = Refusal::new(code, &error.message);
    match &error.span {
        Some(span) => refusal.at(text, span.clone()),
        None => refusal,
    }
}
