//! The planner against doing its steps one craft at a time.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tablewright_core::Limits;
use tablewright_craft::game::Game;
use tablewright_craft::import::recipes;
use tablewright_craft::recipes::addition::extend;
use tablewright_craft::{Exact, Item, Order, Pack};

pub(super) fn pack_of(game: &'static Game, text: &str) -> Pack {
    let imported = recipes::read(text.as_bytes(), &Limits::default()).unwrap();
    assert!(imported.skipped.is_empty(), "{:?}", imported.skipped);
    extend(&Pack::empty(game), &[imported.book.finish()], usize::MAX)
        .unwrap()
        .pack
}

/// No craft lacks anything, and the chest ends with the order and at least the leftovers.
fn assert_can_be_followed(pack: &Pack, order: &Order) {
    let plan = pack.plan(order).unwrap();
    let mut chest: HashMap<Item, Exact> = HashMap::new();
    let mut change = |item: Item, gained: Exact, lost: Exact| {
        let there = chest.entry(item).or_default();
        assert!(*there >= lost, "{} runs out in {plan:?}", pack.name(item));
        *there = *there + gained - lost;
    };
    for &(item, count) in plan.raw.iter().chain(&plan.stock_used) {
        change(item, count.into(), Exact::ZERO);
    }
    for step in &plan.steps {
        let recipe = step.recipe(pack);
        for _ in 0..step.crafts {
            for slot in &recipe.slots {
                change(slot.options[0], Exact::ZERO, recipe.exactly(slot.count));
            }
            for &(item, count) in recipe
                .by_products
                .iter()
                .chain(&[(step.item, recipe.makes)])
            {
                change(item, recipe.exactly(count), Exact::ZERO);
            }
        }
    }
    for &(item, count) in order.targets.iter().chain(&plan.leftovers) {
        change(item, Exact::ZERO, count.into());
    }
    for &(item, _) in &plan.raw {
        let left = chest[&item];
        assert!(
            left < Exact::from(2),
            "{} is gathered for nothing in {plan:?}",
            pack.name(item)
        );
    }
}

#[test]
fn every_item_of_the_built_in_games_can_be_made_alone_and_together() {
    for game in Game::built_in() {
        let pack = pack_of(game, game.sheet());
        for item in pack.items() {
            assert_can_be_followed(&pack, &Order::of([(item, 3)]));
        }
        assert_can_be_followed(&pack, &Order::of(pack.items().map(|item| (item, 1))));
    }
}

fn side(most: usize) -> impl Strategy<Value = String> {
    let part = (
        prop::sample::select(&["1", "2", "3", "2.5", "1/3"][..]),
        0..7,
    );
    let part = part.prop_map(|(count, item)| format!("{count} I{item}"));
    prop::collection::vec(part, 1..=most).prop_map(|parts| parts.join(" + "))
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_recipes_with_loops_and_by_products_can_be_followed(
        lines in prop::collection::vec((side(3), side(2)), 1..8),
        amounts in prop::collection::vec((0..9_u64, 0..3_u64), 7),
    ) {
        let lines = lines.iter().map(|(results, inputs)| format!("{results} = {inputs}"));
        let pack = pack_of(Game::own(), &lines.collect::<Vec<_>>().join("\n"));
        let order = Order {
            targets: pack.items().zip(&amounts).map(|(item, (wanted, _))| (item, *wanted)).collect(),
            stock: pack.items().zip(&amounts).map(|(item, (_, held))| (item, *held)).collect(),
            ..Order::default()
        };
        assert_can_be_followed(&pack, &order);
    }
}
