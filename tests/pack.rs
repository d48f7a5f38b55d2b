//! The built-in pack as a whole.

use std::collections::HashMap;
use std::sync::LazyLock;

use tablewright_core::craft::{Item, Order, Pack, Plan};

#[path = "../src/pack.rs"]
mod source;

static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::compile(&source::BUILT_IN).unwrap());

/// Does the steps in order, and checks that the targets and the stated leftovers are exactly what remains.
fn replay(order: &Order, plan: &Plan) {
    let mut chest: HashMap<Item, u64> = HashMap::new();
    plan.raw.iter().for_each(|&(item, count)| *chest.entry(item).or_default() += count);
    let take = |chest: &mut HashMap<Item, u64>, items: &[(Item, u64)]| {
        for &(item, count) in items {
            let held = chest.entry(item).or_default();
            *held = held.checked_sub(count).unwrap_or_else(|| panic!("short of {} for {order:?}", PACK.id(item)));
        }
    };
    for step in &plan.steps {
        take(&mut chest, &step.inputs);
        *chest.entry(step.item).or_default() += step.produced;
    }
    take(&mut chest, &order.targets);
    for step in &plan.steps {
        assert!(
            chest[&step.item] < step.produced / step.crafts,
            "{} could take one craft fewer in {order:?}",
            PACK.id(step.item)
        );
    }
    take(&mut chest, &plan.leftovers);
    assert!(chest.values().all(|&count| count == 0), "{order:?} leaves {chest:?}");
}

#[test]
fn every_item_is_planned_and_replays() {
    let mut crafted = 0;
    for item in PACK.items() {
        for amount in [1, 7, 1_000_000_000] {
            let order = Order::of([(item, amount)]);
            let plan = PACK.plan(&order).unwrap();
            replay(&order, &plan);
            crafted += usize::from(amount == 1 && !plan.steps.is_empty());
        }
    }
    assert!(crafted > 900, "only {crafted} items are crafted");
    let everything = Order::of(PACK.items().map(|item| (item, 5)));
    replay(&everything, &PACK.plan(&everything).unwrap());
}

#[test]
fn the_fixed_raw_items_are_never_expanded() {
    let fixed = "oak_log cobblestone raw_iron raw_gold diamond redstone sand nether_star obsidian netherite_scrap sugar_cane leather bamboo white_wool string";
    let order = Order::of(fixed.split(' ').map(|id| (PACK.item(id).unwrap(), 1)));
    assert!(PACK.plan(&order).unwrap().steps.is_empty());
}
