//! Why a project cannot do what was asked.

use crate::item::{Amounts, Counts};
use crate::{Error, Item};

/// An item that the pack may no longer know is given by its id.
#[derive(Debug, PartialEq, Eq)]
pub enum ProjectError {
    NotATarget(String),
    NotInPlan(Item),
    NoMoreNeeded(Item),
    AllClaimed(Item),
    ClaimTooLarge {
        item: Item,
        unclaimed: u64,
    },
    NotClaimed(String),
    NoUseFor(String),
    AmountMissing(String),
    NotInStock {
        id: String,
        held: u64,
    },
    NoStepMakes(Item),
    ListTooLong {
        most: usize,
    },
    /// The stock makes only `possible` of the item.
    TooLittleStock {
        item: Item,
        possible: u64,
        lacking: Amounts,
    },
    /// This much of what an entry added to the stock is gone.
    UsedSince(Counts),
    /// A later entry has changed the same targets or settings.
    ChangedSince,
    AlreadyUndone(u64),
    Plan(Error),
}

impl From<Error> for ProjectError {
    fn from(error: Error) -> Self {
        Self::Plan(error)
    }
}
