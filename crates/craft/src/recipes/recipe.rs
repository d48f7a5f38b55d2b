//! One way to make an item.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::item::Amounts;
use crate::{Exact, Item, Station};

/// One of an item's recipes, and which alternatives to put in its slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecipeChoice {
    /// An index into the item's recipes.
    pub recipe: usize,
    pub preferred: Vec<Item>,
}

impl RecipeChoice {
    /// The recipe with each slot's default.
    pub fn plain(recipe: usize) -> Self {
        Self {
            recipe,
            preferred: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    pub result: Item,
    pub makes: u64,
    pub station: Station,
    pub slots: Vec<Slot>,
    /// What else it gives.
    pub by_products: Amounts,
    /// All of its amounts are to be divided by this, which is 1 unless some are fractions.
    pub per: u64,
    /// It came from a server's pack.
    pub is_added: bool,
    /// What a station of the kind [`Station::Other`] is called.
    pub place: Option<Arc<str>>,
    /// Its rows between slashes, as in `aaa/.b./.b.`. A letter is the slot at that place in the
    /// alphabet, and `*` is the item that is copied.
    pub shape: Option<Arc<str>>,
    /// It also takes one of its own result, and gives that back. `makes` is the gain.
    pub is_copy: bool,
}

/// One ingredient of a recipe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub count: u64,
    /// Any of these will do, and the first is the default. Never empty.
    pub options: Vec<Item>,
}

impl Slot {
    /// The first of `preferred` that fits, or else the default.
    pub fn pick(&self, preferred: &[Item]) -> Item {
        preferred
            .iter()
            .copied()
            .find(|item| self.options.contains(item))
            .unwrap_or(self.options[0])
    }
}

impl Recipe {
    pub fn new(result: Item, makes: u64, station: Station, slots: Vec<Slot>) -> Self {
        Self {
            result,
            makes,
            station,
            slots,
            by_products: Amounts::new(),
            per: 1,
            is_added: false,
            place: None,
            shape: None,
            is_copy: false,
        }
    }

    /// One of its amounts, for one craft.
    pub fn exactly(&self, count: u64) -> Exact {
        Exact::ratio(count, self.per)
    }

    /// The same recipe, as a way to get each of its by-products.
    pub(super) fn for_by_products(&self) -> impl Iterator<Item = Self> {
        (0..self.by_products.len())
            .filter(|_| !self.is_copy)
            .map(|index| {
                let mut recipe = self.clone();
                (recipe.result, recipe.makes) =
                    std::mem::replace(&mut recipe.by_products[index], (self.result, self.makes));
                recipe
            })
    }

    /// Turns a recipe that takes one of its result and makes more into a copy.
    pub(super) fn settle_copying(&mut self) {
        let is_original = |slot: &Slot| slot.count == 1 && slot.options == [self.result];
        let Some(index) = self
            .slots
            .iter()
            .position(is_original)
            .filter(|_| self.makes > 1 && self.per == 1)
        else {
            return;
        };
        self.slots.remove(index);
        self.makes -= 1;
        self.is_copy = true;
        let original = b'a' + index as u8;
        let relettered = |letter: u8| match letter.cmp(&original) {
            Ordering::Less => char::from(letter),
            Ordering::Equal => '*',
            Ordering::Greater => char::from(letter - 1),
        };
        self.shape = self
            .shape
            .as_ref()
            .map(|shape| shape.bytes().map(relettered).collect::<String>().into());
    }
    pub(crate) fn default_inputs(&self) -> impl Iterator<Item = Item> {
        self.slots.iter().map(|slot| slot.pick(&[]))
    }

    /// Whether the other's slots take this one's default ingredients, at the same station.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        self.station == other.station
            && self.place == other.place
            && self.slots.len() == other.slots.len()
            && self
                .default_inputs()
                .all(|item| other.slots.iter().any(|slot| slot.options.contains(&item)))
    }
}
