//! Expands an order into steps, rounding each item up once, on the demand of all that use it.

use std::collections::HashMap;

use super::recipe::{Recipe, Station};
use super::{Error, Item, Pack, RecipeChoice};

/// What to make, and how.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Order {
    /// The items wanted.
    pub targets: Vec<(Item, u64)>,
    /// Recipes other than the defaults. An item with none is gathered.
    pub(crate) choices: Vec<(Item, Option<RecipeChoice>)>,
}

impl Order {
    /// An order that uses the default recipes.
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
            .filter(|step| step.station.smelting_seconds().is_some())
            .fold(0, |sum, step| sum.saturating_add(step.crafts))
    }
}

/// An order's recipes.
struct Planner<'a> {
    pack: &'a Pack,
    choices: HashMap<Item, Option<&'a RecipeChoice>>,
}

impl<'a> Planner<'a> {
    fn new(pack: &'a Pack, order: &'a Order) -> Self {
        Self { pack, choices: order.choices.iter().map(|(item, choice)| (*item, choice.as_ref())).collect() }
    }

    fn recipe(&self, item: Item) -> Option<(&'a Recipe, RecipeChoice)> {
        let choice =
            self.choices.get(&item).map_or_else(|| self.pack.default_choice(item), |choice| choice.cloned())?;
        Some((&self.pack.entry(item).recipes[choice.recipe], choice))
    }

    fn ingredients(&self, item: Item) -> Vec<Item> {
        self.recipe(item).map_or_else(Vec::new, |(recipe, choice)| {
            recipe.slots.iter().map(|slot| slot.pick(&choice.preferred)).collect()
        })
    }

    /// Every item that the targets need, each after its ingredients.
    fn working_order(&self, targets: impl Iterator<Item = Item>) -> Result<Vec<Item>, Error> {
        let mut order = Vec::new();
        let mut finished: HashMap<Item, bool> = HashMap::new();
        let mut path = vec![(None, targets.collect::<Vec<_>>().into_iter())];
        while let Some((item, ingredients)) = path.last_mut() {
            let Some(next) = ingredients.next() else {
                order.extend(*item);
                finished.extend(item.map(|item| (item, true)));
                path.pop();
                continue;
            };
            match finished.get(&next) {
                Some(true) => {}
                Some(false) => {
                    let circle =
                        path.iter().filter_map(|(item, _)| *item).skip_while(|&item| item != next).chain([next]);
                    return Err(Error::Loop(circle.map(|item| self.pack.name(item).to_owned()).collect()));
                }
                None => {
                    finished.insert(next, false);
                    path.push((Some(next), self.ingredients(next).into_iter()));
                }
            }
        }
        Ok(order)
    }

    fn step(&self, recipe: &Recipe, choice: RecipeChoice, needed: u64) -> Result<Step, Error> {
        let crafts = needed.div_ceil(recipe.makes);
        let times = |count: u64| count.checked_mul(crafts).ok_or(Error::Overflow);
        let mut inputs = Vec::new();
        let mut takes_any_wood = false;
        for slot in &recipe.slots {
            let item = slot.pick(&choice.preferred);
            add(&mut inputs, item, times(slot.count)?)?;
            takes_any_wood |= self.pack.id(item).starts_with("oak_")
                && slot.options.iter().any(|&option| !self.pack.id(option).contains("oak_"));
        }
        Ok(Step {
            item: recipe.result,
            station: recipe.station,
            needed,
            crafts,
            produced: times(recipe.makes)?,
            inputs,
            choice,
            takes_any_wood,
        })
    }
}

fn add(amounts: &mut Vec<(Item, u64)>, item: Item, amount: u64) -> Result<(), Error> {
    match amounts.iter_mut().find(|(other, _)| *other == item) {
        Some((_, total)) => *total = total.checked_add(amount).ok_or(Error::Overflow)?,
        None if amount > 0 => amounts.push((item, amount)),
        None => {}
    }
    Ok(())
}

impl Pack {
    /// Plans an order.
    ///
    /// # Errors
    /// If its choices of recipe loop, or an amount overflows.
    pub fn plan(&self, order: &Order) -> Result<Plan, Error> {
        let planner = Planner::new(self, order);
        let items = planner.working_order(order.targets.iter().map(|&(item, _)| item))?;
        let mut demand: HashMap<Item, u64> = HashMap::with_capacity(items.len());
        let require = |demand: &mut HashMap<Item, u64>, amounts: &[(Item, u64)]| {
            amounts.iter().try_for_each(|&(item, amount)| {
                let total = demand.entry(item).or_default();
                *total = total.checked_add(amount).ok_or(Error::Overflow)?;
                Ok(())
            })
        };
        require(&mut demand, &order.targets)?;

        let mut plan = Plan::default();
        for &item in items.iter().rev() {
            let needed = demand.get(&item).copied().unwrap_or(0);
            match planner.recipe(item) {
                _ if needed == 0 => {}
                None => plan.raw.push((item, needed)),
                Some((recipe, choice)) => {
                    let step = planner.step(recipe, choice, needed)?;
                    require(&mut demand, &step.inputs)?;
                    plan.steps.push(step);
                }
            }
        }
        plan.steps.reverse();
        plan.raw.sort_by_key(|&(item, amount)| (std::cmp::Reverse(amount), self.name(item)));
        plan.leftovers = plan
            .steps
            .iter()
            .filter(|step| step.produced > step.needed)
            .map(|step| (step.item, step.produced - step.needed))
            .collect();
        Ok(plan)
    }

    /// What one craft of `item` would take if the order made it this way. `None` if that would loop.
    pub(crate) fn one_craft(&self, order: &Order, item: Item, choice: &RecipeChoice) -> Option<Vec<(Item, u64)>> {
        let mut planner = Planner::new(self, order);
        planner.choices.insert(item, Some(choice));
        planner.working_order([item].into_iter()).ok()?;
        let (recipe, choice) = planner.recipe(item)?;
        Some(planner.step(recipe, choice, 1).ok()?.inputs)
    }

    /// The most of the order's only target that takes nothing more than `plan` does.
    pub(crate) fn most_for_same_cost(&self, order: &Order, plan: &Plan) -> Option<u64> {
        let [(item, asked)] = order.targets[..] else { return None };
        let costs_the_same = |amount: u64| {
            self.plan(&Order { targets: vec![(item, amount)], ..order.clone() })
                .is_ok_and(|other| other.raw == plan.raw)
        };
        let (mut most, mut stride) = (asked, 1u64);
        let mut growing = !plan.leftovers.is_empty();
        while stride > 0 && !plan.leftovers.is_empty() {
            let larger = most.checked_add(stride).filter(|&amount| costs_the_same(amount));
            growing &= larger.is_some();
            most = larger.unwrap_or(most);
            stride = if growing { stride.saturating_mul(2) } else { stride / 2 };
        }
        (most > asked).then_some(most)
    }
}
