//! Doing a plan's steps with what is at hand.

use super::order::Step;
use crate::craft::item::{Amounts, Inventory, add_amount};
use crate::craft::recipes::Slot;
use crate::craft::{Item, Pack};

/// Some crafts of one step.
pub(crate) struct Batch {
    pub made: u64,
    pub inputs: Amounts,
}

/// Does as many whole crafts as `stock` allows, up to those that make `wanted`. `None` if it allows
/// none.
pub(crate) fn craft_from(
    pack: &Pack,
    step: &Step,
    wanted: u64,
    stock: &mut Inventory,
) -> Option<Batch> {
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
    let mut crafts = wanted.div_ceil(recipe.makes);
    for items in recipe.slots.iter().map(usable) {
        let held = items
            .iter()
            .map(|&item| stock.count(item))
            .fold(0, u64::saturating_add);
        let sharing = recipe
            .slots
            .iter()
            .filter(|slot| items.iter().any(|item| slot.options.contains(item)));
        crafts = crafts.min(held / sharing.map(|slot| slot.count).sum::<u64>().max(1));
    }
    if crafts == 0 {
        return None;
    }
    let mut inputs = Vec::new();
    for slot in &recipe.slots {
        let mut left = slot.count * crafts;
        for item in usable(slot) {
            let taken = stock.take(item, left);
            add_amount(&mut inputs, item, taken).ok()?;
            left -= taken;
        }
    }
    Some(Batch {
        made: crafts.checked_mul(recipe.makes)?,
        inputs,
    })
}
