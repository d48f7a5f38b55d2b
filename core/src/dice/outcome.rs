//! The named results of game systems.

use crate::i18n::{Language, Text, msg};

/// A named result in a game system, such as a weak hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome(&'static str);

impl Outcome {
    pub const CRITICAL_FAILURE: Self = Self("critical_failure");
    pub const RAISE: Self = Self("raise");
    pub const GLITCH: Self = Self("glitch");
    pub const CRITICAL_GLITCH: Self = Self("critical_glitch");

    // Each game's outcomes, from the worst.
    pub const ATTACK: [Self; 3] = [Self("miss"), Self("hit"), Self("critical")];
    pub const APOCALYPSE: [Self; 3] = [Self("miss"), Self("weak_hit"), Self("strong_hit")];
    pub const BLADES: [Self; 4] = [Self("failure"), Self("partial_success"), Self("success"), Self("critical")];
    pub const SAVAGE: [Self; 4] = [Self::CRITICAL_FAILURE, Self("failure"), Self("success"), Self::RAISE];
    pub const SHADOWRUN: [Self; 4] = [Self::CRITICAL_GLITCH, Self("no_hits"), Self::GLITCH, Self("hits")];
    pub const CTHULHU: [Self; 6] = [
        Self("fumble"),
        Self("failure"),
        Self("regular_success"),
        Self("hard_success"),
        Self("extreme_success"),
        Self("critical"),
    ];
    pub const FATE: [Self; 11] = [
        Self("terrible"),
        Self("poor"),
        Self("mediocre"),
        Self("average"),
        Self("fair"),
        Self("good"),
        Self("great"),
        Self("superb"),
        Self("fantastic"),
        Self("epic"),
        Self("legendary"),
    ];

    /// What JSON results and the catalogue call it.
    pub fn id(self) -> &'static str {
        self.0
    }

    pub fn name(self) -> Text {
        msg!("dice-outcome"[self.0])
    }

    /// The name that the public API gives.
    pub fn english_name(self) -> &'static str {
        Language::ENGLISH.constant(&self.name())
    }
}
