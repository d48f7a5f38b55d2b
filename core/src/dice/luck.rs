//! How a roll compares with all that were possible.

use super::odds::Odds;
use super::roll::Roll;
use super::syntax::{Body, Condition, Notation};
use crate::Limits;

/// As much work as a brief run may spend on it.
const STEPS: u64 = 300_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Luck {
    BestPossible,
    WorstPossible,
    /// It beats this percentage of rolls.
    BetterThan(u8),
    WorseThan(u8),
}

impl Luck {
    /// `None` if there is nothing to say, or if finding out would take long.
    pub(crate) fn of(notation: &Notation, roll: &Roll, limits: &Limits) -> Option<Self> {
        let mut limits = limits.clone();
        limits.odds_steps = STEPS;
        let odds = Odds::of(notation, &limits).ok()?;
        let is_constant = odds.min().is_some() && odds.min() == odds.max();
        let is_miss = matches!(roll.part.body, Body::Attack { .. }) && roll.total == 0;
        if is_constant || is_miss {
            return None;
        }
        let above = odds.chance(Condition::AtLeast(roll.total.checked_add(1)?));
        let below = odds.chance(Condition::AtMost(roll.total.checked_sub(1)?));
        let lower_is_better = matches!(roll.part.body, Body::Cthulhu { .. })
            || matches!(roll.part.test, Some(Condition::AtMost(_)));
        let (better, worse) = if lower_is_better {
            (below, above)
        } else {
            (above, below)
        };
        let percent = |share: f64| (share * 100.0 + 1e-9).floor().min(99.0) as u8;
        Some(if !better.possible {
            Self::BestPossible
        } else if !worse.possible {
            Self::WorstPossible
        } else if worse.value >= better.value {
            Self::BetterThan(percent(worse.value))
        } else {
            Self::WorseThan(percent(better.value))
        })
    }
}
