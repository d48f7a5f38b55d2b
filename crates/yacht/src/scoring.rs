//! The one scorer behind every game.

use serde::{Deserialize, Serialize};

use super::Category;

/// Five faces from 1 to 6, in the order given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u8; 5]")]
pub struct Dice([u8; 5]);

impl Dice {
    /// `None` unless every face is from 1 to 6.
    pub fn new(faces: [u8; 5]) -> Option<Self> {
        faces
            .iter()
            .all(|face| (1..=6).contains(face))
            .then_some(Self(faces))
    }

    /// The faces.
    pub fn faces(self) -> [u8; 5] {
        self.0
    }

    pub fn count(self, face: u8) -> usize {
        self.0.iter().filter(|&&die| die == face).count()
    }

    /// The faces that at least `times` dice show, the highest first.
    pub fn repeated(self, times: usize) -> impl Iterator<Item = u8> {
        (1..=6).rev().filter(move |&face| self.count(face) >= times)
    }
}

impl TryFrom<[u8; 5]> for Dice {
    type Error = &'static str;

    fn try_from(faces: [u8; 5]) -> Result<Self, Self::Error> {
        Self::new(faces).ok_or("a die shows 1 to 6")
    }
}

/// A box of one game's score card.
#[derive(Debug)]
pub struct ScoreBox {
    pub category: Category,
    /// This game's name for the box, such as `chance` for [`Category::Choice`]. People may type it,
    /// and the catalogue words it.
    pub id: &'static str,
    pub pattern: Pattern,
    pub points: Points,
}

/// What the dice must show to score in a box.
#[derive(Debug, Clone, Copy)]
pub enum Pattern {
    Anything,
    Face(u8),
    Alike(usize),
    TwoPairs,
    FullHouse,
    FullHouseOrFiveAlike,
    /// Any faces in a row, this many.
    Run(u8),
    /// Five in a row, from this face.
    StraightFrom(u8),
}

#[derive(Debug, Clone, Copy)]
pub enum Points {
    /// The sum of the dice that make the pattern.
    Matching,
    /// The sum of all five.
    Sum,
    Fixed(u32),
}

impl Pattern {
    /// The dice that make the pattern, if they do.
    pub fn matching(self, dice: Dice) -> Option<Vec<u8>> {
        let all = |fits: bool| fits.then(|| dice.0.to_vec());
        match self {
            Self::Anything => all(true),
            Self::Face(face) => (dice.count(face) > 0).then(|| vec![face; dice.count(face)]),
            Self::Alike(times) => dice.repeated(times).next().map(|face| vec![face; times]),
            Self::FullHouse => all(dice.repeated(3).count() == 1 && dice.repeated(2).count() == 2),
            Self::FullHouseOrFiveAlike => Self::FullHouse
                .matching(dice)
                .or_else(|| Self::Alike(5).matching(dice)),
            Self::TwoPairs => {
                let pairs: Vec<u8> = dice.repeated(2).flat_map(|face| [face; 2]).collect();
                (pairs.len() == 4).then_some(pairs)
            }
            Self::Run(length) => all((1..=7 - length)
                .any(|first| (first..first + length).all(|face| dice.count(face) > 0))),
            Self::StraightFrom(first) => all((first..first + 5).all(|face| dice.count(face) == 1)),
        }
    }
}

impl ScoreBox {
    pub fn score(&self, dice: Dice) -> u32 {
        self.pattern
            .matching(dice)
            .map_or(0, |matching| self.points_for(&matching, dice))
    }

    pub(crate) fn is_upper(&self) -> bool {
        self.category <= Category::Sixes
    }

    pub(crate) fn points_for(&self, matching: &[u8], dice: Dice) -> u32 {
        let sum = |faces: &[u8]| faces.iter().map(|&face| u32::from(face)).sum();
        match self.points {
            Points::Matching => sum(matching),
            Points::Sum => sum(&dice.0),
            Points::Fixed(points) => points,
        }
    }
}
