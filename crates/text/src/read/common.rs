//! The words that mean the same to every command.

use std::sync::LazyLock;

use super::scanner::Scanner;
use crate::i18n::vocabulary::Vocabulary;

static WORDS: LazyLock<Vocabulary<Common>> = LazyLock::new(|| Vocabulary::load("common"));

/// The keys of the `[common]` section that the scanner knows itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Common {
    /// It denies the next phrase.
    Without,
    /// It denies the next phrase, and may deny any in the rest of its clause.
    Not,
    /// It denies the phrase before it.
    NotAfter,
    /// It may stand between a denial and what that denies.
    Link,
    /// It follows a number that counts things, as `تا` does.
    Counter,
    /// A number before it is a measure, as in `10 ft`.
    Unit,
    /// A number after it says which or how much, as in `room 12`.
    Numbered,
    /// It only starts like one of these, as `off hand` does.
    Plain,
    HitPoints,
}

impl Scanner<'_> {
    /// The common word at the cursor, and its length.
    pub fn common(&self) -> Option<(Common, usize)> {
        WORDS.at(self.rest())
    }

    /// Takes the next word, after any spaces, if it has one of these meanings.
    pub fn eat_common(&mut self, meanings: &[Common]) -> bool {
        self.eat_phrase(&WORDS, |word| meanings.contains(&word))
            .is_some()
    }

    /// Takes a denial, up to what it denies.
    pub fn eat_denial(&mut self) -> bool {
        let is_denial = self.eat_common(&[Common::Without, Common::Not]);
        while is_denial && self.eat_common(&[Common::Link]) {}
        if is_denial {
            self.skip_spaces();
        }
        is_denial
    }

    /// Takes a denial of the phrase that has just been read. One that usually comes first counts
    /// only where its clause ends, as in `explodiert nicht`.
    pub fn eat_later_denial(&mut self) -> bool {
        let ends_clause = |next: &mut Self| {
            next.skip_while(|c| matches!(c, ':' | '=' | '?'));
            next.eat_common(&[Common::Not, Common::Without])
                && next.next_is(|next| matches!(next.peek(), None | Some(',' | ';' | '.' | ')')))
        };
        self.eat_common(&[Common::NotAfter])
            || self
                .attempt(|next| ends_clause(next).then_some(()))
                .is_some()
    }

    /// Takes the next phrase that is wanted, and says whether it is denied. A phrase that has a denial
    /// in it, such as `no longer`, is taken whole.
    pub fn eat_statement<M: Copy>(
        &mut self,
        words: &Vocabulary<M>,
        is_wanted: impl Fn(M) -> bool,
    ) -> Option<(M, bool)> {
        if let Some(meaning) = self.eat_phrase(words, &is_wanted) {
            return Some((meaning, self.eat_later_denial()));
        }
        self.attempt(|next| {
            next.eat_denial()
                .then(|| next.eat_phrase(words, &is_wanted))?
        })
        .map(|meaning| (meaning, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Language;

    #[derive(Clone, Copy, strum::EnumString)]
    #[strum(serialize_all = "snake_case")]
    enum Edge {
        Advantage,
    }

    #[test]
    fn a_denial_counts_before_or_after_its_phrase() {
        let words = Vocabulary::<Edge>::load("common");
        let is_denied = |text| {
            Scanner::new(text, Language::ENGLISH)
                .eat_statement(&words, |_| true)
                .map(|(_, is_denied)| is_denied)
        };
        for text in [
            "no adv",
            "don't have advantage",
            "never with advantage",
            "Vorteil nicht",
            "برتری ندارم",
            "بدون أفضلية",
        ] {
            assert_eq!(is_denied(text), Some(true), "{text}");
        }
        assert_eq!(
            ["adv, not dis", "adv not dis", "بالأفضلية", "no cover"].map(is_denied),
            [Some(false), Some(false), Some(false), None]
        );
    }
}
