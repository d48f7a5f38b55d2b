//! Amounts that need not be whole, such as the 2.5 cubic metres of acid in a battery.

use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Sub};

use num_integer::Integer;
use serde::{Serialize, Serializer};
use tablewright_text::i18n::Text;
use tablewright_text::{rounded, whole_number};

use crate::Error;

/// The parts of one item. Five decimal places divide it, and so does every number up to 10.
const PARTS: u64 = 25_200_000;
const DECIMALS: usize = 5;

/// Its arithmetic stops at 0, and at a size that [`Self::ceil`] refuses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exact(u128);

impl Exact {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(PARTS as u128);

    pub fn ratio(count: u64, per: u64) -> Self {
        Self(u128::from(count) * u128::from(PARTS / per.clamp(1, PARTS)))
    }

    /// Reads folded digits: `1,000`, `2.5`, `2,5` or `1/3`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        if let Some(whole) = whole_number(text) {
            return Some(whole.into());
        }
        // `1½` folds into `11⁄2`.
        let fraction = text
            .split_once('/')
            .or_else(|| text.split_once('⁄').filter(|(count, _)| count.len() == 1));
        match fraction {
            Some((count, per)) => {
                Self::nearest(whole_number(count)? as f64 / whole_number(per)? as f64)
            }
            None => Self::nearest(text.replace(',', ".").parse().ok()?),
        }
    }

    pub(crate) fn nearest(number: f64) -> Option<Self> {
        let whole = Self::from(number as u64);
        (number.is_finite() && number >= 0.0)
            .then(|| whole + Self((number.fract() * PARTS as f64).round() as u128))
    }

    #[must_use]
    pub fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    pub fn floor(self) -> u64 {
        u64::try_from(self.0 / Self::ONE.0).unwrap_or(u64::MAX)
    }

    pub(crate) fn ceil(self) -> Result<u64, Error> {
        self.batches_of(Self::ONE)
    }

    /// How many whole batches of that size give at least this much.
    pub(crate) fn batches_of(self, batch: Self) -> Result<u64, Error> {
        u64::try_from(self.0.div_ceil(batch.0.max(1))).map_err(|_| Error::Overflow)
    }

    /// The least number that makes all of these whole when they are multiplied by it.
    pub(crate) fn denominator(amounts: impl Iterator<Item = Self>) -> u64 {
        PARTS / amounts.fold(Self::ONE.0, |divisor, amount| divisor.gcd(&amount.0)) as u64
    }

    fn is_whole(self) -> bool {
        self.0.is_multiple_of(Self::ONE.0)
    }

    fn approximately(self) -> f64 {
        self.0 as f64 / PARTS as f64
    }
}

impl From<u64> for Exact {
    fn from(count: u64) -> Self {
        Self::ONE.times(count)
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Exact {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Exact {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Exact> for Text {
    fn from(amount: Exact) -> Self {
        if amount.is_whole() {
            amount.floor().into()
        } else {
            Self::decimal(amount.approximately(), DECIMALS)
        }
    }
}

/// It displays as it reads back: as a fraction, where decimals would be rounded or pass for thousands.
impl Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimal = rounded(self.approximately(), DECIMALS);
        if Self::read(&decimal) == Some(*self) {
            return f.write_str(&decimal);
        }
        let per = Self::denominator([*self].into_iter());
        write!(f, "{}/{per}", self.times(per).floor())
    }
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            serializer.serialize_u64(self.floor())
        } else {
            serializer.serialize_f64(self.approximately())
        }
    }
}
