//! The two kinds of number that distributions are computed in.

use std::ops::{Add, Mul};

/// A probability. No algorithm here subtracts one, which keeps the relative error of an `f64`
/// small.
pub(crate) trait Weight: Copy + PartialEq + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// Steps of the budget for one multiply-and-add.
    const COST: u64;

    fn whole(number: u64) -> Self;
    /// One divided by this, or zero if this is zero.
    fn reciprocal(self) -> Self;
    /// Small enough to drop from the endless tail of an explosion.
    fn is_negligible(self) -> bool;

    fn sum(weights: impl IntoIterator<Item = Self>) -> Self {
        weights.into_iter().fold(Self::ZERO, Add::add)
    }
}

/// A million such drops stay under the 1e-15 that explosions are allowed.
pub(crate) const NEGLIGIBLE: f64 = 1e-22;

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const COST: u64 = 1;

    fn whole(number: u64) -> Self {
        number as f64
    }

    fn reciprocal(self) -> Self {
        if self < f64::MIN_POSITIVE {
            0.0
        } else {
            self.recip()
        }
    }

    fn is_negligible(self) -> bool {
        self < NEGLIGIBLE
    }
}

const PRIME: u128 = (1 << 127) - 1;

/// A fraction modulo the prime 2^127 - 1. It is exact, divides like a real number and never
/// overflows, so the same algorithms give a chance's numerator without big integers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Residue(u128);

impl Residue {
    fn reduced(number: u128) -> Self {
        let folded = (number & PRIME) + (number >> 127);
        Self(if folded >= PRIME {
            folded - PRIME
        } else {
            folded
        })
    }

    /// The numerator over `denominator`. Up to three fit the residue, and `estimate` tells them
    /// apart.
    pub(crate) fn numerator(self, denominator: u128, estimate: f64) -> u128 {
        let least = (self * Self::reduced(denominator)).0;
        let distance = |numerator: &u128| (*numerator as f64 - estimate * denominator as f64).abs();
        let candidates =
            std::iter::successors(Some(least), |numerator| numerator.checked_add(PRIME));
        candidates
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(least)
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::reduced(self.0 + other.0)
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let halves = |number: u128| (number >> 64, number & u128::from(u64::MAX));
        let (a_high, a_low) = halves(self.0);
        let (b_high, b_low) = halves(other.0);
        let middle = a_high * b_low + a_low * b_high;
        let (low, carry) = (a_low * b_low).overflowing_add(middle << 64);
        let high = a_high * b_high + (middle >> 64) + u128::from(carry);
        // 2^128 is 2, modulo the prime.
        Self::reduced(low) + Self::reduced(high << 1)
    }
}

impl Weight for Residue {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);
    const COST: u64 = 16;

    fn whole(number: u64) -> Self {
        Self(number.into())
    }

    fn reciprocal(self) -> Self {
        // Fermat's little theorem.
        (0..127).rev().fold(Self::ONE, |power, bit| {
            if (PRIME - 2) >> bit & 1 == 1 {
                power * power * self
            } else {
                power * power
            }
        })
    }

    fn is_negligible(self) -> bool {
        self == Self::ZERO
    }
}
