//! The games, as data.

use super::Category::{
    self, BigStraight, Choice, FourOfAKind, FullHouse, LittleStraight, OnePair, ThreeOfAKind,
    TwoPairs, Yacht,
};
use super::scoring::Points::{Fixed, Matching, Sum};
use super::scoring::{Dice, Pattern, Points, ScoreBox};

/// One five-dice game.
#[derive(Debug)]
pub struct Rules {
    /// Its name in commands and results.
    pub id: &'static str,

    /// The boxes below Ones to Sixes, which every game has.
    lower: &'static [ScoreBox],
    /// The bonus for 63 or more in Ones to Sixes.
    pub upper_bonus: u32,
    /// With this, five alike are a forced joker once their box is filled, and earn this much more
    /// if it holds points.
    pub(crate) joker_bonus: Option<u32>,
    /// The bonus for a straight, a full house or four alike on a turn's first roll.
    pub first_roll_bonus: u32,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Rules {}

const fn scored(
    category: Category,
    id: &'static str,
    pattern: Pattern,
    points: Points,
) -> ScoreBox {
    ScoreBox {
        category,
        id,
        pattern,
        points,
    }
}

const UPPER: &[ScoreBox] = &[
    scored(Category::Ones, "ones", Pattern::Face(1), Matching),
    scored(Category::Twos, "twos", Pattern::Face(2), Matching),
    scored(Category::Threes, "threes", Pattern::Face(3), Matching),
    scored(Category::Fours, "fours", Pattern::Face(4), Matching),
    scored(Category::Fives, "fives", Pattern::Face(5), Matching),
    scored(Category::Sixes, "sixes", Pattern::Face(6), Matching),
];

impl Rules {
    /// Every game, the default first.
    pub const ALL: &[&Self] = &[
        Self::YACHT,
        Self::YACHT_DICE,
        Self::YAHTZEE,
        Self::YATZY,
        Self::GENERALA,
    ];

    /// Classic Yacht.
    pub const YACHT: &Self = &Self {
        id: "yacht",
        lower: &[
            scored(FullHouse, "full_house", Pattern::FullHouse, Sum),
            scored(FourOfAKind, "four_of_a_kind", Pattern::Alike(4), Matching),
            scored(
                LittleStraight,
                "little_straight",
                Pattern::StraightFrom(1),
                Fixed(30),
            ),
            scored(
                BigStraight,
                "big_straight",
                Pattern::StraightFrom(2),
                Fixed(30),
            ),
            scored(Choice, "choice", Pattern::Anything, Sum),
            scored(Yacht, "yacht", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 0,
        joker_bonus: None,
        first_roll_bonus: 0,
    };

    /// Nintendo's Yacht Dice.
    pub const YACHT_DICE: &Self = &Self {
        id: "yacht_dice",
        lower: &[
            scored(Choice, "choice", Pattern::Anything, Sum),
            scored(FourOfAKind, "four_of_a_kind", Pattern::Alike(4), Sum),
            scored(FullHouse, "full_house", Pattern::FullHouseOrFiveAlike, Sum),
            scored(LittleStraight, "small_straight", Pattern::Run(4), Fixed(15)),
            scored(BigStraight, "large_straight", Pattern::Run(5), Fixed(30)),
            scored(Yacht, "yacht", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 35,
        ..*Self::YACHT
    };

    /// Yahtzee, with the bonus and the forced joker.
    pub const YAHTZEE: &Self = &Self {
        id: "yahtzee",
        lower: &[
            scored(ThreeOfAKind, "three_of_a_kind", Pattern::Alike(3), Sum),
            scored(FourOfAKind, "four_of_a_kind", Pattern::Alike(4), Sum),
            scored(FullHouse, "full_house", Pattern::FullHouse, Fixed(25)),
            scored(LittleStraight, "small_straight", Pattern::Run(4), Fixed(30)),
            scored(BigStraight, "large_straight", Pattern::Run(5), Fixed(40)),
            scored(Yacht, "yahtzee", Pattern::Alike(5), Fixed(50)),
            scored(Choice, "chance", Pattern::Anything, Sum),
        ],
        upper_bonus: 35,
        joker_bonus: Some(100),
        ..*Self::YACHT
    };

    /// Scandinavian Yatzy.
    pub const YATZY: &Self = &Self {
        id: "yatzy",
        lower: &[
            scored(OnePair, "one_pair", Pattern::Alike(2), Matching),
            scored(TwoPairs, "two_pairs", Pattern::TwoPairs, Matching),
            scored(ThreeOfAKind, "three_of_a_kind", Pattern::Alike(3), Matching),
            scored(FourOfAKind, "four_of_a_kind", Pattern::Alike(4), Matching),
            scored(
                LittleStraight,
                "small_straight",
                Pattern::StraightFrom(1),
                Fixed(15),
            ),
            scored(
                BigStraight,
                "large_straight",
                Pattern::StraightFrom(2),
                Fixed(20),
            ),
            scored(FullHouse, "full_house", Pattern::FullHouse, Sum),
            scored(Choice, "chance", Pattern::Anything, Sum),
            scored(Yacht, "yatzy", Pattern::Alike(5), Fixed(50)),
        ],
        upper_bonus: 50,
        ..*Self::YACHT
    };

    /// Generala, with no instant win.
    pub const GENERALA: &Self = &Self {
        id: "generala",
        lower: &[
            scored(BigStraight, "straight", Pattern::Run(5), Fixed(20)),
            scored(FullHouse, "full_house", Pattern::FullHouse, Fixed(30)),
            scored(FourOfAKind, "four_of_a_kind", Pattern::Alike(4), Fixed(40)),
            scored(Yacht, "generala", Pattern::Alike(5), Fixed(50)),
        ],
        first_roll_bonus: 5,
        ..*Self::YACHT
    };

    /// The game with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|rules| rules.id == id)
    }

    /// The boxes, in the order of the score card.
    pub fn boxes(&self) -> impl Iterator<Item = &'static ScoreBox> + use<> {
        UPPER.iter().chain(self.lower)
    }

    pub fn rounds(&self) -> usize {
        UPPER.len() + self.lower.len()
    }

    pub fn score_box(&self, category: Category) -> Option<&'static ScoreBox> {
        self.boxes()
            .find(|score_box| score_box.category == category)
    }

    /// The id of this game's name for a category.
    pub fn box_id(&self, category: Category) -> &'static str {
        self.score_box(category)
            .map_or(category.id(), |score_box| score_box.id)
    }

    /// What the dice score in a box, without any bonus. `None` if this game has no such box.
    pub fn score(&self, category: Category, dice: Dice) -> Option<u32> {
        self.score_box(category)
            .map(|score_box| score_box.score(dice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn naive_yacht(category: Category, mut d: [u32; 5]) -> u32 {
        d.sort_unstable();
        let sum: u32 = d.iter().sum();
        match category {
            Category::FullHouse
                if d[0] == d[1]
                    && d[3] == d[4]
                    && d[0] != d[4]
                    && (d[2] == d[0] || d[2] == d[4]) =>
            {
                sum
            }
            Category::FourOfAKind if d[0] == d[3] || d[1] == d[4] => 4 * d[2],
            Category::LittleStraight if d == [1, 2, 3, 4, 5] => 30,
            Category::BigStraight if d == [2, 3, 4, 5, 6] => 30,
            Category::Yacht if d[0] == d[4] => 50,
            Category::Choice => sum,
            upper if upper <= Category::Sixes => {
                d.iter().filter(|&&face| face == upper as u32 + 1).sum()
            }
            _ => 0,
        }
    }

    #[test]
    fn every_roll_in_every_box_agrees_with_a_naive_scorer() {
        assert_eq!(Rules::YACHT.boxes().count(), 12);
        for roll in 0..7776u32 {
            let faces = [1, 6, 36, 216, 1296].map(|place| roll / place % 6 + 1);
            let dice = Dice::new(faces.map(|face| face as u8)).unwrap();
            for score_box in Rules::YACHT.boxes() {
                assert_eq!(
                    score_box.score(dice),
                    naive_yacht(score_box.category, faces),
                    "{faces:?} in {}",
                    score_box.id
                );
            }
        }
    }
}
