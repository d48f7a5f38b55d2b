//! How many equally likely outcomes a roll has: the denominator of all its chances.

use crate::dice::games;
use crate::dice::syntax::{Body, Expr, Modifier, Pool};

/// The number as powers to be multiplied. There is none for a roll that can go on without end.
#[derive(Debug, Clone)]
pub struct Outcomes(Option<Vec<(i64, i64)>>);

impl Outcomes {
    pub fn of(body: &Body) -> Self {
        match body {
            Body::Cthulhu { extra, .. } => Self(Some(vec![(10, 2 + extra.abs())])),
            // A critical hit's dice include an ordinary hit's.
            Body::Attack { damage, .. } => Self::of_all([body.expression(), games::damage(damage, true)]),
            _ => Self::of_all([body.expression()]),
        }
    }

    pub fn of_all(exprs: impl IntoIterator<Item = Expr>) -> Self {
        let pools: Vec<Pool> = exprs
            .into_iter()
            .flat_map(|mut expr| expr.pools_mut().into_iter().map(|pool| pool.clone()).collect::<Vec<_>>())
            .collect();
        Self(pools.iter().map(factors).collect::<Option<Vec<_>>>().map(|factors| factors.concat()))
    }

    pub fn are_endless(&self) -> bool {
        self.0.is_none()
    }

    pub fn count(&self) -> Option<u128> {
        let power = |&(base, exponent): &(i64, i64)| {
            if base == 1 { Some(1) } else { u128::from(base.unsigned_abs()).checked_pow(exponent.try_into().ok()?) }
        };
        self.0.as_ref()?.iter().try_fold(1u128, |product, factor| product.checked_mul(power(factor)?))
    }

    /// Infinite if there is no end to them.
    pub fn decimal_digits(&self) -> f64 {
        self.0.as_ref().map_or(f64::INFINITY, |factors| {
            factors.iter().map(|&(base, exponent)| (base as f64).log10() * exponent as f64).sum()
        })
    }

    /// Whether every possible total is sure to keep a weight above zero in an `f64`.
    pub fn all_visible(&self) -> bool {
        self.decimal_digits() < 300.0
    }
}

fn factors(pool: &Pool) -> Option<Vec<(i64, i64)>> {
    let (sides, mut dice) = (pool.die.sides(), pool.count);
    let mut factors = vec![(sides, dice)];
    for (index, &modifier) in pool.modifiers.iter().enumerate() {
        match modifier {
            Modifier::RerollUntil(when) if index == 0 => factors[0].0 = sides - pool.die.meeting(when),
            Modifier::RerollUntil(when) => factors.push((sides - pool.die.meeting(when), dice)),
            Modifier::RerollOnce(_) => factors.push((sides, dice)),
            _ if modifier.explodes() => {
                factors.push((sides, dice));
                dice *= 2;
            }
            _ => dice = modifier.window(dice).map_or(dice, |kept| kept.end - kept.start),
        }
    }
    (!pool.is_endless()).then_some(factors)
}
