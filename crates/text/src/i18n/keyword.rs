//! Everyday words that more than one command understands, such as `all` and `none`.

use std::sync::LazyLock;

use super::vocabulary::Vocabulary;

static KEYWORDS: LazyLock<Vocabulary<Keyword>> = LazyLock::new(|| Vocabulary::load("keywords"));

/// The keys of the `[keywords]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Keyword {
    All,
    None,
    Automatic,
    And,
    Article,
    The,
    Rolled,
    Saved,
    Damage,
    Instead,
    Held,
    Is,
    Armour,
    Takes,
    For,
    Each,
}

impl Keyword {
    /// Whether the whole text means this.
    pub fn is(self, text: &str) -> bool {
        KEYWORDS.meaning_of(text) == Some(self)
    }

    /// Whether any word of the text means this.
    pub fn is_in(self, text: &str) -> bool {
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| self.is(word))
    }

    /// The text after this word, if it starts with it.
    pub fn strip(self, text: &str) -> Option<&str> {
        let (_, length) = KEYWORDS.starting(text).filter(|(word, _)| *word == self)?;
        Some(text[length..].trim_start())
    }
}
