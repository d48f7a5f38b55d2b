//! Expands an order into steps, rounding each item up once, on the demand of all that use it.

use std::collections::HashMap;

use super::recipe::{Recipe, Station};
use super::{Error, Item, Order, Pack, Plan, RecipeChoice, Step};

pub type Amounts = HashMap<Item, u64>;

/// Stock that fills one of a recipe's slots in place of the usual item.
#[derive(Clone, Copy)]
pub struct Substitute {
    pub slot: usize,
    pub item: Item,
    pub most: u64,
}

pub struct Planner<'a> {
    pub pack: &'a Pack,
    pub order: &'a Order,
    choices: HashMap<Item, Option<&'a RecipeChoice>>,
    /// By the item being made.
    pub substitutes: HashMap<Item, Vec<Substitute>>,
    /// By the item that comes out: the recipe that unpacks a storage block, and how many blocks it may take.
    pub unpacking: HashMap<Item, (usize, u64)>,
}

pub fn add(amounts: &mut Vec<(Item, u64)>, item: Item, amount: u64) -> Result<(), Error> {
    match amounts.iter_mut().find(|(other, _)| *other == item) {
        Some((_, total)) => *total = total.checked_add(amount).ok_or(Error::Overflow)?,
        None if amount > 0 => amounts.push((item, amount)),
        None => {}
    }
    Ok(())
}

pub fn add_all(totals: &mut Amounts, amounts: &[(Item, u64)]) -> Result<(), Error> {
    amounts.iter().try_for_each(|&(item, amount)| {
        let total = totals.entry(item).or_default();
        *total = total.checked_add(amount).ok_or(Error::Overflow)?;
        Ok(())
    })
}

/// Takes up to `wanted`, and returns how many that was.
pub fn take(stock: &mut Amounts, item: Item, wanted: u64) -> u64 {
    stock.get_mut(&item).map_or(0, |held| {
        let taken = wanted.min(*held);
        *held -= taken;
        taken
    })
}

impl<'a> Planner<'a> {
    pub fn new(pack: &'a Pack, order: &'a Order) -> Self {
        let choices = order.choices.iter().map(|(item, choice)| (*item, choice.as_ref())).collect();
        Self { pack, order, choices, substitutes: HashMap::new(), unpacking: HashMap::new() }
    }

    pub fn recipe(&self, item: Item) -> Option<(&'a Recipe, RecipeChoice)> {
        let entry = self.pack.entry(item);
        let choice = match (self.choices.get(&item), entry.cut.filter(|_| self.order.stonecutter)) {
            (Some(choice), _) => choice.cloned()?,
            (None, Some(recipe)) => {
                // The cut starts from a block that the group gathers, if one will do.
                let options = entry.recipes[recipe].slots.iter().flat_map(|slot| slot.options.iter().rev().copied());
                RecipeChoice {
                    recipe,
                    preferred: options.filter(|option| self.choices.get(option) == Some(&None)).take(1).collect(),
                }
            }
            (None, None) => self.pack.default_choice(item)?,
        };
        Some((&entry.recipes[choice.recipe], choice))
    }

    fn ingredients(&self, item: Item) -> Vec<Item> {
        let Some((recipe, choice)) = self.recipe(item) else { return Vec::new() };
        let substitutes = self.substitutes.get(&item).into_iter().flatten().map(|substitute| substitute.item);
        recipe.slots.iter().map(|slot| slot.pick(&choice.preferred)).chain(substitutes).collect()
    }

    /// Every item that the targets need, each after its ingredients.
    fn working_order(&self, targets: Vec<Item>) -> Result<Vec<Item>, Error> {
        let mut order = Vec::new();
        let mut finished: HashMap<Item, bool> = HashMap::new();
        let mut path = vec![(None, targets.into_iter())];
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
                    return Err(Error::Loop(circle.take(20).map(|item| self.pack.name(item).to_owned()).collect()));
                }
                None => {
                    finished.insert(next, false);
                    path.push((Some(next), self.ingredients(next).into_iter()));
                }
            }
        }
        Ok(order)
    }

    pub fn step(
        &self,
        recipe: &Recipe,
        choice: RecipeChoice,
        needed: u64,
        substitutes: &[Substitute],
    ) -> Result<Step, Error> {
        let crafts = needed.div_ceil(recipe.makes);
        let times = |count: u64| count.checked_mul(crafts).ok_or(Error::Overflow);
        let mut inputs = Vec::new();
        let mut takes_any_wood = false;
        for (index, slot) in recipe.slots.iter().enumerate() {
            let mut wanted = times(slot.count)?;
            for substitute in substitutes.iter().filter(|substitute| substitute.slot == index) {
                add(&mut inputs, substitute.item, substitute.most.min(wanted))?;
                wanted = wanted.saturating_sub(substitute.most);
            }
            let item = slot.pick(&choice.preferred);
            add(&mut inputs, item, wanted)?;
            takes_any_wood |= wanted > 0
                && self.pack.id(item).starts_with("oak_")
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

    /// The plan with the substitutes and unpacking settled so far.
    pub fn expand(&self) -> Result<Plan, Error> {
        let items = self.working_order(self.order.targets.iter().map(|&(item, _)| item).collect())?;
        let (mut demand, mut stock) = (Amounts::with_capacity(items.len()), Amounts::new());
        add_all(&mut demand, &self.order.targets)?;
        add_all(&mut stock, &self.order.stock)?;

        let mut plan = Plan::default();
        for &item in items.iter().rev() {
            let wanted = demand.get(&item).copied().unwrap_or(0);
            let held = take(&mut stock, item, wanted);
            if held > 0 {
                add(&mut plan.stock_used, item, held)?;
            }
            let mut needed = wanted - held;
            if let Some(&(index, blocks)) = self.unpacking.get(&item).filter(|_| needed > 0) {
                let recipe = &self.pack.entry(item).recipes[index];
                let step = self.step(
                    recipe,
                    RecipeChoice { recipe: index, preferred: Vec::new() },
                    needed.min(blocks.saturating_mul(recipe.makes)),
                    &[],
                )?;
                for &(block, count) in &step.inputs {
                    add(&mut plan.stock_used, block, take(&mut stock, block, count))?;
                }
                needed -= step.needed;
                plan.steps.push(step);
            }
            match self.recipe(item) {
                _ if needed == 0 => {}
                None => plan.raw.push((item, needed)),
                Some((recipe, choice)) => {
                    let step =
                        self.step(recipe, choice, needed, self.substitutes.get(&item).map_or(&[], Vec::as_slice))?;
                    add_all(&mut demand, &step.inputs)?;
                    plan.steps.push(step);
                }
            }
        }
        plan.steps.reverse();
        plan.raw.sort_by_key(|&(item, amount)| (std::cmp::Reverse(amount), self.pack.name(item)));
        for step in &plan.steps {
            plan.leftovers.extend((step.produced > step.needed).then(|| (step.item, step.produced - step.needed)));
            for (container, count) in self.pack.containers(step) {
                add(&mut plan.returned, container, count)?;
            }
        }
        Ok(plan)
    }
}

impl Pack {
    /// What one craft of `item` would take if the order made it this way. `None` if that would loop.
    pub(crate) fn one_craft(&self, order: &Order, item: Item, choice: &RecipeChoice) -> Option<Vec<(Item, u64)>> {
        let mut planner = Planner::new(self, order);
        planner.choices.insert(item, Some(choice));
        planner.working_order(vec![item]).ok()?;
        let (recipe, choice) = planner.recipe(item)?;
        Some(planner.step(recipe, choice, 1, &[]).ok()?.inputs)
    }

    /// Refuses choices that loop, even among items that the order does not need today.
    pub(crate) fn check_choices(&self, order: &Order) -> Result<(), Error> {
        Planner::new(self, order).working_order(order.choices.iter().map(|&(item, _)| item).collect()).map(drop)
    }

    fn containers(&self, step: &Step) -> impl Iterator<Item = (Item, u64)> {
        let crafted = step.inputs.iter().filter(|_| step.station == Station::CraftingTable);
        crafted.filter_map(|&(input, count)| Some((self.entry(input).container?, count)))
    }
}
