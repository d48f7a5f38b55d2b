//! A probability as people should be told it.

use std::cmp::Ordering;
use std::fmt;

use tablewright_text::i18n::{Text, msg};

/// A chance nearer than this to either end is given only as a bound.
const FINEST: f64 = 0.0001;

/// A probability, and apart from it whether the event can happen or must.
///
/// It displays as 0% only if impossible, and as 100% only if certain.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Chance {
    /// From 0 to 1. It rounds to either end when the truth is too near.
    pub value: f64,
    /// Some roll makes it happen.
    pub possible: bool,
    /// Every roll does.
    pub certain: bool,
}

impl Chance {
    pub fn new(value: f64, possible: bool, certain: bool) -> Self {
        let value = match (possible, certain) {
            (_, true) => 1.0,
            (false, _) => 0.0,
            _ => value.clamp(0.0, 1.0),
        };
        Self {
            value,
            possible,
            certain,
        }
    }

    /// The percentage to show, and how the chance compares with it.
    pub fn rounded(self) -> (Ordering, Text) {
        let is_in_doubt = self.possible && !self.certain;
        let (comparison, value) = if is_in_doubt && self.value < FINEST {
            (Ordering::Less, FINEST)
        } else if is_in_doubt && self.value > 1.0 - FINEST {
            (Ordering::Greater, 1.0 - FINEST)
        } else {
            (Ordering::Equal, self.value)
        };
        (
            comparison,
            msg!("percent", number = Text::decimal(value * 100.0, 2)),
        )
    }
}

impl From<Chance> for Text {
    fn from(chance: Chance) -> Self {
        match chance.rounded() {
            (Ordering::Less, bound) => msg!("dice-chance-under", chance = bound),
            (Ordering::Greater, bound) => msg!("dice-chance-over", chance = bound),
            (Ordering::Equal, percentage) => percentage,
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}
