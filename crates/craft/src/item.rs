//! Items, and amounts of them.

use std::collections::{BTreeMap, HashMap};

use super::Error;
use crate::Exact;

/// An item of one [`Pack`](super::Pack). It means nothing to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(pub(super) u32);

impl Item {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Items with their amounts, in an order that matters.
pub type Amounts = Vec<(Item, u64)>;

/// Amounts by item id, which mean the same under any pack. An item that is not listed counts as 0.
pub type Counts = BTreeMap<String, u64>;

/// The same with fractions.
pub type ExactCounts = BTreeMap<String, Exact>;

/// How many of the item there are; 0 if it is not listed.
pub fn amount_of(amounts: &[(Item, u64)], item: Item) -> u64 {
    amounts
        .iter()
        .find(|(other, _)| *other == item)
        .map_or(0, |&(_, count)| count)
}

/// Adds to an item's amount, listing it at the end if it is new.
pub(crate) fn add_amount(amounts: &mut Amounts, item: Item, amount: u64) -> Result<(), Error> {
    match amounts.iter_mut().find(|(other, _)| *other == item) {
        Some((_, total)) => *total = total.checked_add(amount).ok_or(Error::Overflow)?,
        None if amount > 0 => amounts.push((item, amount)),
        None => {}
    }
    Ok(())
}

/// Amounts to look up and draw on, in no order.
#[derive(Default)]
pub(crate) struct Inventory(HashMap<Item, u64>);

impl Inventory {
    pub(crate) fn of(amounts: &[(Item, u64)]) -> Result<Self, Error> {
        let mut inventory = Self(HashMap::with_capacity(amounts.len()));
        inventory.add_all(amounts)?;
        Ok(inventory)
    }

    pub(crate) fn count(&self, item: Item) -> u64 {
        self.0.get(&item).copied().unwrap_or(0)
    }

    /// Whether the item was ever added, even if none is left.
    pub(crate) fn lists(&self, item: Item) -> bool {
        self.0.contains_key(&item)
    }

    pub(crate) fn add_all(&mut self, amounts: &[(Item, u64)]) -> Result<(), Error> {
        for &(item, amount) in amounts {
            let total = self.0.entry(item).or_default();
            *total = total.checked_add(amount).ok_or(Error::Overflow)?;
        }
        Ok(())
    }

    /// Takes up to `wanted`, and returns how many that was.
    pub(crate) fn take(&mut self, item: Item, wanted: u64) -> u64 {
        let Some(held) = self.0.get_mut(&item) else {
            return 0;
        };
        let taken = wanted.min(*held);
        *held -= taken;
        taken
    }
}
