//! One way to make an item.

use crate::craft::{Item, Station};

/// One of an item's recipes, and which alternatives to put in its slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RecipeChoice {
    /// An index into the item's recipes.
    pub recipe: usize,
    pub preferred: Vec<Item>,
}

impl RecipeChoice {
    /// The recipe with each slot's default.
    pub(crate) fn plain(recipe: usize) -> Self {
        Self {
            recipe,
            preferred: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub result: Item,
    pub makes: u64,
    pub station: Station,
    pub slots: Vec<Slot>,
    /// It came from a server's pack.
    pub is_added: bool,
}

/// One ingredient of a recipe.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Slot {
    pub count: u64,
    /// Any of these will do, and the first is the default. Never empty.
    pub options: Vec<Item>,
}

impl Slot {
    /// The first of `preferred` that fits, or else the default.
    pub(crate) fn pick(&self, preferred: &[Item]) -> Item {
        preferred
            .iter()
            .copied()
            .find(|item| self.options.contains(item))
            .unwrap_or(self.options[0])
    }
}

impl Recipe {
    pub(crate) fn default_inputs(&self) -> impl Iterator<Item = Item> {
        self.slots.iter().map(|slot| slot.pick(&[]))
    }

    /// Whether the other's slots take this one's default ingredients, at the same station.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        self.station == other.station
            && self.slots.len() == other.slots.len()
            && self
                .default_inputs()
                .all(|item| other.slots.iter().any(|slot| slot.options.contains(&item)))
    }
}
