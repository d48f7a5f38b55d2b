use std::ops::Range;

/// Why an expression cannot be read, rolled or computed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of problem.
    pub kind: ErrorKind,
    /// The cause and the way out, for the person who typed it.
    pub message: String,
    /// The bytes of the input at fault, if it is one place.
    pub span: Option<Range<usize>>,
    /// What an ambiguous expression could mean.
    pub readings: Vec<Reading>,
}

/// The kinds of [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is not dice notation, or it has no result.
    Invalid,
    /// A word stands where dice or a number should.
    UnknownName,
    /// Dice rollers disagree on what it means.
    Ambiguous,
    /// A plain sum was wanted, and this is more.
    NotAdditive,
    /// It is past one of the [`Limits`](crate::Limits).
    Limit,
    /// It can be rolled, but its odds need more work or memory than the limits allow.
    TooMuchWork,
}

/// One meaning of an ambiguous expression.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The meaning in words.
    pub meaning: String,
    /// The whole input, respelt to mean only that.
    pub expression: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), span: None, readings: Vec::new() }
    }

    pub(super) fn overflow() -> Self {
        Self::new(ErrorKind::Limit, "The total could pass 9,223,372,036,854,775,807, the most that can be counted.")
    }
}
