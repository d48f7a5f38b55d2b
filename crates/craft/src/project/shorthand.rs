//! Entries that name no item, because the ledger knows it: `my claim`, `another 2 stacks`.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;

use crate::Pack;
use crate::amount::Amount;
use crate::read::bare;

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("ledger"));

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    Claims,
    More,
}

pub enum Shorthand {
    /// All that the member has claimed.
    Claims,
    /// This amount, of what their last entry had.
    More(String),
}

impl Shorthand {
    pub fn read(pack: &Pack, entry: &str) -> Option<Self> {
        let entry = bare(pack, entry);
        if WORDS.meaning_of(&entry) == Some(Word::Claims) {
            return Some(Self::Claims);
        }
        let (more, amount): (Vec<&str>, Vec<&str>) = entry
            .split(' ')
            .partition(|word| WORDS.meaning_of(word) == Some(Word::More));
        let amount = amount.join(" ");
        Amount::whole(
            &amount.chars().collect::<Vec<_>>(),
            &pack.game.units,
            pack.language,
        )
        .filter(|_| !more.is_empty())?;
        Some(Self::More(amount))
    }
}
