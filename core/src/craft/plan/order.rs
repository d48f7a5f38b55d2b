//! What to make, and the plan that makes it.

use crate::craft::game::Game;
use crate::craft::item::amount_of;
use crate::craft::recipes::RecipeChoice;
use crate::craft::{Item, Station};

/// What to make, and how.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Order {
    /// The items wanted.
    pub targets: Vec<(Item, u64)>,
    /// What is in the chests already.
    pub stock: Vec<(Item, u64)>,
    /// Use the stonecutter wherever it takes no more than crafting does.
    pub stonecutter: bool,
    /// Recipes other than the defaults. An item with none is gathered.
    pub(crate) choices: Vec<(Item, Option<RecipeChoice>)>,
}

impl Order {
    /// An order that uses the default recipes, with no stock.
    pub fn of(targets: impl IntoIterator<Item = (Item, u64)>) -> Self {
        Self {
            targets: targets.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(crate) fn choose(&mut self, item: Item, choice: Option<RecipeChoice>) {
        self.choices.retain(|(other, _)| *other != item);
        self.choices.push((item, choice));
    }
}

/// How to fill an [`Order`].
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Plan {
    /// What to gather, the most first.
    pub raw: Vec<(Item, u64)>,
    /// What to make, in working order.
    pub steps: Vec<Step>,
    /// What is made beyond the need.
    pub leftovers: Vec<(Item, u64)>,
    /// What is taken from the stock.
    pub stock_used: Vec<(Item, u64)>,
    /// The containers that crafting gives back.
    pub returned: Vec<(Item, u64)>,
    pub(super) game: &'static Game,
}

/// Making one item by one recipe.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Step {
    /// What is made.
    pub item: Item,
    /// Where.
    pub station: Station,
    /// How many the plan needs from this step.
    pub needed: u64,
    /// How many times the recipe is used.
    pub crafts: u64,
    /// How many that gives.
    pub produced: u64,
    /// What all of the crafts take together.
    pub inputs: Vec<(Item, u64)>,
    pub(crate) choice: RecipeChoice,
    /// Oak stands in one of its slots for any wood.
    pub(crate) takes_any_wood: bool,
}

impl Plan {
    /// How many items go through a furnace of any kind.
    pub fn smelts(&self) -> u64 {
        self.steps
            .iter()
            .filter(|step| self.game.smelting_seconds(step.station).is_some())
            .fold(0, |sum, step| sum.saturating_add(step.crafts))
    }

    /// The coal to burn, which is not among the raw items.
    pub fn coal(&self) -> u64 {
        self.smelts().div_ceil(self.game.fuel.smelts)
    }

    /// How long the smelting takes, one item at a time.
    pub fn smelting_seconds(&self) -> u64 {
        self.steps.iter().fold(0, |sum, step| {
            sum.saturating_add(
                step.crafts
                    .saturating_mul(self.game.smelting_seconds(step.station).unwrap_or(0)),
            )
        })
    }

    /// How many of an item are still to be gathered or made, after its stock.
    pub(crate) fn shortfall(&self, item: Item) -> u64 {
        self.steps
            .iter()
            .filter(|step| step.item == item)
            .fold(amount_of(&self.raw, item), |sum, step| {
                sum.saturating_add(step.needed)
            })
    }
}
