//! The named results of game systems.

use crate::i18n::{Language, Text, msg};

/// A named result in a game system, such as a weak hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcome(&'static str);

impl Outcome {
    pub(crate) const CRITICAL_FAILURE: Self = Self("critical_failure");
    pub(crate) const RAISE: Self = Self("raise");
    pub(crate) const GLITCH: Self = Self("glitch");
    pub(crate) const CRITICAL_GLITCH: Self = Self("critical_glitch");

    // Each game's outcomes, from the worst.
    pub(crate) const ATTACK: [Self; 3] = [Self("miss"), Self("hit"), Self("critical")];
    pub(crate) const APOCALYPSE: [Self; 3] = [Self("miss"), Self("weak_hit"), Self("strong_hit")];
    pub(crate) const BLADES: [Self; 4] = [
        Self("failure"),
        Self("partial_success"),
        Self("success"),
        Self("critical"),
    ];
    pub(crate) const SAVAGE: [Self; 4] = [
        Self::CRITICAL_FAILURE,
        Self("failure"),
        Self("success"),
        Self::RAISE,
    ];
    pub(crate) const SHADOWRUN: [Self; 4] = [
        Self::CRITICAL_GLITCH,
        Self("no_hits"),
        Self::GLITCH,
        Self("hits"),
    ];
    pub(crate) const CTHULHU: [Self; 6] = [
        Self("fumble"),
        Self("failure"),
        Self("regular_success"),
        Self("hard_success"),
        Self("extreme_success"),
        Self("critical"),
    ];
    pub(crate) const FATE: [Self; 11] = [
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
    pub(crate) fn id(self) -> &'static str {
        self.0
    }

    pub(crate) fn name(self) -> Text {
        msg!("dice-outcome"[self.0])
    }

    /// The name that the public API gives.
    pub(crate) fn english_name(self) -> &'static str {
        Language::ENGLISH.constant(&self.name())
    }
}
