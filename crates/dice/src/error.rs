//! Why dice cannot be read, rolled or computed.

use std::ops::Range;

use tablewright_text::Limits;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::work::Exhausted;

/// Why an expression cannot be read, rolled or computed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Error {
    /// The kind of problem.
    pub kind: ErrorKind,

    /// The bytes of the input at fault, if it is one place.
    pub span: Option<Range<usize>>,
    /// What an ambiguous expression could mean.
    pub readings: Vec<Reading>,
    /// The cause and the way out.
    pub text: Box<Text>,
}

/// The kinds of [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// It is not dice notation, or it has no result.
    Invalid,
    /// A word stands where dice or a number should.
    UnknownName,
    /// Dice rollers disagree on what it means.
    Ambiguous,
    /// A plain sum was wanted, and this is more.
    NotAdditive,
    /// It is past one of the [`Limits`].
    Limit,
    /// It can be rolled, but its odds need more work or memory than the limits allow.
    TooMuchWork,
}

/// One meaning of an ambiguous expression.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The whole input, respelt to mean only that.
    pub expression: String,
    /// The meaning.
    pub text: Text,
}

impl Error {
    pub fn new(kind: ErrorKind, text: Text) -> Self {
        Self {
            kind,

            span: None,
            readings: Vec::new(),
            text: Box::new(text),
        }
    }

    /// The same place and readings with another message.
    pub(super) fn reworded(self, text: Text) -> Self {
        Self {
            span: self.span,
            readings: self.readings,
            ..Self::new(self.kind, text)
        }
    }

    pub(super) fn too_long(limits: &Limits) -> Self {
        Self::new(
            ErrorKind::Limit,
            msg!("dice-too-long", most = limits.expression_length)
                .naming_limit("expression_length"),
        )
    }

    pub(super) fn overflow() -> Self {
        Self::new(ErrorKind::Limit, msg!("dice-overflow", most = i64::MAX))
    }
}

impl Reading {
    pub(super) fn new(text: Text, expression: String) -> Self {
        Self { expression, text }
    }
}

impl From<Exhausted> for Error {
    fn from(exhausted: Exhausted) -> Self {
        Self::new(ErrorKind::Limit, exhausted.text())
    }
}
