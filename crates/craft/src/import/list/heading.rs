//! What a column's heading says that it holds.

use tablewright_text::{clip, fold};

use crate::Pack;
use crate::amount::Word;
use crate::import::role::Role;

const LONGEST_HEADING: usize = 60;

#[derive(Debug, Clone)]
pub(super) struct Column {
    pub index: usize,
    pub heading: String,
    pub role: Option<Role>,
    /// The size of the unit that it counts in, if it names one.
    pub stacks: Option<u64>,
    /// Every word of the heading is known.
    pub is_clear: bool,
}

/// The size in stacks of the unit that the text names.
pub(super) fn unit_size(pack: &Pack, text: &str) -> Option<u64> {
    // One letter is an abbreviation only straight after a number.
    let word = Word::of(text).filter(|_| text.len() > 1)?;
    pack.game.units.stacks_in(word.unit()?)
}

/// Whether the text speaks of stacks or the like. A chest is more often an item.
pub(super) fn mentions_unit(pack: &Pack, text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| {
        unit_size(pack, word).is_some() && Word::of(word).is_some_and(|word| !word.is_also_item())
    })
}

impl Column {
    pub(super) fn new(pack: &Pack, index: usize, heading: &str) -> Self {
        let heading = clip(&heading.replace('\n', " "), LONGEST_HEADING);
        let folded = fold(&heading).replace("(s)", "");
        let words: Vec<&str> = folded
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect();
        let mut column = Self {
            index,
            heading: heading.clone(),
            role: None,
            stacks: None,
            is_clear: true,
        };
        let mut rest = &words[..];
        while !rest.is_empty() {
            let known = (1..=rest.len().min(2))
                .rev()
                .find(|&length| column.take(pack, &rest[..length].join(" ")));
            column.is_clear &= known.is_some();
            rest = &rest[known.unwrap_or(1)..];
        }
        // "Stacks" holds amounts, but "Stack size" does not.
        if column.stacks.is_some()
            && column.is_clear
            && column.role.is_none_or(|role| role > Role::Amount)
        {
            column.role = Some(Role::Amount);
        }
        if folded == "+" {
            column.role = Some(Role::Loose);
        }
        // "Amount (x64)" may count stacks, or have been multiplied already.
        column.is_clear &=
            column.stacks.is_some() || !folded.contains(&pack.game.usual_stack.max(2).to_string());
        if column.role == Some(Role::Sum) {
            column.role = Some(Role::Total);
        }
        column
    }

    pub(super) fn is(&self, role: Role) -> bool {
        self.is_clear && self.role == Some(role)
    }

    /// Whether people should be told if it is not read.
    pub(super) fn may_matter(&self) -> bool {
        !self.is_clear || matches!(self.role, Some(Role::Total | Role::Amount | Role::Loose))
    }

    pub(super) fn holds_amounts(&self) -> bool {
        matches!(self.role, Some(Role::Total | Role::Amount | Role::Missing))
    }

    /// Takes in a phrase of the heading, if it is known.
    fn take(&mut self, pack: &Pack, phrase: &str) -> bool {
        if let Some(size) = unit_size(pack, phrase) {
            self.stacks.get_or_insert(size);
        } else if let Some(role) = Role::of(phrase) {
            self.role = Some(self.role.map_or(role, |other| other.min(role)));
        } else {
            return false;
        }
        true
    }
}
