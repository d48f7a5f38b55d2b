//! Finds uses for stock that the plain plan leaves lying: other kinds of wood or stone, and storage
//! blocks.
//!
//! Only what is spare after a whole plan is given away, so slots that need exactly that kind come
//! first.
//! Each use changes the demand below it, so the plan is made again after each.

use std::collections::HashSet;

use super::order::{Order, Plan, Step};
use super::planner::{Planner, Substitute, Unpacking};
use crate::craft::item::{Inventory, amount_of};
use crate::craft::recipes::Recipe;
use crate::craft::{Error, Item, Pack, Station};

/// Slabs from planks from logs, or from a block of bamboo from bamboo.
const CRAFTING_DEPTH: usize = 3;
/// A pack's tags can be huge. Only this many of a slot's alternatives are followed back to their
/// ingredients.
const ALTERNATIVES_FOLLOWED: usize = 12;
const MOST_USES: usize = 1_000;

/// One more use for the stock, in getting an item.
enum StockUse {
    Unpack(Item, Unpacking),
    Substitute(Item, Substitute),
}

/// The substitutes that have been tried: the item made, its slot, the substitute, and how deep it
/// may be crafted.
type Tried = HashSet<(Item, usize, Item, usize)>;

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
        let mut tried = Tried::new();
        for _ in 0..MOST_USES {
            match planner.next_use(&plan, &mut tried)? {
                None => break,
                Some(StockUse::Unpack(item, unpacking)) => {
                    planner.unpacking.insert(item, unpacking);
                    plan = planner.expand()?;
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
        let mut short = Inventory::of(&plan.raw)?;
        for step in &plan.steps {
            short.add_all(&[(step.item, step.needed)])?;
        }
        for step in plan.steps.iter().rev() {
            if let Some(unpacking) = self.unpackable(step.item, &spare) {
                return Ok(Some(StockUse::Unpack(step.item, unpacking)));
            }
            if let Some(substitute) = self.substitute(step, &spare, &short, tried) {
                return Ok(Some(StockUse::Substitute(step.item, substitute)));
            }
        }
        Ok(plan
            .raw
            .iter()
            .find_map(|&(item, _)| Some(StockUse::Unpack(item, self.unpackable(item, &spare)?))))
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
            .map(|step| (step.item, step.produced - step.needed))
            .collect();
        for &(item, count) in &plan.stock_used {
            spare.take(item, count);
        }
        spare.add_all(&leftovers)?;
        Ok(spare)
    }

    /// A recipe that undoes the packing of `item` into a block that is spare.
    fn unpackable(&self, item: Item, spare: &Inventory) -> Option<Unpacking> {
        if self.unpacking.contains_key(&item) {
            return None;
        }
        let only_input = |recipe: &Recipe| match &recipe.slots[..] {
            [slot] => Some((slot.pick(&[]), slot.count)),
            _ => None,
        };
        for (index, recipe) in self.pack.data(item).recipes.iter().enumerate() {
            let Some((block, 1)) = only_input(recipe) else {
                continue;
            };
            if recipe.makes == 1 || spare.count(block) == 0 {
                continue;
            }
            let blocks = spare.count(block).min(amount_of(&self.order.stock, block));
            let packs = |packing: &Recipe| {
                packing.makes == 1 && only_input(packing) == Some((item, recipe.makes))
            };
            let is_made_so_anyway = self
                .recipe(item)
                .is_some_and(|(_, choice)| choice.recipe == index);
            if blocks > 0 && !is_made_so_anyway && self.pack.data(block).recipes.iter().any(packs) {
                return Some(Unpacking {
                    recipe: index,
                    blocks,
                });
            }
        }
        None
    }

    fn substitute(
        &self,
        step: &Step,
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
            let usual = slot.pick(&choice.preferred);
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
            // What is held as it is goes before what must be crafted from stock.
            for depth in [0, CRAFTING_DEPTH] {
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
                    if most > 0 && tried.insert((step.item, index, item, depth)) {
                        return Some(Substitute {
                            slot: index,
                            item,
                            most,
                        });
                    }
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
