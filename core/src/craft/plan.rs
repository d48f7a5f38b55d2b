//! What to make, and the plan that makes it.

use super::planner::Planner;
use super::recipe::Station;
use super::{Error, Item, Pack, RecipeChoice};

/// One coal smelts this many items, in any kind of furnace.
const SMELTS_PER_COAL: u64 = 8;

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
        Self { targets: targets.into_iter().collect(), ..Self::default() }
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

/// The amount of an item in a list, or 0.
pub fn amount_of(items: &[(Item, u64)], item: Item) -> u64 {
    items.iter().find(|(other, _)| *other == item).map_or(0, |&(_, count)| count)
}

impl Plan {
    /// How many items go through a furnace of any kind.
    pub fn smelts(&self) -> u64 {
        self.steps
            .iter()
            .filter(|step| step.station.smelting_seconds().is_some())
            .fold(0, |sum, step| sum.saturating_add(step.crafts))
    }

    /// The coal to burn, which is not among the raw items.
    pub fn coal(&self) -> u64 {
        self.smelts().div_ceil(SMELTS_PER_COAL)
    }

    /// How long the smelting takes, one item at a time.
    pub fn smelting_seconds(&self) -> u64 {
        self.steps.iter().fold(0, |sum, step| {
            sum.saturating_add(step.crafts.saturating_mul(step.station.smelting_seconds().unwrap_or(0)))
        })
    }

    /// How many of an item are still to be gathered or made, after its stock.
    pub(crate) fn shortfall(&self, item: Item) -> u64 {
        self.steps
            .iter()
            .filter(|step| step.item == item)
            .fold(amount_of(&self.raw, item), |sum, step| sum.saturating_add(step.needed))
    }
}

impl Pack {
    /// Plans an order.
    ///
    /// # Errors
    /// If its choices of recipe loop, or an amount overflows.
    pub fn plan(&self, order: &Order) -> Result<Plan, Error> {
        Planner::new(self, order).plan_with_stock()
    }

    /// The most of the order's only target that takes nothing more than `plan` does.
    pub(crate) fn most_for_same_cost(&self, order: &Order, plan: &Plan) -> Option<u64> {
        let [(item, asked)] = order.targets[..] else { return None };
        let costs_the_same = |amount: u64| {
            self.plan(&Order { targets: vec![(item, amount)], ..order.clone() })
                .is_ok_and(|other| other.raw == plan.raw && other.stock_used == plan.stock_used)
        };
        let (mut most, mut stride) = (asked, u64::from(!plan.leftovers.is_empty()));
        let mut growing = true;
        while stride > 0 {
            let larger = most.checked_add(stride).filter(|&amount| costs_the_same(amount));
            growing &= larger.is_some();
            most = larger.unwrap_or(most);
            stride = if growing { stride.saturating_mul(2) } else { stride / 2 };
        }
        (most > asked).then_some(most)
    }

    /// What would not need gathering if the order used the stonecutter.
    pub(crate) fn stonecutter_saving(&self, order: &Order, plan: &Plan) -> Vec<(Item, u64)> {
        let could_help = !order.stonecutter && plan.steps.iter().any(|step| self.entry(step.item).cut.is_some());
        let Some(Ok(cut)) = could_help.then(|| self.plan(&Order { stonecutter: true, ..order.clone() })) else {
            return Vec::new();
        };
        plan.raw
            .iter()
            .map(|&(item, count)| (item, count.saturating_sub(amount_of(&cut.raw, item))))
            .filter(|&(_, saved)| saved > 0)
            .collect()
    }
}
