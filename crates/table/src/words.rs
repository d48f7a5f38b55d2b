//! The words that have a meaning in lists of creatures, names and scores.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;

pub static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("table"));

/// The keys of the `[table]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Word {
    And,
    Or,
    ShortAnd,
    ShortOr,
    NameWithWaw,
    To,
    /// It leads to a name that is known, and is otherwise part of one.
    BeforeName,
    /// It stands only before a number of teams.
    Into,
    From,
    Of,
    Teams,
    Temporary,
    Invisible,
    OrLess,
    OrMore,
    Me,
    All,
    Both,
    Except,

    Points,
    HitPoints,
    Armour,
    Initiative,
    Hidden,
    Visible,
    Advantage,
    Disadvantage,
    Rounds,
    NoLonger,
    Heading,
    Weight,
    Description,
    Size,
    Times,
    Twice,
    Full,
    Until,
    Start,
    End,
    /// It stands around the name in `start of their next turn`.
    TurnOf,
    Concentrating,
    /// It describes a creature with a number that a fight has no use for.
    Measure,
    /// Arabic has one word for it.
    TwoRounds,
}

impl Word {
    /// Whether the whole text means this.
    pub fn is(self, text: &str) -> bool {
        WORDS.meaning_of(text) == Some(self)
    }
}
