//! A deck of cards. It has no order: each draw is a random card of those left, so there is nothing
//! to peek at.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;

pub const MOST_CARDS: usize = 1_000;

const SUITS: [&str; 4] = ["♠", "♥", "♦", "♣"];
const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];
pub const JOKERS: [&str; 2] = ["red_joker", "black_joker"];
pub const TAROT_SUITS: [&str; 4] = ["wands", "cups", "swords", "pentacles"];
pub const TAROT_RANKS: [&str; 14] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "page",
    "knight", "queen", "king",
];
pub const TRUMPS: [&str; 22] = [
    "fool",
    "magician",
    "high_priestess",
    "empress",
    "emperor",
    "hierophant",
    "lovers",
    "chariot",
    "strength",
    "hermit",
    "wheel_of_fortune",
    "justice",
    "hanged_man",
    "death",
    "temperance",
    "devil",
    "tower",
    "star",
    "moon",
    "sun",
    "judgement",
    "world",
];

static KINDS: LazyLock<Vocabulary<BuiltIn>> = LazyLock::new(|| Vocabulary::load("decks"));

/// The decks that need no table.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BuiltIn {
    Standard,
    Jokers,
    Tarot,
}

impl BuiltIn {
    pub fn named(text: &str) -> Option<Self> {
        KINDS.meaning_of(text).or_else(|| Self::with_jokers(text))
    }

    /// `52 cards plus 2 jokers`.
    fn with_jokers(text: &str) -> Option<Self> {
        let (_, length) = KINDS
            .starting(text)
            .filter(|(kind, _)| *kind == Self::Standard)?;
        let is_link =
            |word: &&str| ["+", "plus", "2", "two"].contains(word) || Keyword::And.is(word);
        let rest = text[length..]
            .split_whitespace()
            .filter(|word| !is_link(word))
            .join(" ");
        KINDS.meaning_of(&rest).filter(|kind| *kind == Self::Jokers)
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The cards' ids, such as `10♥` and `ace_of_cups`.
    fn cards(self) -> Vec<String> {
        let playing = iproduct!(SUITS, RANKS).map(|(suit, rank)| format!("{rank}{suit}"));
        let minor =
            iproduct!(TAROT_SUITS, TAROT_RANKS).map(|(suit, rank)| format!("{rank}_of_{suit}"));
        match self {
            Self::Standard => playing.collect(),
            Self::Jokers => playing.chain(JOKERS.map(String::from)).collect(),
            Self::Tarot => minor.chain(TRUMPS.map(String::from)).collect(),
        }
    }
}

/// Where a deck's cards come from.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    BuiltIn(BuiltIn),
    /// The name of a table, whose entries are the cards.
    Table(String),
    /// The cards were typed.
    List,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deck {
    pub source: Source,
    pub cards: Vec<String>,
    /// The cards that are out, in the order that they were drawn.
    pub drawn: Vec<Drawn>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Drawn {
    /// An index into the deck's cards.
    pub card: usize,
    pub is_secret: bool,
    /// Who may see a secret card.
    pub holder: Option<u64>,
}

impl Deck {
    pub fn new(source: Source, cards: Vec<String>) -> Self {
        Self {
            source,
            cards,
            drawn: Vec::new(),
        }
    }

    pub fn built_in(kind: BuiltIn) -> Self {
        Self::new(Source::BuiltIn(kind), kind.cards())
    }

    pub fn left(&self) -> usize {
        self.cards.len().saturating_sub(self.drawn.len())
    }

    /// Draws up to `count` cards, into a person's secret hand if there is a `holder`.
    pub fn draw(
        &mut self,
        count: usize,
        holder: Option<u64>,
        random: &mut impl Rng,
    ) -> Vec<String> {
        let is_in = |card: &usize| self.drawn.iter().all(|drawn| drawn.card != *card);
        let mut pile: Vec<usize> = (0..self.cards.len()).filter(is_in).collect();
        let mut cards = Vec::new();
        while cards.len() < count && !pile.is_empty() {
            let card = pile.swap_remove(random.random_range(0..pile.len()));
            cards.push(self.cards[card].clone());
            self.drawn.push(Drawn {
                card,
                is_secret: holder.is_some(),
                holder,
            });
        }
        cards
    }

    /// The cards that were drawn in the open.
    pub fn face_up(&self) -> Vec<String> {
        self.drawn_where(|drawn| !drawn.is_secret)
    }

    pub fn hand_of(&self, user: u64) -> Vec<String> {
        self.drawn_where(|drawn| drawn.holder == Some(user))
    }

    /// Turns a person's secret cards face up, and returns them.
    pub fn reveal(&mut self, user: u64) -> Vec<String> {
        let hand = self.hand_of(user);
        for drawn in &mut self.drawn {
            if drawn.holder.take_if(|holder| *holder == user).is_some() {
                drawn.is_secret = false;
            }
        }
        hand
    }

    fn drawn_where(&self, is_wanted: impl Fn(&&Drawn) -> bool) -> Vec<String> {
        let wanted = self.drawn.iter().filter(is_wanted);
        wanted
            .filter_map(|drawn| self.cards.get(drawn.card).cloned())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand::rngs::ChaCha12Rng;

    use super::*;

    #[test]
    fn each_card_is_dealt_once() {
        let mut random = ChaCha12Rng::seed_from_u64(1);
        for (name, size) in [("52", 52), ("With Jokers", 54), ("tarot", 78)] {
            let mut deck = Deck::built_in(BuiltIn::named(name).unwrap());
            let mut cards = deck.draw(5, Some(7), &mut random);
            cards.extend(deck.draw(100, None, &mut random));
            assert_eq!((cards.len(), cards.iter().unique().count()), (size, size));
            assert_eq!((deck.left(), deck.face_up().len()), (0, size - 5));
            assert_eq!(deck.hand_of(7), cards[..5]);
        }
    }
}
