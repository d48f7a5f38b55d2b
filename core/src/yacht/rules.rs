//! The games, as data.

use super::Category::{self, BigStraight, Choice, FourOfAKind, FullHouse, LittleStraight, Yacht};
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
}

const fn scored(category: Category, name: &'static str, pattern: Pattern, points: Points) -> ScoreBox {
    ScoreBox { category, name, pattern, points }
}

const UPPER: &[ScoreBox] = &[
    scored(Category::Ones, "Ones", Pattern::Face(1), Points::Matching),
    scored(Category::Twos, "Twos", Pattern::Face(2), Points::Matching),
    scored(Category::Threes, "Threes", Pattern::Face(3), Points::Matching),
    scored(Category::Fours, "Fours", Pattern::Face(4), Points::Matching),
    scored(Category::Fives, "Fives", Pattern::Face(5), Points::Matching),
    scored(Category::Sixes, "Sixes", Pattern::Face(6), Points::Matching),
];

impl Rules {
    /// Classic Yacht.
    pub const YACHT: &Self = &Self {
        id: "yacht",
        name: "Yacht",
        lower: &[
            scored(FullHouse, "Full House", Pattern::FullHouse, Points::Sum),
            scored(FourOfAKind, "Four of a Kind", Pattern::Alike(4), Points::Matching),
            scored(LittleStraight, "Little Straight", Pattern::StraightFrom(1), Points::Fixed(30)),
            scored(BigStraight, "Big Straight", Pattern::StraightFrom(2), Points::Fixed(30)),
            scored(Choice, "Choice", Pattern::Anything, Points::Sum),
            scored(Yacht, "Yacht", Pattern::Alike(5), Points::Fixed(50)),
        ],
    };

    /// The boxes, in the order of the score card.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = &'static ScoreBox> + use<> {
        UPPER.iter().chain(self.lower)
    }

    pub(crate) fn score_box(&self, category: Category) -> Option<&'static ScoreBox> {
        self.boxes().find(|score_box| score_box.category == category)
    }

    /// What the dice score in a box, without any bonus. `None` if this game has no such box.
    pub fn score(&self, category: Category, dice: super::Dice) -> Option<u32> {
        self.score_box(category).map(|score_box| score_box.score(dice))
    }
}
