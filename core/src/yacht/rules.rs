//! The games, as data.

use super::Category::{
    self, BigStraight, Choice, FourOfAKind, FullHouse, LittleStraight, OnePair, ThreeOfAKind, TwoPairs, Yacht,
};
use super::scoring::Points::{Fixed, Matching, Sum};
use super::scoring::{Pattern, Points, ScoreBox};

/// One five-dice game.
#[derive(Debug)]
pub struct Rules {
    /// Its name in commands and results.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// The boxes below Ones to Sixes, which every game has.
    lower: &'static [ScoreBox],
    /// For 63 or more in Ones to Sixes.
    pub(crate) upper_bonus: u32,
    /// With this, five alike are a forced joker once their box is filled, and earn this much more if it holds points.
    pub(crate) joker_bonus: Option<u32>,
    /// For a straight, a full house or four alike on a turn's first roll.
    pub(crate) first_roll_bonus: u32,
}

const fn scored(category: Category, name: &'static str, pattern: Pattern, points: Points) -> ScoreBox {
    ScoreBox { category, name, pattern, points }
}

const UPPER: &[ScoreBox] = &[
    scored(Category::Ones, "Ones", Pattern::Face(1), Matching),
    scored(Category::Twos, "Twos", Pattern::Face(2), Matching),
    scored(Category::Threes, "Threes", Pattern::Face(3), Matching),
    scored(Category::Fours, "Fours", Pattern::Face(4), Matching),
    scored(Category::Fives, "Fives", Pattern::Face(5), Matching),
    scored(Category::Sixes, "Sixes", Pattern::Face(6), Matching),
];

impl Rules {
    /// Every game, the default first.
    pub const ALL: &[&Self] = &[Self::YACHT, Self::YACHT_DICE, Self::YAHTZEE, Self::YATZY, Self::GENERALA];

    /// Classic Yacht.
    pub const YACHT: &Self = &Self {
        id: "yacht",
        name: "Yacht",
        lower: &[
            scored(FullHouse, "Full House", Pattern::FullHouse, Sum),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Matching),
            scored(LittleStraight, "Little Straight", Pattern::StraightFrom(1), Fixed(30)),
            scored(BigStraight, "Big Straight", Pattern::StraightFrom(2), Fixed(30)),
            scored(Choice, "Choice", Pattern::Anything, Sum),
            scored(Yacht, "Yacht", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 0,
        joker_bonus: None,
        first_roll_bonus: 0,
    };

    /// Nintendo's Yacht Dice.
    pub const YACHT_DICE: &Self = &Self {
        id: "yacht_dice",
        name: "Yacht Dice",
        lower: &[
            scored(Choice, "Choice", Pattern::Anything, Sum),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Sum),
            scored(FullHouse, "Full House", Pattern::FullHouseOrFiveAlike, Sum),
            scored(LittleStraight, "Small Straight", Pattern::Run(4), Fixed(15)),
            scored(BigStraight, "Large Straight", Pattern::Run(5), Fixed(30)),
            scored(Yacht, "Yacht", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 35,
        ..*Self::YACHT
    };

    /// Yahtzee, with the bonus and the forced joker.
    pub const YAHTZEE: &Self = &Self {
        id: "yahtzee",
        name: "Yahtzee",
        lower: &[
            scored(ThreeOfAKind, "Three of a Kind", Pattern::Alike(3), Sum),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Sum),
            scored(FullHouse, "Full House", Pattern::FullHouse, Fixed(25)),
            scored(LittleStraight, "Small Straight", Pattern::Run(4), Fixed(30)),
            scored(BigStraight, "Large Straight", Pattern::Run(5), Fixed(40)),
            scored(Yacht, "Yahtzee", Pattern::Alike(5), Fixed(50)),
            scored(Choice, "Chance", Pattern::Anything, Sum),
        ],
        upper_bonus: 35,
        joker_bonus: Some(100),
        ..*Self::YACHT
    };

    /// Scandinavian Yatzy.
    pub const YATZY: &Self = &Self {
        id: "yatzy",
        name: "Yatzy",
        lower: &[
            scored(OnePair, "One Pair", Pattern::Alike(2), Matching),
            scored(TwoPairs, "Two Pairs", Pattern::TwoPairs, Matching),
            scored(ThreeOfAKind, "Three of a Kind", Pattern::Alike(3), Matching),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Matching),
            scored(LittleStraight, "Small Straight", Pattern::StraightFrom(1), Fixed(15)),
            scored(BigStraight, "Large Straight", Pattern::StraightFrom(2), Fixed(20)),
            scored(FullHouse, "Full House", Pattern::FullHouse, Sum),
            scored(Choice, "Chance", Pattern::Anything, Sum),
            scored(Yacht, "Yatzy", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 50,
        ..*Self::YACHT
    };

    /// Generala, with no instant win.
    pub const GENERALA: &Self = &Self {
        id: "generala",
        name: "Generala",
        lower: &[
            scored(BigStraight, "Straight", Pattern::Run(5), Fixed(20)),
            scored(FullHouse, "Full House", Pattern::FullHouse, Fixed(30)),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Fixed(40)),
            scored(Yacht, "Generala", Pattern::Alike(5), Fixed(50)),
        ],
        first_roll_bonus: 5,
        ..*Self::YACHT
    };

    /// The game with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|rules| rules.id == id)
    }

    /// The boxes, in the order of the score card.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = &'static ScoreBox> + use<> {
        UPPER.iter().chain(self.lower)
    }

    pub(crate) fn rounds(&self) -> usize {
        UPPER.len() + self.lower.len()
    }

    pub(crate) fn score_box(&self, category: Category) -> Option<&'static ScoreBox> {
        self.boxes().find(|score_box| score_box.category == category)
    }

    pub(crate) fn box_name(&self, category: Category) -> &'static str {
        self.score_box(category).map_or(category.id(), |score_box| score_box.name)
    }

    /// What the dice score in a box, without any bonus. `None` if this game has no such box.
    pub fn score(&self, category: Category, dice: super::Dice) -> Option<u32> {
        self.score_box(category).map(|score_box| score_box.score(dice))
    }
}
