//! Finds uses for stock that the plain plan leaves lying: other kinds of wood or stone, and storage blocks.
//!
//! Only what is spare after a whole plan is given away, so slots that need exactly that kind come first.
//! Each use changes the demand below it, so the plan is made again after each.

use std::collections::HashSet;

use super::planner::{Amounts, Planner, Substitute, add_all, take};
use super::recipe::{Recipe, Station};
use super::{Error, Item, Plan, Step, amount_of};

/// Slabs from planks from logs, or from a block of bamboo from bamboo.
const CRAFTING_DEPTH: usize = 3;
/// A pack's tags can be huge. Only this many of a slot's alternatives are followed back to their ingredients.
const ALTERNATIVES_FOLLOWED: usize = 12;
const MOST_USES: usize = 1_000;

impl Planner<'_> {
    pub fn plan_with_stock(mut self) -> Result<Plan, Error> {
        let mut plan = self.expand()?;
        let mut tried = HashSet::new();
        for _ in 0..if self.order.stock.is_empty() { 0 } else { MOST_USES } {
            let spare = self.spare(&plan)?;
            let mut short = Amounts::new();
            add_all(&mut short, &plan.raw)?;
            plan.steps.iter().try_for_each(|step| add_all(&mut short, &[(step.item, step.needed)]))?;

            let consumers_first = plan
                .steps
                .iter()
                .rev()
                .map(|step| (step.item, Some(step)))
                .chain(plan.raw.iter().map(|&(item, _)| (item, None)));
            let mut found = None;
            for (item, step) in consumers_first {
                if let Some(unpacking) = self.unpackable(item, &spare) {
                    found = Some((item, None));
                    self.unpacking.insert(item, unpacking);
                } else if let Some(substitute) = step.and_then(|step| self.substitute(step, &spare, &short, &mut tried))
                {
                    found = Some((item, Some(substitute)));
                    self.substitutes.entry(item).or_default().push(substitute);
                }
                if found.is_some() {
                    break;
                }
            }
            let Some((item, substitute)) = found else { break };
            match self.expand() {
                Err(Error::Loop(_)) if substitute.is_some() => drop(self.substitutes.entry(item).or_default().pop()),
                expanded => plan = expanded?,
            }
        }
        Ok(plan)
    }

    /// Unused stock, and what is left over from crafting with stock.
    fn spare(&self, plan: &Plan) -> Result<Amounts, Error> {
        let mut spare = Amounts::new();
        add_all(&mut spare, &self.order.stock)?;
        let from_stock = |step: &&Step| {
            step.inputs.iter().all(|(input, _)| spare.contains_key(input) && amount_of(&plan.raw, *input) == 0)
        };
        let leftovers: Vec<_> =
            plan.steps.iter().filter(from_stock).map(|step| (step.item, step.produced - step.needed)).collect();
        for &(item, count) in &plan.stock_used {
            take(&mut spare, item, count);
        }
        add_all(&mut spare, &leftovers)?;
        Ok(spare)
    }

    /// A recipe that undoes the packing of `item` into a block that is spare, and how many are.
    fn unpackable(&self, item: Item, spare: &Amounts) -> Option<(usize, u64)> {
        let only_input =
            |recipe: &Recipe| if let [slot] = &recipe.slots[..] { Some((slot.pick(&[]), slot.count)) } else { None };
        let recipes = self.pack.entry(item).recipes.iter().enumerate().filter(|_| !self.unpacking.contains_key(&item));
        recipes.filter(|(_, recipe)| recipe.makes > 1).find_map(|(index, recipe)| {
            let (block, 1) = only_input(recipe)? else { return None };
            let held = spare.get(&block).copied()?.min(amount_of(&self.order.stock, block));
            let packs = |packing: &Recipe| packing.makes == 1 && only_input(packing) == Some((item, recipe.makes));
            let is_made_so_anyway = self.recipe(item).is_some_and(|(_, choice)| choice.recipe == index);
            (held > 0 && !is_made_so_anyway && self.pack.entry(block).recipes.iter().any(packs))
                .then_some((index, held))
        })
    }

    fn substitute(
        &self,
        step: &Step,
        spare: &Amounts,
        short: &Amounts,
        tried: &mut HashSet<(Item, usize, Item, usize)>,
    ) -> Option<Substitute> {
        let (recipe, choice) = self.recipe(step.item).filter(|(_, choice)| *choice == step.choice)?;
        for (index, slot) in recipe.slots.iter().enumerate().filter(|(_, slot)| slot.options.len() > 1) {
            let usual = slot.pick(&choice.preferred);
            let earlier =
                self.substitutes.get(&step.item).into_iter().flatten().filter(|substitute| substitute.slot == index);
            let unfilled = earlier.fold(slot.count.saturating_mul(step.crafts), |wanted, substitute| {
                wanted.saturating_sub(substitute.most)
            });
            let wanted = unfilled.min(short.get(&usual).copied().unwrap_or(0));
            // What is held as it is goes before what must be crafted from stock.
            for depth in [0, CRAFTING_DEPTH].into_iter().filter(|_| wanted > 0) {
                for (place, &item) in slot.options.iter().enumerate().filter(|&(_, &option)| option != usual) {
                    let most =
                        self.obtainable(item, spare, if place < ALTERNATIVES_FOLLOWED { depth } else { 0 }).min(wanted);
                    if most > 0 && tried.insert((step.item, index, item, depth)) {
                        return Some(Substitute { slot: index, item, most });
                    }
                }
            }
        }
        None
    }

    /// How many can be had from spare stock alone, through crafting recipes with one ingredient.
    fn obtainable(&self, item: Item, spare: &Amounts, depth: usize) -> u64 {
        let held = spare.get(&item).copied().unwrap_or(0);
        let Some((recipe, _)) = (depth > 0)
            .then(|| self.recipe(item))
            .flatten()
            .filter(|(recipe, _)| recipe.station == Station::CraftingTable)
        else {
            return held;
        };
        let [slot] = &recipe.slots[..] else { return held };
        // Alternatives are made from one another, as wood is from logs, so only the first is followed further.
        let inputs = slot
            .options
            .iter()
            .take(ALTERNATIVES_FOLLOWED)
            .enumerate()
            .map(|(place, &input)| self.obtainable(input, spare, if place == 0 { depth - 1 } else { 0 }));
        held.saturating_add((inputs.fold(0, u64::saturating_add) / slot.count).saturating_mul(recipe.makes))
    }
}
