//! The built-in pack as a whole.

use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use tablewright_core::craft::{Item, Order, Pack, Plan};

static PACK: LazyLock<Pack> =
    LazyLock::new(|| Pack::compile(&tablewright_harness::BUILT_IN_PACK).unwrap());

/// Does the steps in order, and checks that the targets and the stated leftovers are exactly what
/// remains.
fn replay(order: &Order, plan: &Plan) {
    let mut chest: HashMap<Item, u64> = HashMap::new();
    assert!(
        plan.stock_used.iter().all(|&(item, used)| used
            <= order
                .stock
                .iter()
                .filter(|held| held.0 == item)
                .map(|held| held.1)
                .sum()),
        "{order:?}"
    );
    for &(item, count) in plan.raw.iter().chain(&plan.stock_used) {
        *chest.entry(item).or_default() += count;
    }
    let take = |chest: &mut HashMap<Item, u64>, items: &[(Item, u64)]| {
        for &(item, count) in items {
            let held = chest.entry(item).or_default();
            *held = held
                .checked_sub(count)
                .unwrap_or_else(|| panic!("short of {} for {order:?}", PACK.id(item)));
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
    assert!(
        chest.values().all(|&count| count == 0),
        "{order:?} leaves {chest:?}"
    );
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

/// Items whose recipes share wood, stone and metal, and stock that could serve them in several
/// ways.
const TARGETS: &str = "chest barrel hopper piston birch_stairs spruce_fence oak_door campfire furnace lantern lectern stick torch bread white_concrete stone_brick_stairs deepslate_tile_wall cut_copper_slab iron_block iron_nugget";
const STOCK: &str = "oak_log oak_planks birch_planks birch_log spruce_log spruce_wood stripped_birch_log birch_slab bamboo stick iron_block iron_ingot raw_iron_block coal_block charcoal hay_block bone_block blackstone stone stone_bricks chest";

fn amounts(ids: &str, kinds: usize) -> impl Strategy<Value = Vec<(Item, u64)>> + use<> {
    let items: Vec<Item> = ids.split(' ').map(|id| PACK.item(id).unwrap()).collect();
    prop::collection::btree_map(
        prop::sample::select(items),
        prop_oneof![1..5u64, 1..200u64],
        1..kinds,
    )
    .prop_map(|amounts| amounts.into_iter().collect())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3_000))]

    #[test]
    fn plans_with_stock_replay_and_no_step_could_be_smaller(targets in amounts(TARGETS, 6), stock in amounts(STOCK, 8), stonecutter: bool) {
        let mut order = Order::of(targets);
        order.stonecutter = stonecutter;
        let without_stock = PACK.plan(&order).unwrap();
        order.stock = stock;
        let plan = PACK.plan(&order).unwrap();
        replay(&order, &plan);
        let gathered = |plan: &Plan| plan.raw.iter().map(|(_, count)| count).sum::<u64>();
        prop_assert!(gathered(&plan) <= gathered(&without_stock));
    }
}

#[test]
fn the_stonecutter_never_takes_more() {
    for item in PACK.items() {
        let gathered = |stonecutter| {
            let mut order = Order::of([(item, 13)]);
            order.stonecutter = stonecutter;
            PACK.plan(&order)
                .unwrap()
                .raw
                .iter()
                .map(|(_, count)| count)
                .sum::<u64>()
        };
        assert!(gathered(true) <= gathered(false), "{}", PACK.id(item));
    }
}

#[test]
fn newer_items_have_their_recipes_and_fill_older_slots() {
    crate::cases::assert_answers(
        r#"/craft 4 sulfur brick stairs stonecutter:true → raw {"sulfur": 4}
  /craft chest wood:poplar → raw {"poplar_log": 2}
  /craft 2 white cushions → raw {"white_wool": 3}
  /craft 4 white wool stairs stonecutter:true → raw {"white_wool": 6}"#,
    );
}
