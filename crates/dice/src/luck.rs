//! How a roll compares with all that were possible.

use tablewright_text::Limits;

use super::notation::Notation;
use super::odds::Odds;
use super::roll::Roll;
use super::syntax::{Condition, Die, Expr, Operator};

/// As much work as a brief run may spend on it.
const STEPS: u64 = 300_000;
/// With fewer totals than this, the total says all that there is to say.
const FEWEST_TOTALS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    BestPossible,
    WorstPossible,
    /// It beats this percentage of rolls.
    BetterThan(u8),
    WorseThan(u8),
}

impl Luck {
    /// `None` unless higher is better and the spread means something, or if finding out would take
    /// long. A game's outcome says how it went.
    pub fn of(notation: &Notation, roll: &Roll, limits: &Limits) -> Option<Self> {
        let wants_high = matches!(roll.part.test, None | Some(Condition::AtLeast(_)));
        if !wants_high || may_pick_from_table(roll.part.plain()?) {
            return None;
        }
        let mut limits = limits.clone();
        limits.odds_steps = STEPS;
        let odds = Odds::of(notation, &limits).ok()?;
        if odds.distribution().len() < FEWEST_TOTALS {
            return None;
        }
        let better = odds.chance(Condition::AtLeast(roll.total.checked_add(1)?));
        let worse = odds.chance(Condition::AtMost(roll.total.checked_sub(1)?));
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

/// One bare die, percentile dice, dice read as digits, or faces of the roller's own.
fn may_pick_from_table(expr: &Expr) -> bool {
    let pools = expr.pools();
    let is_one_die = expr
        .lone_pool()
        .is_some_and(|pool| pool.count == 1 && pool.is_bare());
    let reads_digits =
        expr.is_sum() && expr.uses(Operator::Multiply) && pools.iter().all(|pool| pool.count == 1);
    is_one_die
        || reads_digits
        || pools
            .iter()
            .any(|pool| pool.die == Die::sided(100) || pool.die.faces.is_some())
}
