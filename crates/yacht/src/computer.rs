//! How the computer opponent chooses.

use super::position::Position;
use super::solver::{Move, Table};
use super::{Category, Dice};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Easy,
    Perfect,
}

impl Skill {
    pub fn choose(
        self,
        table: &Table,
        position: Position,
        dice: Dice,
        rolls_left: u8,
    ) -> Option<Move> {
        if self == Self::Perfect {
            return table
                .moves(position, dice, rolls_left)
                .into_iter()
                .next()
                .map(|(best, _)| best);
        }
        // Like a beginner, it collects its commonest face and takes the most points in sight.
        let entry = table
            .rules
            .entries(position, dice, rolls_left == 2)
            .into_iter()
            .rev()
            .max_by_key(|entry| entry.points)?;
        let made_a_pattern = entry.points >= 15
            && [
                Category::FullHouse,
                Category::LittleStraight,
                Category::BigStraight,
            ]
            .contains(&entry.category);
        let face = (1..=6).max_by_key(|&face| dice.count(face))?;
        Some(
            if rolls_left == 0 || made_a_pattern || dice.count(face) == 5 {
                Move::Score(entry)
            } else {
                Move::Keep(vec![face; dice.count(face)])
            },
        )
    }
}
