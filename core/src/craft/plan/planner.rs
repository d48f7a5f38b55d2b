//! Expands an order into steps, rounding each item up once, on the demand of all that use it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::order::{Order, Plan, Step};
use crate::craft::item::{Amounts, Inventory, add_amount};
use crate::craft::recipes::{Recipe, RecipeChoice};
use crate::craft::{Error, Item, Pack, Station};

/// A loop's message names no more items than this.
const LONGEST_LOOP_NAMED: usize = 20;

/// Stock that fills one of a recipe's slots in place of the usual item.
#[derive(Clone, Copy)]
pub(super) struct Substitute {
    pub slot: usize,
    pub item: Item,
    pub most: u64,
}

/// Storage blocks in the stock that are taken apart for their content.
#[derive(Clone, Copy)]
pub(super) struct Unpacking {
    /// An index into the content's recipes.
    pub recipe: usize,
    pub blocks: u64,
}

pub(super) struct Planner<'a> {
    pub pack: &'a Pack,
    pub order: &'a Order,
    choices: HashMap<Item, Option<&'a RecipeChoice>>,
    /// The substitutes for the ingredients of each item.
    pub substitutes: HashMap<Item, Vec<Substitute>>,
    /// The blocks that each item is unpacked from.
    pub unpacking: HashMap<Item, Unpacking>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(pack: &'a Pack, order: &'a Order) -> Self {
        let choices = order
            .choices
            .iter()
            .map(|(item, choice)| (*item, choice.as_ref()))
            .collect();
        Self {
            pack,
            order,
            choices,
            substitutes: HashMap::new(),
            unpacking: HashMap::new(),
        }
    }

    /// The recipe that this order makes the item by. `None` if it is gathered.
    pub(super) fn recipe(&self, item: Item) -> Option<(&'a Recipe, RecipeChoice)> {
        let data = self.pack.data(item);
        let choice = if let Some(chosen) = self.choices.get(&item) {
            chosen.cloned()?
        } else if self.order.stonecutter
            && let Some(recipe) = data.cut
        {
            // The cut starts from a block that the group gathers, if one will do.
            let mut blocks = data.recipes[recipe]
                .slots
                .iter()
                .flat_map(|slot| slot.options.iter().rev().copied());
            let gathered = blocks.find(|block| self.choices.get(block) == Some(&None));
            RecipeChoice {
                recipe,
                preferred: gathered.into_iter().collect(),
            }
        } else {
            self.pack.default_choice(item)?
        };
        Some((&data.recipes[choice.recipe], choice))
    }

    fn ingredients(&self, item: Item) -> Vec<Item> {
        let Some((recipe, choice)) = self.recipe(item) else {
            return Vec::new();
        };
        let substitutes = self
            .substitutes
            .get(&item)
            .into_iter()
            .flatten()
            .map(|substitute| substitute.item);
        recipe
            .slots
            .iter()
            .map(|slot| slot.pick(&choice.preferred))
            .chain(substitutes)
            .collect()
    }

    /// Every item that the targets need, each after its ingredients.
    fn working_order(&self, targets: Vec<Item>) -> Result<Vec<Item>, Error> {
        let mut order = Vec::new();
        let mut finished: HashMap<Item, bool> = HashMap::new();
        let mut path = vec![(None, targets.into_iter())];
        while let Some((item, ingredients)) = path.last_mut() {
            let Some(next) = ingredients.next() else {
                if let Some(item) = *item {
                    order.push(item);
                    finished.insert(item, true);
                }
                path.pop();
                continue;
            };
            match finished.get(&next) {
                Some(true) => {}
                Some(false) => {
                    let circle = path
                        .iter()
                        .filter_map(|(item, _)| *item)
                        .skip_while(|&item| item != next)
                        .chain([next]);
                    return Err(Error::Loop(
                        circle
                            .take(LONGEST_LOOP_NAMED)
                            .map(|item| self.pack.name(item).to_owned())
                            .collect(),
                    ));
                }
                None => {
                    finished.insert(next, false);
                    path.push((Some(next), self.ingredients(next).into_iter()));
                }
            }
        }
        Ok(order)
    }

    fn step(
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
        let any_wood = self.pack.game.any_wood.as_str();
        for (index, slot) in recipe.slots.iter().enumerate() {
            let mut wanted = times(slot.count)?;
            for substitute in substitutes
                .iter()
                .filter(|substitute| substitute.slot == index)
            {
                add_amount(&mut inputs, substitute.item, substitute.most.min(wanted))?;
                wanted = wanted.saturating_sub(substitute.most);
            }
            let item = slot.pick(&choice.preferred);
            add_amount(&mut inputs, item, wanted)?;
            takes_any_wood |= wanted > 0
                && self.pack.id(item).starts_with(any_wood)
                && slot
                    .options
                    .iter()
                    .any(|&option| !self.pack.id(option).contains(any_wood));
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
    pub(super) fn expand(&self) -> Result<Plan, Error> {
        let items =
            self.working_order(self.order.targets.iter().map(|&(item, _)| item).collect())?;
        let mut demand = Inventory::of(&self.order.targets)?;
        let mut stock = Inventory::of(&self.order.stock)?;
        let mut plan = Plan {
            game: self.pack.game,
            ..Plan::default()
        };
        for &item in items.iter().rev() {
            let held = stock.take(item, demand.count(item));
            if held > 0 {
                add_amount(&mut plan.stock_used, item, held)?;
            }
            let mut needed = demand.count(item) - held;
            if needed > 0
                && let Some(unpacking) = self.unpacking.get(&item)
            {
                let recipe = &self.pack.data(item).recipes[unpacking.recipe];
                let unpacked = needed.min(unpacking.blocks.saturating_mul(recipe.makes));
                let step =
                    self.step(recipe, RecipeChoice::plain(unpacking.recipe), unpacked, &[])?;
                for &(block, count) in &step.inputs {
                    add_amount(&mut plan.stock_used, block, stock.take(block, count))?;
                }
                needed -= unpacked;
                plan.steps.push(step);
            }
            if needed == 0 {
                continue;
            }
            if let Some((recipe, choice)) = self.recipe(item) {
                let substitutes = self.substitutes.get(&item).map_or(&[][..], Vec::as_slice);
                let step = self.step(recipe, choice, needed, substitutes)?;
                demand.add_all(&step.inputs)?;
                plan.steps.push(step);
            } else {
                plan.raw.push((item, needed));
            }
        }
        plan.steps.reverse();
        plan.raw
            .sort_by_key(|&(item, amount)| (Reverse(amount), self.pack.name(item)));
        self.add_by_products(&mut plan)?;
        Ok(plan)
    }

    /// Lists what the steps make beyond the need, and the containers that they give back.
    fn add_by_products(&self, plan: &mut Plan) -> Result<(), Error> {
        for step in &plan.steps {
            if step.produced > step.needed {
                plan.leftovers
                    .push((step.item, step.produced - step.needed));
            }
            for &(input, count) in &step.inputs {
                if step.station == Station::CraftingTable
                    && let Some(container) = self.pack.data(input).container
                {
                    add_amount(&mut plan.returned, container, count)?;
                }
            }
        }
        Ok(())
    }
}

/// What one craft of `item` would take if the order made it this way. `None` if that would loop.
pub(crate) fn one_craft(
    pack: &Pack,
    order: &Order,
    item: Item,
    choice: &RecipeChoice,
) -> Option<Amounts> {
    let mut planner = Planner::new(pack, order);
    planner.choices.insert(item, Some(choice));
    planner.working_order(vec![item]).ok()?;
    let (recipe, choice) = planner.recipe(item)?;
    Some(planner.step(recipe, choice, 1, &[]).ok()?.inputs)
}

/// Refuses choices that loop, even among items that the order does not need today.
pub(crate) fn check_choices(pack: &Pack, order: &Order) -> Result<(), Error> {
    Planner::new(pack, order)
        .working_order(order.choices.iter().map(|&(item, _)| item).collect())?;
    Ok(())
}
