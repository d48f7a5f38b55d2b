//! Other recipes that spare stock pays for: a storage block unpacked, ore smelted, bamboo for sticks.

use super::order::Plan;
use super::planner::{Detour, Planner};
use crate::item::{Inventory, amount_of};
use crate::recipes::{Recipe, RecipeChoice};
use crate::{Item, Station};

/// A pack can give an item any number of recipes, and each costs a plan to try.
const RECIPES_TRIED: usize = 24;

impl Planner<'_> {
    /// A recipe that undoes the packing of `item` into a block that is spare.
    pub(super) fn unpacking(&self, item: Item, spare: &Inventory) -> Option<Detour> {
        let only_input = |recipe: &Recipe| match &recipe.slots[..] {
            [slot] => Some((slot.pick(&[]), slot.count)),
            _ => None,
        };
        self.other_recipes(item).find_map(|(index, recipe)| {
            let (block, 1) = only_input(recipe)? else {
                return None;
            };
            let blocks = self.held(block, spare);
            let packs = |packing: &Recipe| {
                packing.makes == 1 && only_input(packing) == Some((item, recipe.makes))
            };
            let is_storage = || recipe.makes > 1 && self.pack.data(block).recipes.iter().any(packs);
            (blocks > 0 && is_storage()).then(|| Detour {
                choice: RecipeChoice::plain(index),
                most_crafts: blocks,
                held: vec![block],
                unpacks: true,
            })
        })
    }

    /// The item's other recipes whose own ingredients are spare. Those that the usual recipe takes
    /// too, such as the cobblestone under moss, are got as they would have been.
    pub(super) fn detours_for(&self, item: Item, spare: &Inventory) -> Vec<Detour> {
        let is_chosen = self
            .order
            .choices
            .iter()
            .any(|(chosen, choice)| *chosen == item && choice.is_some());
        if is_chosen {
            return Vec::new();
        }
        let usual = self.ingredients(item);
        let mut detours = Vec::new();
        for (index, recipe) in self
            .other_recipes(item)
            .filter(|(_, recipe)| self.is_reasonable(recipe))
        {
            let own = recipe
                .slots
                .iter()
                .filter(|slot| !slot.options.iter().any(|option| usual.contains(option)));
            let held: Option<Vec<(Item, u64)>> = own
                .map(|slot| {
                    let crafts = slot
                        .options
                        .iter()
                        .map(|&option| (option, self.held(option, spare) / slot.count));
                    crafts.rev().max_by_key(|&(_, crafts)| crafts)
                })
                .collect();
            let (held, crafts): (Vec<Item>, Vec<u64>) = held.into_iter().flatten().unzip();
            if let Some(most_crafts @ 1..) = crafts.into_iter().min() {
                let mut preferred = held.clone();
                preferred.retain(|item| recipe.default_inputs().all(|input| input != *item));
                detours.push(Detour {
                    choice: RecipeChoice {
                        recipe: index,
                        preferred,
                    },
                    most_crafts,
                    held,
                    unpacks: false,
                });
            }
        }
        detours
    }

    fn other_recipes(&self, item: Item) -> impl Iterator<Item = (usize, &Recipe)> {
        let usual = self.recipe(item).map(|(_, choice)| choice.recipe);
        let recipes = self.pack.data(item).recipes.iter().enumerate();
        recipes
            .filter(move |&(index, recipe)| {
                Some(index) != usual && recipe.per == 1 && recipe.by_products.is_empty()
            })
            .take(RECIPES_TRIED)
    }

    /// Nobody wants their tools melted down, or a stonecutter that they did not ask for.
    fn is_reasonable(&self, recipe: &Recipe) -> bool {
        let game = self.pack.game;
        let is_scrap = game.scrap.matches(self.pack.id(recipe.result))
            && game.smelting_seconds(recipe.station).is_some();
        !is_scrap
            && !recipe.is_copy
            && (self.order.stonecutter || recipe.station != Station::Stonecutter)
    }

    /// How many of an item are spare in the stock itself, and not left over from a step.
    fn held(&self, item: Item, spare: &Inventory) -> u64 {
        match spare.count(item) {
            0 => 0,
            count => count.min(amount_of(&self.order.stock, item)),
        }
    }
}

/// Whether `plan` gathers less of something than `before`, and more of nothing.
pub(super) fn gathers_less(plan: &Plan, before: &Plan) -> bool {
    let is_no_more = |&(item, count): &(Item, u64)| count <= amount_of(&before.raw, item);
    plan.raw != before.raw && plan.raw.iter().all(is_no_more)
}
