//! Why a project cannot do what was asked.

use crate::craft::item::Counts;
use crate::craft::{Error, Item};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ProjectError {
    NotATarget(Item),
    NotInPlan(Item),
    NoMoreNeeded(Item),
    AllClaimed(Item),
    ClaimTooLarge {
        item: Item,
        unclaimed: u64,
    },
    NotClaimed(Item),
    NoUseFor(Item),
    AmountMissing(Item),
    NoStepMakes(Item),
    ListTooLong {
        most: usize,
    },
    /// The stock of `inputs` makes only `possible` of the item.
    TooLittleStock {
        item: Item,
        inputs: Vec<Item>,
        possible: u64,
    },
    /// Some of what an entry added to the stock has been used since.
    UsedSince(Counts),
    Plan(Error),
}

impl From<Error> for ProjectError {
    fn from(error: Error) -> Self {
        Self::Plan(error)
    }
}
