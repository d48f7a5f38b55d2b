//! Why a request cannot be read or planned.

use std::ops::Range;

use crate::i18n::{Text, msg};

/// Why an order cannot be planned. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub enum Error {
    /// A name is no item's, or more than one's. It is for callers' own readers: this crate never
    /// returns it.
    Item(String),
    /// An amount is not a whole number in range. It is for callers' own readers too.
    Amount(String),
    /// An item has no such recipe. It is for callers' own readers too.
    Recipe(String),
    /// The chosen recipes need each other. These are the items' names, with the first again at the
    /// end.
    Loop(Vec<String>),
    /// An amount somewhere in the plan does not fit in 64 bits.
    Overflow,
}

impl Error {
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Item(message) | Self::Amount(message) | Self::Recipe(message) => message.into(),
            Self::Loop(names) => {
                let links = names.iter().rev().map(Text::from);
                let chain =
                    links.reduce(|rest, item| msg!("craft-needs", item = item, rest = rest));
                msg!("craft-loop", chain = chain.unwrap_or_else(|| "".into()))
            }
            Self::Overflow => msg!("craft-overflow"),
        }
    }
}

/// Why typed items, amounts or recipes cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct ReadError {
    pub kind: ReadErrorKind,
    pub text: Text,
    /// The bytes of the entry at fault, if it is one of a list.
    pub span: Option<Range<usize>>,
}

/// What could not be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadErrorKind {
    Item,
    Amount,
    Recipe,
}

impl ReadError {
    pub(super) fn item(text: Text) -> Self {
        Self {
            kind: ReadErrorKind::Item,
            text,
            span: None,
        }
    }

    pub(super) fn amount(text: Text) -> Self {
        Self {
            kind: ReadErrorKind::Amount,
            text,
            span: None,
        }
    }

    pub(super) fn recipe(text: Text) -> Self {
        Self {
            kind: ReadErrorKind::Recipe,
            text,
            span: None,
        }
    }

    pub(super) fn at(self, span: &Range<usize>) -> Self {
        Self {
            span: Some(span.clone()),
            ..self
        }
    }
}

/// To the person who chose them, recipes that loop are a mistake in their choice.
impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Self::recipe(error.text())
    }
}
