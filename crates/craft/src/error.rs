//! Why a request cannot be read or planned.

use std::ops::Range;

use tablewright_text::i18n::{Text, msg};
use tablewright_text::work::Exhausted;

/// Why an order cannot be planned. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Error {
    /// The chosen recipes need each other. These are the items' names, with the first again at the
    /// end.
    Loop(Vec<String>),
    /// An amount somewhere in the plan does not fit in 64 bits.
    Overflow,
    /// The request has used up the work that it may do.
    TooMuchWork,
}

impl Error {
    pub fn text(&self) -> Text {
        match self {
            Self::Loop(names) => msg!("craft-loop", chain = chain_of_needs(names)),
            Self::Overflow => msg!("craft-overflow"),
            Self::TooMuchWork => Exhausted.text(),
        }
    }
}

/// `A needs B needs A`.
pub(super) fn chain_of_needs(names: &[String]) -> Text {
    let links = names.iter().rev().map(Text::from);
    let chain = links.reduce(|rest, item| msg!("craft-needs", item = item, rest = rest));
    chain.unwrap_or_else(|| "".into())
}

/// Why typed items, amounts or recipes cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct ReadError {
    pub kind: ReadErrorKind,
    pub text: Text,
    /// The bytes of the entry at fault, if it is one of a list.
    pub span: Option<Range<usize>>,
    pub mendings: Box<[Mending]>,
}

/// What may have been meant in place of the text at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mending {
    pub label: String,
    pub text: String,
}

impl Mending {
    pub(super) fn to(text: String) -> Self {
        Self {
            label: text.clone(),
            text,
        }
    }
}

/// What could not be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadErrorKind {
    Item,
    Amount,
    Recipe,
}

impl ReadError {
    fn new(kind: ReadErrorKind, text: Text) -> Self {
        Self {
            kind,
            text,
            span: None,
            mendings: Box::default(),
        }
    }

    pub(super) fn item(text: Text) -> Self {
        Self::new(ReadErrorKind::Item, text)
    }

    pub(super) fn amount(text: Text) -> Self {
        Self::new(ReadErrorKind::Amount, text)
    }

    pub fn recipe(text: Text) -> Self {
        Self::new(ReadErrorKind::Recipe, text)
    }

    pub(super) fn mended_by(self, mendings: impl IntoIterator<Item = Mending>) -> Self {
        Self {
            mendings: mendings.into_iter().collect(),
            ..self
        }
    }

    /// Makes the mendings of a part of an entry those of all of it.
    pub(super) fn within(mut self, entry: &str, part: &str) -> Self {
        for mending in &mut self.mendings {
            mending.text = entry.replacen(part, &mending.text, 1);
        }
        self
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

impl From<Exhausted> for Error {
    fn from(_: Exhausted) -> Self {
        Self::TooMuchWork
    }
}

impl From<Exhausted> for ReadError {
    fn from(exhausted: Exhausted) -> Self {
        Self::item(exhausted.text())
    }
}
