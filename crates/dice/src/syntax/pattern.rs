//! What dice show together, whatever their sum.

use itertools::Itertools;

/// Each is a number, and is written as a function of plain dice: `alike(5d6)`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pattern {
    /// The most dice that show one face.
    Alike,
    /// The most faces in a row.
    Run,
    /// How many faces two or more dice show.
    Pairs,
    /// 1 if three dice show one face and two another, and else 0.
    House,
}

/// What a pattern remembers of the faces so far. The first number is its value.
pub(crate) type Progress = [i64; 2];

impl Pattern {
    /// Goes on to the next face, which so many dice show.
    pub(crate) fn after(self, [value, other]: Progress, dice: i64) -> Progress {
        match self {
            Self::Alike => [value.max(dice), 0],
            Self::Run if dice == 0 => [value, 0],
            Self::Run => [value.max(other + 1), other + 1],
            Self::Pairs => [value + i64::from(dice > 1), 0],
            Self::House => [
                value.max(i64::from(dice.min(other) > 1 && dice.max(other) > 2)),
                other.max(dice).min(3),
            ],
        }
    }

    pub(crate) fn of(self, faces: impl Iterator<Item = i64>) -> i64 {
        let (mut progress, mut last) = ([0, 0], None);
        for (dice, face) in faces.sorted().dedup_with_count() {
            if last.replace(face) != Some(face - 1) {
                progress = self.after(progress, 0);
            }
            progress = self.after(progress, dice as i64);
        }
        progress[0]
    }

    /// Its least and its most on so many dice, whose faces are the numbers of a span.
    pub(crate) fn bounds(self, dice: i64, sides: i64) -> [i64; 2] {
        let fewest_alike = (dice + sides - 1) / sides;
        match self {
            Self::Alike => [fewest_alike, dice],
            Self::Run => [1, dice.min(sides)],
            Self::Pairs => [i64::from(fewest_alike > 1), (dice / 2).min(sides)],
            Self::House => [0, i64::from(dice > 4 && sides > 1)],
        }
    }
}
