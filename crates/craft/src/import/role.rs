//! The words that head a list's columns.

use std::sync::LazyLock;

use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;

static WORDS: LazyLock<Vocabulary<Role>> = LazyLock::new(|| Vocabulary::load("sheet"));

/// Of the words in one heading, the one that comes first here decides: "Total items" is a total.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Role {
    Have,
    Missing,
    /// The items beyond whole stacks.
    Loose,
    Total,
    Amount,
    Id,
    Unit,
    Item,
    /// The names if no other column has them, and otherwise loose items.
    Items,
    /// The colour or kind, which completes the name.
    Variant,
    Remark,
    Sum,
    Filler,
}

impl Role {
    pub(super) fn of(text: &str) -> Option<Self> {
        WORDS.meaning_of(text)
    }

    /// Whether a line such as `Already have:` heads the stock.
    pub(super) fn heads_stock(line: &str) -> bool {
        let heading = line.trim().trim_end_matches(':');
        Self::of(heading) == Some(Self::Have) || Keyword::Held.is(heading)
    }

    /// Whether a row of sums has this in place of an item.
    pub(super) fn is_sum(name: &str) -> bool {
        name.is_empty()
            || matches!(
                Self::of(name.trim_end_matches(':')),
                Some(Self::Total | Self::Sum)
            )
    }
}
