//! Doing a plan's steps with what is at hand.

use super::order::Step;
use crate::item::Inventory;
use crate::recipes::Slot;
use crate::{Item, Pack};

/// Does as many of a step's crafts as `stock` allows, and returns how many items that makes. `None`
/// if it allows none.
pub(crate) fn craft_from(pack: &Pack, step: &Step, stock: &mut Inventory) -> Option<u64> {
    let recipe = &pack.data(step.item).recipes[step.choice.recipe];
    if recipe.is_copy && stock.count(step.item) == 0 {
        return None;
    }
    // A slot takes what the plan puts in it, so that stock meant for another step is left alone.
    let usable = |slot: &Slot| -> Vec<Item> {
        step.inputs
            .iter()
            .map(|&(item, _)| item)
            .filter(|item| slot.options.contains(item))
            .collect()
    };
    let mut crafts = step.crafts;
    for items in recipe.slots.iter().map(usable) {
        let held = items
            .iter()
            .map(|&item| stock.count(item))
            .fold(0, u64::saturating_add);
        let sharing = recipe
            .slots
            .iter()
            .filter(|slot| items.iter().any(|item| slot.options.contains(item)));
        crafts = crafts.min(
            held.saturating_mul(recipe.per) / sharing.map(|slot| slot.count).sum::<u64>().max(1),
        );
    }
    if crafts == 0 {
        return None;
    }

    for slot in &recipe.slots {
        let mut left = recipe.exactly(slot.count).times(crafts).ceil().ok()?;
        for item in usable(slot) {
            left -= stock.take(item, left);
        }
    }
    Some(recipe.exactly(recipe.makes).times(crafts).floor()).filter(|&made| made > 0)
}
