//! Expands an order into steps, rounding each item up once, on the demand of all that use it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use tablewright_text::work;

use super::order::{Order, Plan, Step};
use crate::item::{Inventory, add_amount, amount_of};
use crate::recipes::{Recipe, RecipeChoice, Slot};
use crate::{Error, Exact, Item, Pack, Station};

/// A loop's message names no more items than this.
const LONGEST_LOOP_NAMED: usize = 20;

/// How much of each item comes from by-products.
pub(super) type Credits = BTreeMap<Item, Exact>;

/// Stock that fills one of a recipe's slots in place of the usual item.
#[derive(Clone, Copy)]
pub(super) struct Substitute {
    pub slot: usize,
    pub item: Item,
    pub most: u64,
}

/// Another of an item's recipes, which is used as far as the stock goes.
pub(super) struct Detour {
    pub choice: RecipeChoice,
    pub most_crafts: u64,
    /// The ingredients that come straight from the stock, and are never made.
    pub held: Vec<Item>,
    /// It only opens a storage block.
    pub unpacks: bool,
}

pub(super) struct Planner<'a> {
    pub pack: &'a Pack,
    pub order: &'a Order,
    choices: HashMap<Item, Option<&'a RecipeChoice>>,
    /// The substitutes for the ingredients of each item.
    pub substitutes: HashMap<Item, Vec<Substitute>>,
    /// The detours by which some of each item is made.
    pub detours: HashMap<Item, Vec<Detour>>,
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
            detours: HashMap::new(),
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
        } else if let Some(recipe) = data.copy_recipe()
            && amount_of(&self.order.stock, item) > 0
        {
            RecipeChoice::plain(recipe)
        } else {
            self.pack.default_choice(item)?
        };
        Some((&data.recipes[choice.recipe], choice))
    }

    /// What goes in a slot: the choice's item, or else the order's wood, or else the default.
    pub(super) fn pick(&self, slot: &Slot, choice: &RecipeChoice) -> Item {
        let item = slot.pick(&choice.preferred);
        match &self.order.wood {
            Some(wood) if self.pack.is_usual_wood(item) && !choice.preferred.contains(&item) => {
                let in_wood = self.pack.in_wood(item, wood);
                in_wood
                    .filter(|other| slot.options.contains(other))
                    .unwrap_or(item)
            }
            _ => item,
        }
    }

    pub(super) fn ingredients(&self, item: Item) -> Vec<Item> {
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
            .map(|slot| self.pick(slot, &choice))
            .chain(substitutes)
            .collect()
    }

    /// Every item that the targets need, each after its ingredients.
    pub(super) fn working_order(&self, targets: Vec<Item>) -> Result<Vec<Item>, Error> {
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
        needed: Exact,
        substitutes: &[Substitute],
    ) -> Result<Step, Error> {
        let crafts = needed.batches_of(recipe.exactly(recipe.makes))?;
        let times = |count: u64| recipe.exactly(count).times(crafts).ceil();
        let mut inputs = Vec::new();
        let mut takes_any_wood = false;
        let usual_wood = self.pack.game.usual_wood.as_str();
        for (index, slot) in recipe.slots.iter().enumerate() {
            let mut wanted = times(slot.count)?;
            for substitute in substitutes
                .iter()
                .filter(|substitute| substitute.slot == index)
            {
                add_amount(&mut inputs, substitute.item, substitute.most.min(wanted))?;
                wanted = wanted.saturating_sub(substitute.most);
            }
            add_amount(&mut inputs, self.pick(slot, &choice), wanted)?;
            takes_any_wood |= wanted > 0
                && self.pack.is_usual_wood(slot.pick(&choice.preferred))
                && slot
                    .options
                    .iter()
                    .any(|&option| !self.pack.id(option).contains(usual_wood));
        }
        Ok(Step {
            item: recipe.result,
            station: recipe.station,
            needed: needed.ceil()?,
            crafts,
            produced: times(recipe.makes)?,
            inputs,
            choice,
            takes_any_wood,
        })
    }

    /// The plan with the substitutes and detours settled so far. `items` are in working order, and
    /// `credits` is how much of each is to come from by-products.
    pub(super) fn fill(&self, items: &[Item], credits: &Credits) -> Result<Plan, Error> {
        work::check(60 * items.len() + 10 * self.order.stock.len())?;
        let mut demand: HashMap<Item, Exact> = HashMap::with_capacity(items.len());
        for &(item, count) in &self.order.targets {
            *demand.entry(item).or_default() += count.into();
        }
        let mut stock = Inventory::of(&self.order.stock)?;
        let mut plan = Plan {
            game: self.pack.game,
            ..Plan::default()
        };
        for &item in items.iter().rev() {
            let Some(&wanted) = demand.get(&item) else {
                continue;
            };
            let held = stock.take(item, wanted.ceil()?);
            if held > 0 {
                add_amount(&mut plan.stock_used, item, held)?;
            }
            let mut needed = wanted - held.into();
            if let Some(&credit) = credits.get(&item) {
                plan.reused.insert(item, credit.min(needed));
                needed = needed - credit;
            }
            if needed == Exact::ZERO {
                continue;
            }
            let usual = self.recipe(item);
            if held == 0 && usual.as_ref().is_some_and(|(recipe, _)| recipe.is_copy) {
                // The first has to be found.
                plan.raw.push((item, 1));
                needed = needed - Exact::ONE;
            }
            let batch = usual
                .as_ref()
                .map_or(1, |(recipe, _)| (recipe.makes / recipe.per).max(1));
            for (detour, share) in self.shares(item, needed.ceil()?, batch, &stock) {
                let recipe = &self.pack.data(item).recipes[detour.choice.recipe];
                let step = self.step(recipe, detour.choice.clone(), share.into(), &[])?;
                for &(input, count) in &step.inputs {
                    if detour.held.contains(&input) {
                        add_amount(&mut plan.stock_used, input, stock.take(input, count))?;
                    } else {
                        *demand.entry(input).or_default() += count.into();
                    }
                }
                if detour.unpacks {
                    add_amount(&mut plan.unpacked, item, share)?;
                }
                needed = needed - share.into();
                plan.steps.push(step);
            }
            match usual {
                _ if needed == Exact::ZERO => {}
                Some((recipe, choice)) => {
                    let substitutes = self.substitutes.get(&item).map_or(&[][..], Vec::as_slice);
                    let step = self.step(recipe, choice, needed, substitutes)?;
                    for (input, amount) in step.takes(self.pack) {
                        *demand.entry(input).or_default() += amount;
                    }
                    plan.steps.push(step);
                }
                None => plan.raw.push((item, needed.ceil()?)),
            }
        }
        plan.steps.reverse();
        plan.raw
            .sort_by_key(|&(item, amount)| (Reverse(amount), self.pack.name(item)));
        self.add_leftovers(&mut plan)?;
        Ok(plan)
    }

    /// How many of the `needed` each of the item's detours makes. The usual recipe makes the rest,
    /// `batch` at a time.
    fn shares(
        &self,
        item: Item,
        needed: u64,
        batch: u64,
        stock: &Inventory,
    ) -> Vec<(&Detour, u64)> {
        let Some(detours) = self.detours.get(&item) else {
            return Vec::new();
        };
        let mut shares = Vec::new();
        let mut taken = Vec::new();
        let mut left = needed;
        let mut surplus = 0;
        for detour in detours {
            let recipe = &self.pack.data(item).recipes[detour.choice.recipe];
            let one_craft = self
                .step(recipe, detour.choice.clone(), Exact::ONE, &[])
                .map(|step| step.inputs);
            let mut held = one_craft.unwrap_or_default();
            held.retain(|(input, _)| detour.held.contains(input));
            let affordable = held
                .iter()
                .map(|&(input, each)| (stock.count(input) - amount_of(&taken, input)) / each);
            let crafts = affordable.fold(
                detour.most_crafts.min(left.div_ceil(recipe.makes)),
                u64::min,
            );
            for (input, each) in held {
                // It is no more than the stock, so it cannot overflow.
                add_amount(&mut taken, input, each * crafts).ok();
            }
            let made = crafts.saturating_mul(recipe.makes);
            surplus += made.saturating_sub(left);
            shares.push((detour, made.min(left), recipe.makes));
            left = left.saturating_sub(made);
        }
        surplus += (batch - left % batch) % batch;
        // What the last batch makes beyond the need spares whole crafts of the earlier ones.
        let last = shares
            .iter()
            .rposition(|&(_, share, _)| share > 0)
            .filter(|_| left == 0);
        let mut spared = 0;
        for (index, (_, share, makes)) in shares.iter_mut().enumerate() {
            if Some(index) == last {
                *share += spared;
            } else {
                let fewer = (surplus - spared).min(*share) / *makes * *makes;
                *share -= fewer;
                spared += fewer;
            }
        }
        let shares = shares.into_iter().map(|(detour, share, _)| (detour, share));
        shares.filter(|&(_, share)| share > 0).collect()
    }

    /// Lists what the steps make beyond the need, and the containers that they give back.
    fn add_leftovers(&self, plan: &mut Plan) -> Result<(), Error> {
        let mut by_products = Credits::new();
        for step in &plan.steps {
            let spare = step.spare(self.pack);
            plan.leftovers
                .extend((spare > 0).then_some((step.item, spare)));
            for (item, amount) in step.by_products(self.pack) {
                *by_products.entry(item).or_default() += amount;
            }
            for &(input, count) in &step.inputs {
                if step.station == Station::CraftingTable
                    && let Some(container) = self.pack.data(input).container
                {
                    add_amount(&mut plan.returned, container, count)?;
                }
            }
        }
        for (item, amount) in by_products {
            let reused = plan.reused.get(&item).copied().unwrap_or_default();
            add_amount(&mut plan.leftovers, item, (amount - reused).floor())?;
        }
        Ok(())
    }
}

/// What one craft of `item` would take if the order made it this way. `None` if that would loop.
pub fn one_craft(
    pack: &Pack,
    order: &Order,
    item: Item,
    choice: &RecipeChoice,
) -> Option<Vec<(Item, Exact)>> {
    let mut planner = Planner::new(pack, order);
    planner.choices.insert(item, Some(choice));
    planner.working_order(vec![item]).ok()?;
    let (recipe, choice) = planner.recipe(item)?;
    let step = planner.step(recipe, choice, recipe.exactly(1), &[]).ok()?;
    Some(step.takes(pack).collect())
}

/// Refuses choices that loop, even among items that the order does not need today.
pub(crate) fn check_choices(pack: &Pack, order: &Order) -> Result<(), Error> {
    Planner::new(pack, order)
        .working_order(order.choices.iter().map(|&(item, _)| item).collect())?;
    Ok(())
}
