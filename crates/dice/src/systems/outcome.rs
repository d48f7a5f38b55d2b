//! The named results of game systems.

use tablewright_text::i18n::{Text, msg};

use super::system::System;

/// A named result in a game system, such as a weak hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub system: &'static System,
    /// Its place among the system's outcomes, from the worst.
    pub index: usize,
}

impl Outcome {
    pub fn all_of(system: &'static System) -> impl DoubleEndedIterator<Item = Self> {
        (0..system.outcomes.len()).map(move |index| Self { system, index })
    }

    /// What JSON results and the catalogue call it.
    pub fn id(self) -> &'static str {
        &self.system.outcomes[self.index].0
    }

    pub fn name(self) -> Text {
        msg!("system-outcome"[self.id()])
    }

    /// The name for a stored id.
    pub fn name_of(id: &str) -> Option<Text> {
        System::all()
            .iter()
            .flat_map(Self::all_of)
            .find(|outcome| outcome.id() == id)
            .map(Self::name)
    }

    /// `None` in a game whose outcomes are only a ladder.
    pub fn is_success(self) -> Option<bool> {
        self.system.success.map(|first| self.index >= first)
    }
}
