//! The ways to mark thousands and decimals.

use std::fmt::Display;

use serde::Deserialize;

use crate::grouped;

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) enum Digits {
    #[default]
    #[serde(rename = "1,234.5")]
    Commas,
    #[serde(rename = "1.234,5")]
    Points,
    #[serde(rename = "1 234,5")]
    Spaces,
}

impl Digits {
    pub(super) fn write(self, number: impl Display) -> String {
        let english = grouped(number);
        let thousands = match self {
            Self::Commas => return english,
            Self::Points => '.',
            // It does not break, and reads back as a plain space.
            Self::Spaces => '\u{202f}',
        };
        let mark = |c| match c {
            ',' => thousands,
            '.' => ',',
            other => other,
        };
        english.chars().map(mark).collect()
    }
}
