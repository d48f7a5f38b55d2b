//! The words that any option may take in place of a value.

use std::sync::LazyLock;

use super::vocabulary::Vocabulary;

static KEYWORDS: LazyLock<Vocabulary<Keyword>> = LazyLock::new(|| Vocabulary::load("keywords"));

/// The keys of the `[keywords]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Keyword {
    All,
    None,
    Automatic,
}

impl Keyword {
    /// Whether the whole text means this.
    pub(crate) fn is(self, text: &str) -> bool {
        KEYWORDS.meaning_of(text) == Some(self)
    }
}
