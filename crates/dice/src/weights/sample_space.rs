//! How many equally likely outcomes a roll has: the denominator of all its chances.

use crate::syntax::{Expr, Modifier, Pool};

/// The number of outcomes, as powers to be multiplied. There is none for a roll that can go on
/// without end.
#[derive(Debug, Clone)]
pub(crate) struct SampleSpace(Option<Vec<(i64, i64)>>);

impl SampleSpace {
    pub(crate) fn of_dice(sides: i64, count: i64) -> Self {
        Self(Some(vec![(sides, count)]))
    }

    pub(crate) fn of(expr: &Expr) -> Self {
        let pools = expr.pools().into_iter();
        pools.fold(Self::of_dice(1, 0), |space, pool| {
            space.and(&Self::of_pool(pool))
        })
    }

    pub(crate) fn of_pool(pool: &Pool) -> Self {
        Self(factors(pool))
    }

    /// The outcomes of both rolls together.
    pub(crate) fn and(self, other: &Self) -> Self {
        Self(
            self.0
                .zip(other.0.as_ref())
                .map(|(ours, theirs)| [&ours[..], theirs].concat()),
        )
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn count(&self) -> Option<u128> {
        let power = |&(base, exponent): &(i64, i64)| {
            if base == 1 {
                Some(1)
            } else {
                u128::from(base.unsigned_abs()).checked_pow(exponent.try_into().ok()?)
            }
        };
        self.0
            .as_ref()?
            .iter()
            .try_fold(1u128, |product, factor| product.checked_mul(power(factor)?))
    }

    /// How many digits the number has, which is infinite for an endless roll.
    pub(crate) fn decimal_digits(&self) -> f64 {
        self.0.as_ref().map_or(f64::INFINITY, |factors| {
            factors
                .iter()
                .map(|&(base, exponent)| (base as f64).log10() * exponent as f64)
                .sum()
        })
    }

    /// Whether every possible total is sure to keep a weight above zero in an `f64`.
    pub(crate) fn all_visible(&self) -> bool {
        self.decimal_digits() < 300.0
    }
}

fn factors(pool: &Pool) -> Option<Vec<(i64, i64)>> {
    let sides = pool.die.sides();
    let mut dice = pool.count;
    let mut factors = vec![(sides, dice)];
    for (index, &modifier) in pool.modifiers.iter().enumerate() {
        match modifier {
            Modifier::RerollUntil(when) if index == 0 => {
                factors[0].0 = sides - pool.die.meeting(when)
            }
            Modifier::RerollUntil(when) => factors.push((sides - pool.die.meeting(when), dice)),
            Modifier::RerollOnce(_) => factors.push((sides, dice)),
            _ if modifier.explodes() => {
                factors.push((sides, dice));
                dice *= 2;
            }
            _ => {
                dice = modifier
                    .window(dice)
                    .map_or(dice, |kept| kept.end - kept.start)
            }
        }
    }
    (!pool.is_endless()).then_some(factors)
}
