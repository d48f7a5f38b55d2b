//! What to make, and the plan that makes it.

use std::collections::BTreeMap;

use crate::game::Game;
use crate::item::amount_of;
use crate::recipes::{Recipe, RecipeChoice};
use crate::{Exact, Item, Pack, Station};

/// What to make, and how.
#[derive(Debug, Clone, Default)]
pub struct Order {
    /// The items wanted.
    pub targets: Vec<(Item, u64)>,
    /// What is in the chests already.
    pub stock: Vec<(Item, u64)>,
    /// Use the stonecutter wherever it takes no more than crafting does.
    pub stonecutter: bool,
    /// Recipes other than the defaults. An item with none is gathered.
    pub choices: Vec<(Item, Option<RecipeChoice>)>,
    /// The wood to use where any will do, as the start of its items' ids.
    pub wood: Option<String>,
    /// What the furnaces burn, if it is not the usual fuel.
    pub fuel: Option<Item>,
}

impl Order {
    /// An order that uses the default recipes, with no stock.
    pub fn of(targets: impl IntoIterator<Item = (Item, u64)>) -> Self {
        Self {
            targets: targets.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn choose(&mut self, item: Item, choice: Option<RecipeChoice>) {
        self.choices.retain(|(other, _)| *other != item);
        self.choices.push((item, choice));
    }
}

/// How to fill an [`Order`].
#[derive(Debug, Clone, Default)]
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
    /// What the steps and the order take of the by-products.
    pub reused: BTreeMap<Item, Exact>,
    /// What the steps only take out of storage blocks that are in the stock.
    pub(crate) unpacked: Vec<(Item, u64)>,
    pub(super) game: &'static Game,
}

/// Making one item by one recipe.
#[derive(Debug, Clone)]
pub struct Step {
    /// What is made.
    pub item: Item,
    /// Where.
    pub station: Station,
    /// How many the plan needs from this step.
    pub needed: u64,
    /// How many times the recipe is used.
    pub crafts: u64,
    /// How many that gives, rounded up.
    pub produced: u64,
    /// What all of the crafts take together, rounded up.
    pub inputs: Vec<(Item, u64)>,
    pub choice: RecipeChoice,
    /// The order's wood stands in one of its slots for any wood.
    pub takes_any_wood: bool,
}

impl Step {
    pub fn recipe<'a>(&self, pack: &'a Pack) -> &'a Recipe {
        &pack.data(self.item).recipes[self.choice.recipe]
    }

    /// What it makes, with any fraction.
    pub fn gives(&self, pack: &Pack) -> Exact {
        let recipe = self.recipe(pack);
        recipe.exactly(recipe.makes).times(self.crafts)
    }

    /// The whole items that it makes beyond the need.
    pub fn spare(&self, pack: &Pack) -> u64 {
        self.gives(pack).floor().saturating_sub(self.needed)
    }

    /// Its inputs, with any fractions.
    pub fn takes(&self, pack: &Pack) -> impl Iterator<Item = (Item, Exact)> {
        let recipe = self.recipe(pack);
        // Only a game's own recipes have fractions, and their slots have no alternatives.
        self.inputs.iter().map(move |&(item, count)| {
            let slot = recipe
                .slots
                .iter()
                .find(|slot| recipe.per > 1 && slot.options == [item]);
            (
                item,
                slot.map_or(count.into(), |slot| {
                    recipe.exactly(slot.count).times(self.crafts)
                }),
            )
        })
    }

    pub fn by_products(&self, pack: &Pack) -> impl Iterator<Item = (Item, Exact)> {
        let recipe = self.recipe(pack);
        recipe
            .by_products
            .iter()
            .map(|&(item, count)| (item, recipe.exactly(count).times(self.crafts)))
    }

    /// The name of a mod's or another game's station.
    pub fn place<'a>(&self, pack: &'a Pack) -> Option<&'a str> {
        self.recipe(pack).place.as_deref()
    }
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
        let fuels = &self.game.fuel;
        fuels.to_smelt(&fuels.usual, self.smelts()).unwrap_or(0)
    }

    /// How many times a brewing stand is run.
    pub fn brews(&self) -> u64 {
        let brewed = self
            .steps
            .iter()
            .filter(|step| step.station == Station::BrewingStand);
        brewed.fold(0, |sum, step| sum.saturating_add(step.crafts))
    }

    /// What the furnaces burn for it, if it smelts anything.
    pub fn furnace_fuel(&self, pack: &Pack, order: &Order) -> Option<(Item, u64)> {
        let fuel = order.fuel.or_else(|| pack.item(&self.game.fuel.usual))?;
        let count = self.game.fuel.to_smelt(pack.id(fuel), self.smelts())?;
        (count > 0).then_some((fuel, count))
    }

    /// What the brewing stand burns for it, if it brews anything.
    pub fn brewing_fuel(&self, pack: &Pack) -> Option<(Item, u64)> {
        let count = self.game.fuel.to_brew(self.brews());
        pack.item(&self.game.fuel.brewing)
            .zip((count > 0).then_some(count))
    }

    /// Both of those.
    pub fn fuels(&self, pack: &Pack, order: &Order) -> Vec<(Item, u64)> {
        self.furnace_fuel(pack, order)
            .into_iter()
            .chain(self.brewing_fuel(pack))
            .collect()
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

    /// Everything that it gathers or makes.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let made = self.steps.iter().map(|step| step.item);
        self.raw.iter().map(|&(item, _)| item).chain(made)
    }

    /// How many of an item are still to be gathered or made, after its stock.
    pub fn shortfall(&self, item: Item) -> u64 {
        self.steps
            .iter()
            .filter(|step| step.item == item)
            .fold(amount_of(&self.raw, item), |sum, step| {
                sum.saturating_add(step.needed)
            })
    }

    /// The same without those that are in the stock as storage blocks.
    pub(crate) fn lacking(&self, item: Item) -> u64 {
        self.shortfall(item) - amount_of(&self.unpacked, item)
    }
}
