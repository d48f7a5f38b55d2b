//! The words of recipes, and of the headings of a sheet of them.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;

pub(crate) static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("recipes"));

/// The keys of the `[recipes]` section of the vocabulary.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Word {
    Rank,
    At,
    Raw,
    Result,
    Name,
    Makes,
    Amount,
    Ingredient,
    ByProduct,
    Station,
    Ignored,
}
