//! The boxes of a score card, and what people call them.

use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::vocabulary::Vocabulary;

/// A box of the score card, by its name in classic Yacht.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named after what it is")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    LittleStraight,
    BigStraight,
    Choice,
    Yacht,
}

/// Each category's id, then its number and what other games and hurried people call it.
pub(super) const NAMES: [(Category, &str, &[&str]); 15] = [
    (Category::Ones, "ones", &["1", "1s", "one", "aces"]),
    (Category::Twos, "twos", &["2", "2s", "two", "deuces"]),
    (Category::Threes, "threes", &["3", "3s", "three"]),
    (Category::Fours, "fours", &["4", "4s", "four"]),
    (Category::Fives, "fives", &["5", "5s", "five"]),
    (Category::Sixes, "sixes", &["6", "6s", "six"]),
    (Category::OnePair, "one_pair", &["pair", "1pair"]),
    (
        Category::TwoPairs,
        "two_pairs",
        &["twopair", "2pairs", "2pair"],
    ),
    (
        Category::ThreeOfAKind,
        "three_of_a_kind",
        &["3ofakind", "3oak", "3kind", "threekind", "threeofkind"],
    ),
    (
        Category::FourOfAKind,
        "four_of_a_kind",
        &[
            "10",
            "4ofakind",
            "4oak",
            "4kind",
            "fourkind",
            "fourofkind",
            "poker",
        ],
    ),
    (
        Category::FullHouse,
        "full_house",
        &["9", "full", "house", "fh"],
    ),
    (
        Category::LittleStraight,
        "little_straight",
        &[
            "7",
            "smallstraight",
            "smstraight",
            "smstr",
            "smstr8",
            "lowstraight",
            "little",
            "small",
        ],
    ),
    (
        Category::BigStraight,
        "big_straight",
        &[
            "8",
            "largestraight",
            "lgstraight",
            "lgstr",
            "lgstr8",
            "highstraight",
            "big",
            "large",
        ],
    ),
    (Category::Choice, "choice", &["0", "chance"]),
    (
        Category::Yacht,
        "yacht",
        &[
            "11",
            "yahtzee",
            "yatzy",
            "generala",
            "fiveofakind",
            "5ofakind",
            "5oak",
            "5kind",
        ],
    ),
];

static TRANSLATIONS: LazyLock<Vocabulary<EnglishName>> =
    LazyLock::new(|| Vocabulary::load("boxes"));

/// A category's id, or the word that is either straight in most games.
#[derive(Clone, Copy)]
struct EnglishName(&'static str);

impl FromStr for EnglishName {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let mut names = NAMES.iter().map(|&(_, id, _)| id).chain(["straight"]);
        names.find(|id| *id == name).map(Self).ok_or(())
    }
}

/// The English name of a box that is named in another language. Any other text stays as it is.
pub(super) fn in_english(name: &str) -> &str {
    if name.is_empty() || NAMES.iter().any(|&(_, id, _)| id == name) {
        return name;
    }
    TRANSLATIONS
        .meaning_of(name)
        .map_or(name, |english| english.0)
}

impl Category {
    /// Its name in commands and results, such as `four_of_a_kind`.
    pub fn id(self) -> &'static str {
        NAMES[self as usize].1
    }
}
