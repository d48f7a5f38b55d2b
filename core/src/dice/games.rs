//! The rules of the game systems, which rolls and odds share.
//!
//! Each gives an index into the game's outcomes.

use super::bounds::Bounds;
use super::syntax::{Body, Condition, Die, End, Expr, Modifier, Pool, Tally};

/// Savage Worlds' usual target, which is also the margin for each raise.
pub(super) const SAVAGE_STEP: i64 = 4;
const D6: Die = Die::sided(6);

pub(super) fn attack(natural: i64, to_hit: i64, armour: Option<i64>) -> usize {
    match natural {
        20 => 2,
        1 => 0,
        _ => usize::from(armour.is_none_or(|armour| to_hit >= armour)),
    }
}

pub(super) fn apocalypse(total: i64) -> usize {
    usize::from(total >= 7) + usize::from(total >= 10)
}

pub(super) fn fate(total: i64) -> usize {
    (total.clamp(-2, 8) + 2) as usize
}

pub(super) fn blades(highest: i64, sixes: usize) -> usize {
    usize::from(highest >= 4) + usize::from(highest == 6) + usize::from(sixes >= 2)
}

pub(super) fn savage(better_die: i64, total: i64, target: i64) -> usize {
    if better_die == 1 {
        0
    } else {
        1 + usize::from(total >= target) + usize::from(total >= target + SAVAGE_STEP)
    }
}

pub(super) fn savage_target(test: Option<Condition>) -> i64 {
    match test {
        Some(Condition::AtLeast(target)) => target,
        _ => SAVAGE_STEP,
    }
}

pub(super) fn shadowrun(dice: i64, ones: i64, any_hit: bool) -> usize {
    match (ones * 2 > dice, any_hit) {
        (true, false) => 0,
        (false, false) => 1,
        (true, true) => 2,
        (false, true) => 3,
    }
}

/// A tens die and a units die, each from 0 to 9.
pub(super) fn percentile(tens: i64, units: i64) -> i64 {
    if tens == 0 && units == 0 {
        100
    } else {
        tens * 10 + units
    }
}

/// Which reading counts, given bonus dice or, when negative, penalty dice.
pub(super) fn cthulhu_keeps(extra: i64) -> End {
    if extra > 0 { End::Lowest } else { End::Highest }
}

pub(super) fn cthulhu(total: i64, skill: i64) -> usize {
    match total {
        1 => 5,
        100 => 0,
        96.. if skill < 50 => 0,
        _ => {
            1 + [skill, skill / 2, skill / 5]
                .iter()
                .filter(|&&level| total <= level)
                .count()
        }
    }
}

impl Body {
    /// The dice that the game itself rolls, before any bonus.
    pub(super) fn own_dice(&self) -> Expr {
        let with = |count, die, modifier| {
            Expr::Pool(Pool {
                modifiers: vec![modifier],
                ..Pool::plain(count, die)
            })
        };
        let exploding = |sides| {
            with(
                1,
                Die::sided(sides),
                Modifier::Explode(Condition::Equal(sides)),
            )
        };
        match *self {
            Self::Plain(ref expr) => expr.clone(),
            Self::Attack {
                edge: Some(end), ..
            } => with(2, Die::sided(20), Modifier::Keep(end, 1)),
            Self::Attack { .. } => Expr::Pool(Pool::plain(1, Die::sided(20))),
            Self::Apocalypse(_) => Expr::Pool(Pool::plain(2, D6)),
            Self::Fate(_) => Expr::Pool(Pool::plain(4, Die::FATE)),
            Self::Savage { sides, .. } => {
                Expr::Extreme(End::Highest, vec![exploding(sides), exploding(6)])
            }
            Self::Blades(0) => with(2, D6, Modifier::Keep(End::Lowest, 1)),
            Self::Blades(dice) => with(dice, D6, Modifier::Keep(End::Highest, 1)),
            Self::Shadowrun(dice) => Expr::Pool(Pool {
                tally: Some(Tally {
                    success: Condition::AtLeast(5),
                    failure: None,
                }),
                ..Pool::plain(dice, D6)
            }),
            Self::Cthulhu { .. } => Expr::Pool(Pool::plain(1, Die::sided(100))),
        }
    }

    /// The game's dice with their bonus. For an attack, this is the roll to hit.
    pub(super) fn expression(&self) -> Expr {
        match self {
            Self::Attack { bonus, .. }
            | Self::Apocalypse(bonus)
            | Self::Fate(bonus)
            | Self::Savage { bonus, .. } => bonus.added_to(self.own_dice()),
            _ => self.own_dice(),
        }
    }
}

/// Damage is never negative.
pub(super) fn damage(dice: &Expr, critical: bool) -> Expr {
    let dice = if critical {
        dice.with_dice_doubled()
    } else {
        dice.clone()
    };
    match Bounds::of(&dice) {
        Ok(bounds) if bounds.guarantees(Condition::AtLeast(0)) => dice,
        _ => Expr::Extreme(End::Highest, vec![dice, Expr::Number(0)]),
    }
}
