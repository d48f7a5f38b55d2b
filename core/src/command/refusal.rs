//! The ways a command ends without an answer, and the one place that words them as a reply.

use std::fmt;
use std::ops::Range;

use crate::reply::{Button, Family, Reply};
use crate::text::markdown::{PHONE_COLUMNS, code_block, escape, printable};

/// Why a command gave no reply.
#[derive(Debug)]
#[non_exhaustive]
pub enum Stop {
    /// Something that the user should read.
    Refused(Refusal),
    /// Something that the operator should read.
    Fault(String),
    /// It did nothing, and should be run again with this [`Host::effort`](super::Host::effort).
    Needs(super::Effort),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<serde_json::Error> for Stop {
    fn from(error: serde_json::Error) -> Self {
        Self::Fault(format!("writing JSON: {error}"))
    }
}

impl From<csv::Error> for Stop {
    fn from(error: csv::Error) -> Self {
        Self::Fault(format!("writing CSV: {error}"))
    }
}

/// A user's mistake, or a request that cannot be served, in plain text.
#[derive(Debug, Clone)]
pub struct Refusal {
    code: &'static str,
    message: String,
    /// The input, and a line of carets under the place.
    place: Vec<String>,
    buttons: Vec<Button>,
}

impl Refusal {
    /// A refusal with a stable `code` for programs and a `message` for people.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), place: Vec::new(), buttons: Vec::new() }
    }

    /// The kind of refusal.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The refusal as a private reply.
    pub fn to_reply(&self) -> Reply {
        let mut reply = Reply::new(Family::Mistake, "");
        reply.private = true;
        if !self.place.is_empty() {
            reply.line(code_block(&self.place));
        }
        self.message.lines().for_each(|line| reply.line(escape(line)));
        reply.buttons(self.buttons.clone());
        reply.fitted()
    }

    pub(crate) fn with_buttons(self, buttons: Vec<Button>) -> Self {
        Self { buttons, ..self }
    }

    /// Points at the bytes `span` of `input`, showing as much around them as a phone has room for.
    pub(crate) fn at(mut self, input: &str, span: Range<usize>) -> Self {
        let part = |range: Range<usize>| printable(input.get(range).unwrap_or_default()).collect::<Vec<char>>();
        let (before, marked, after) = (part(0..span.start), part(span.clone()), part(span.end..input.len()));
        let room_before = PHONE_COLUMNS.saturating_sub(marked.len() + after.len() + 1).max(PHONE_COLUMNS / 3);
        let skipped = before.len().saturating_sub(room_before);
        let mut shown: String = if skipped > 0 { "…".into() } else { String::new() };
        shown.extend(&before[skipped..]);
        let indent = shown.chars().count();
        shown.extend(marked.iter().chain(&after));
        let carets = marked.len().min(PHONE_COLUMNS.saturating_sub(indent)).max(1);
        self.place = vec![crate::text::clip(&shown, PHONE_COLUMNS), " ".repeat(indent) + &"^".repeat(carets)];
        self
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|line| writeln!(f, "{line}"))?;
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_input_is_shown_around_the_place() {
        let input = format!("{}é2d0{}", "1+".repeat(40), "+1".repeat(40));
        let shown = Refusal::new("dice", "No.").at(&input, 84..85).to_string();
        let lines: Vec<Vec<char>> = shown.lines().map(|line| line.chars().collect()).collect();
        assert_eq!(lines[0].len(), PHONE_COLUMNS);
        assert_eq!(lines[0][lines[1].len() - 1], '0');
    }
}
