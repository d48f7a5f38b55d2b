//! Finds uses for stock that the plain plan leaves lying: other kinds of wood or stone, storage
//! blocks, and the ingredients of other recipes.
//!
//! Only what is spare after a whole plan is given away, so slots that need exactly that kind come
//! first.
//! Each use changes the demand below it, so the plan is made again after each.

use std::collections::HashSet;

use tablewright_text::work;

use super::detour::gathers_less;
use super::order::{Order, Plan, Step};
use super::planner::{Detour, Planner, Substitute};
use crate::item::{Inventory, amount_of};
use crate::{Error, Item, Pack, Station};

/// Slabs from planks from logs, or from a block of bamboo from bamboo.
const CRAFTING_DEPTH: usize = 3;
/// A pack's tags can be huge. Only this many of a slot's alternatives are followed back to their
/// ingredients.
const ALTERNATIVES_FOLLOWED: usize = 12;
const MOST_USES: usize = 1_000;

/// One more use for the stock, in getting an item.
enum StockUse {
    Unpack(Item, Detour),
    Detour(Item, Detour),
    Substitute(Item, Substitute),
}

/// The uses that have been tried, each with the item that it is for.
#[derive(Default)]
struct Tried {
    /// The slot, the substitute, and how deep it may be crafted.
    substitutes: HashSet<(Item, usize, Item, usize)>,
    /// The recipe, and what it takes from the stock.
    detours: HashSet<(Item, usize, Vec<Item>)>,
}

impl Tried {
    fn is_new(&mut self, item: Item, detour: &Detour) -> bool {
        self.detours
            .insert((item, detour.choice.recipe, detour.held.clone()))
    }
}

impl Pack {
    /// Plans an order.
    ///
    /// # Errors
    /// If its choices of recipe loop, or an amount overflows.
    pub fn plan(&self, order: &Order) -> Result<Plan, Error> {
        let mut planner = Planner::new(self, order);
        let mut plan = planner.expand()?;
        if order.stock.is_empty() {
            return Ok(plan);
        }
        let mut tried = Tried::default();
        for _ in 0..MOST_USES {
            match planner.next_use(&plan, &mut tried)? {
                None => break,
                Some(StockUse::Unpack(item, detour)) => {
                    planner.detours.entry(item).or_default().push(detour);
                    plan = planner.expand()?;
                }
                Some(StockUse::Detour(item, detour)) => {
                    planner.detours.entry(item).or_default().push(detour);
                    match planner.expand() {
                        Ok(other) if gathers_less(&other, &plan) => plan = other,
                        _ => drop(planner.detours.entry(item).or_default().pop()),
                    }
                }
                Some(StockUse::Substitute(item, substitute)) => {
                    planner
                        .substitutes
                        .entry(item)
                        .or_default()
                        .push(substitute);
                    match planner.expand() {
                        Err(Error::Loop(_)) => {
                            planner.substitutes.entry(item).or_default().pop();
                        }
                        expanded => plan = expanded?,
                    }
                }
            }
        }
        Ok(plan)
    }
}

impl Planner<'_> {
    /// Looks from the targets down, because a use there changes the demand below it.
    fn next_use(&self, plan: &Plan, tried: &mut Tried) -> Result<Option<StockUse>, Error> {
        let spare = self.spare(plan)?;
        work::check(40 * (plan.steps.len() + plan.raw.len()))?;
        let mut short = Inventory::of(&plan.raw)?;
        for step in &plan.steps {
            short.add_all(&[(step.item, step.needed)])?;
        }
        let made = plan.steps.iter().rev().map(|step| (step.item, Some(step)));
        for (item, step) in made.chain(plan.raw.iter().map(|&(item, _)| (item, None))) {
            if let Some(detour) = self.unpacking(item, &spare)
                && tried.is_new(item, &detour)
            {
                return Ok(Some(StockUse::Unpack(item, detour)));
            }
            let substitute = |depth, tried: &mut Tried| {
                let substitute = self.substitute(step?, depth, &spare, &short, tried)?;
                Some(StockUse::Substitute(item, substitute))
            };
            let detour = |tried: &mut Tried| {
                let mut detours = self.detours_for(item, &spare).into_iter();
                Some(StockUse::Detour(
                    item,
                    detours.find(|detour| tried.is_new(item, detour))?,
                ))
            };
            // What is held as it is goes before what must be crafted from stock.
            let found = substitute(0, tried)
                .or_else(|| detour(tried))
                .or_else(|| substitute(CRAFTING_DEPTH, tried));
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Unused stock, and what is left over from crafting with stock.
    fn spare(&self, plan: &Plan) -> Result<Inventory, Error> {
        let mut spare = Inventory::of(&self.order.stock)?;
        let from_stock = |step: &&Step| {
            step.inputs
                .iter()
                .all(|&(input, _)| spare.lists(input) && amount_of(&plan.raw, input) == 0)
        };
        let leftovers: Vec<_> = plan
            .steps
            .iter()
            .filter(from_stock)
            .map(|step| (step.item, step.spare(self.pack)))
            .collect();
        for &(item, count) in &plan.stock_used {
            spare.take(item, count);
        }
        spare.add_all(&leftovers)?;
        Ok(spare)
    }

    fn substitute(
        &self,
        step: &Step,
        depth: usize,
        spare: &Inventory,
        short: &Inventory,
        tried: &mut Tried,
    ) -> Option<Substitute> {
        let (recipe, choice) = self
            .recipe(step.item)
            .filter(|(_, choice)| *choice == step.choice)?;
        for (index, slot) in recipe
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.options.len() > 1)
        {
            let usual = self.pick(slot, &choice);
            let earlier = self
                .substitutes
                .get(&step.item)
                .into_iter()
                .flatten()
                .filter(|substitute| substitute.slot == index);
            let unfilled = earlier.fold(
                slot.count.saturating_mul(step.crafts),
                |wanted, substitute| wanted.saturating_sub(substitute.most),
            );
            let wanted = unfilled.min(short.count(usual));
            if wanted == 0 {
                continue;
            }
            for (place, &item) in slot
                .options
                .iter()
                .enumerate()
                .filter(|&(_, &option)| option != usual)
            {
                let most = self
                    .obtainable(
                        item,
                        spare,
                        if place < ALTERNATIVES_FOLLOWED {
                            depth
                        } else {
                            0
                        },
                    )
                    .min(wanted);
                if most > 0 && tried.substitutes.insert((step.item, index, item, depth)) {
                    return Some(Substitute {
                        slot: index,
                        item,
                        most,
                    });
                }
            }
        }
        None
    }

    /// How many can be had from spare stock alone, through crafting recipes with one ingredient.
    fn obtainable(&self, item: Item, spare: &Inventory, depth: usize) -> u64 {
        let held = spare.count(item);
        if depth == 0 {
            return held;
        }
        let Some((recipe, _)) = self.recipe(item) else {
            return held;
        };
        let (Station::CraftingTable, [slot]) = (recipe.station, &recipe.slots[..]) else {
            return held;
        };
        // Alternatives are made from one another, as wood is from logs, so only the first is
        // followed further.
        let inputs = slot
            .options
            .iter()
            .take(ALTERNATIVES_FOLLOWED)
            .enumerate()
            .map(|(place, &input)| {
                self.obtainable(input, spare, if place == 0 { depth - 1 } else { 0 })
            });
        held.saturating_add(
            (inputs.fold(0, u64::saturating_add) / slot.count).saturating_mul(recipe.makes),
        )
    }
}
