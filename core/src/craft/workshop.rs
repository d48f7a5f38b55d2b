//! Doing a plan's steps with what is at hand.

use std::collections::HashMap;

use super::planner::{add, take};
use super::{Item, Pack, Step};

/// Some crafts of one step.
pub struct Batch {
    pub made: (Item, u64),
    pub inputs: Vec<(Item, u64)>,
}

impl Pack {
    /// As many whole crafts as `stock` allows, up to those that make `wanted`, taken out of it. `None` if not even one.
    pub(crate) fn craft_from(&self, step: &Step, wanted: u64, stock: &mut HashMap<Item, u64>) -> Option<Batch> {
        let recipe = &self.entry(step.item).recipes[step.choice.recipe];
        // A slot takes what the plan puts in it, so that stock meant for another step is left alone.
        let usable = |slot: &super::recipe::Slot| {
            step.inputs.iter().map(|&(item, _)| item).filter(|item| slot.options.contains(item)).collect::<Vec<_>>()
        };
        let held = |items: &[Item]| {
            items.iter().filter_map(|item| stock.get(item)).fold(0u64, |sum, &count| sum.saturating_add(count))
        };
        let sharing = |items: &[Item]| {
            recipe
                .slots
                .iter()
                .filter(|slot| items.iter().any(|item| slot.options.contains(item)))
                .map(|slot| slot.count)
                .sum::<u64>()
        };
        let possible = recipe.slots.iter().map(usable).map(|items| held(&items) / sharing(&items).max(1)).min()?;
        let crafts = Some(possible.min(wanted.div_ceil(recipe.makes))).filter(|&crafts| crafts > 0)?;

        let mut inputs = Vec::new();
        for slot in &recipe.slots {
            usable(slot).into_iter().try_fold(slot.count * crafts, |left, item| {
                let taken = take(stock, item, left);
                add(&mut inputs, item, taken).ok().map(|()| left - taken)
            })?;
        }
        Some(Batch { made: (step.item, crafts.checked_mul(recipe.makes)?), inputs })
    }
}
