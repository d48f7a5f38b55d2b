//! Something to say, before it is put in a language.

use crate::{clip, markdown, msg, rounded};

/// Something to say, before it is put in a language: a message, a number, someone's own words, or a
/// list of those.
///
/// A string converts to verbatim text, which can never be read as markdown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text(pub(super) Node);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Node {
    Message {
        id: &'static str,
        attribute: Option<&'static str>,
        arguments: Vec<(&'static str, Text)>,
    },
    /// Users' text and other data, which is escaped wherever markdown is read.
    Verbatim(String),
    /// Markdown that the bot has made itself.
    Markdown(String),
    Integer(i128),
    /// A whole number with no marks between thousands.
    Ungrouped(i128),
    /// Digits with a point, as Rust writes them.
    Decimal(String),
    Joined(Separator, Vec<Text>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Spaces or symbols that are the same in every language.
    Symbol(&'static str),
    Comma,
    And,
    Or,
}

impl Text {
    /// Use `msg!`, so that the id and the arguments are checked.
    pub fn message(id: &'static str, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Node::Message {
            id,
            attribute: None,
            arguments,
        })
    }

    /// Picks one of a message's attributes in place of its value.
    pub fn attribute(mut self, name: &'static str) -> Self {
        if let Node::Message { attribute, .. } = &mut self.0 {
            *attribute = Some(name);
        }
        self
    }

    /// Markdown or symbols that the bot has made itself. Never give it users' text.
    pub fn markdown(markdown: impl Into<String>) -> Self {
        Self(Node::Markdown(markdown.into()))
    }

    /// Inline code.
    pub fn code(text: &str) -> Self {
        Self::markdown(markdown::code(text))
    }

    pub fn code_block(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::markdown(markdown::code_block(lines))
    }

    pub fn bold(text: impl Into<Self>) -> Self {
        Self::concat([Self::markdown("**"), text.into(), Self::markdown("**")])
    }

    /// A mention of a person, which Discord shows as their name.
    pub fn mention(user: u64) -> Self {
        Self::markdown(format!("<@{user}>"))
    }

    /// Something that a person typed, in quotes and short enough to repeat in a sentence.
    pub fn quoted(typed: &str) -> Self {
        msg!("quoted", text = clip(typed.trim(), 40))
    }

    /// A whole number with no marks between thousands, for a line's number or for reading aloud.
    pub fn ungrouped(number: impl Into<i128>) -> Self {
        Self(Node::Ungrouped(number.into()))
    }

    /// A number to at most `places` decimals.
    pub fn decimal(number: f64, places: usize) -> Self {
        Self(Node::Decimal(rounded(number, places)))
    }

    /// A decimal number that is written out already, such as `-1234.5`.
    pub fn digits(digits: String) -> Self {
        Self(Node::Decimal(digits))
    }

    /// `a, b, c`.
    pub fn list(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Separator::Comma, parts)
    }

    /// `a, b and c`.
    pub fn and(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Separator::And, parts)
    }

    /// `a, b or c`.
    pub fn or(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Separator::Or, parts)
    }

    /// Each part on a line of its own.
    pub fn lines(parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join("\n", parts)
    }

    /// Parts with a symbol between them, such as ` · `. It is for layout, never for making a
    /// sentence.
    pub fn join(symbol: &'static str, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Separator::Symbol(symbol), parts)
    }

    /// Parts with nothing between them.
    pub fn concat(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join("", parts)
    }

    /// This sentence, and after it another if there is one.
    pub fn then(self, sentence: impl Into<Option<Self>>) -> Self {
        match sentence.into() {
            Some(sentence) => Self::join(" ", [self, sentence]),
            None => self,
        }
    }

    /// This refusal, and after it the name of the setting under `[limits]` that caused it.
    pub fn naming_limit(self, setting: &'static str) -> Self {
        self.then(msg!("limit-name", setting = setting))
    }

    /// `Did you mean a or b?`, unless there is nothing to suggest.
    pub fn did_you_mean(suggestions: Vec<impl Into<Self>>) -> Option<Self> {
        if suggestions.is_empty() {
            return None;
        }
        Some(msg!("did-you-mean", suggestions = Self::or(suggestions)))
    }

    fn joined(separator: Separator, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self(Node::Joined(
            separator,
            parts.into_iter().map(Into::into).collect(),
        ))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Node::Verbatim(text))
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Text {
            fn from(number: $integer) -> Self {
                Self(Node::Integer(number as i128))
            }
        }
    )+};
}

from_integers!(u8, u32, u64, usize, i64, i128);
