//! Keeps the default recipes free of loops.

use std::collections::HashSet;

use itertools::Itertools;

use super::Recipe;
use super::pack::Pack;
use super::stonecutter::choose_cuts;
use crate::Item;

/// A pack can have thousands of loops, so the search for a way out of each is short.
const MOST_TRIED: usize = 6;
const MOST_FOLLOWED: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    /// On the current path, at this depth.
    Open(usize),
    Done,
}

/// Breaks every loop of default recipes, and returns one of the items whose recipe gave way.
///
/// In each loop, a server's recipes give way before built-in ones, and among those the one that
/// multiplies its ingredients most, such as unpacking a crate. Its item takes its next recipe, or
/// is raw if it has none left. Sooner than that, an item gives way that has a recipe from outside the loop, so that
/// an ingot is made from its ores and not from its nuggets.
pub(super) fn settle_defaults(pack: &mut Pack) -> Option<Item> {
    let mut gave_way = None;
    let mut finished = Vec::with_capacity(pack.item_count());
    let mut visits = vec![Visit::Waiting; pack.item_count()];
    for root in pack.items() {
        if visits[root.index()] == Visit::Done {
            continue;
        }
        visits[root.index()] = Visit::Open(0);
        let mut path = vec![root];
        while let Some(&item) = path.last() {
            let mut inputs = pack
                .default_recipe(item)
                .into_iter()
                .flat_map(|recipe| recipe.default_inputs());
            let next = inputs.find(|input| visits[input.index()] != Visit::Done);
            drop(inputs);
            let Some(next) = next else {
                visits[item.index()] = Visit::Done;
                finished.push(item);
                path.pop();
                continue;
            };
            if let Visit::Open(start) = visits[next.index()] {
                let readiness = |depth: usize| readiness_to_give_way(pack, path[depth]);
                let by_readiness = (start..path.len())
                    .sorted_by(|&a, &b| readiness(a).total_cmp(&readiness(b)))
                    .rev()
                    .collect_vec();
                let is_on_loop = |item: Item| matches!(visits[item.index()], Visit::Open(depth) if depth >= start);
                let mut added = by_readiness
                    .iter()
                    .take(MOST_TRIED)
                    .filter(|&&depth| readiness(depth) > 0.0);
                let way_out = added
                    .find_map(|&depth| Some((depth, way_out(pack, path[depth], &is_on_loop)?)));
                let depth = way_out.map_or(by_readiness[0], |(depth, _)| depth);
                for item in path.drain(depth + 1..) {
                    visits[item.index()] = Visit::Waiting;
                }
                gave_way = Some(path[depth]);
                let data = pack.data_mut(path[depth]);
                data.default = way_out
                    .map(|(_, recipe)| recipe)
                    .or(data.default.map(|recipe| recipe + 1))
                    .filter(|&recipe| recipe < data.recipes.len());
            } else {
                visits[next.index()] = Visit::Open(path.len());
                path.push(next);
            }
        }
    }
    choose_cuts(pack, &finished);
    gave_way
}

/// The first of the item's later recipes that needs nothing of the loop.
fn way_out(pack: &Pack, item: Item, is_on_loop: &dyn Fn(Item) -> bool) -> Option<usize> {
    let is_outside = |recipe: &Recipe| {
        let mut pending = recipe.default_inputs().collect_vec();
        let mut seen = HashSet::new();
        while let Some(input) = pending.pop() {
            if is_on_loop(input) || seen.len() > MOST_FOLLOWED {
                return false;
            }
            if seen.insert(input) {
                pending.extend(
                    pack.default_recipe(input)
                        .into_iter()
                        .flat_map(Recipe::default_inputs),
                );
            }
        }
        true
    };
    let data = pack.data(item);
    let mut later = (data.default? + 1..data.recipes.len()).take(MOST_TRIED);
    later.find(|&index| is_outside(&data.recipes[index]))
}

/// Items out for each item in, made negative for built-in recipes without changing their order.
fn readiness_to_give_way(pack: &Pack, item: Item) -> f64 {
    pack.default_recipe(item).map_or(0.0, |recipe| {
        let by_products: f64 = recipe
            .by_products
            .iter()
            .map(|&(_, count)| count as f64)
            .sum();
        let gain = (recipe.makes as f64 + by_products)
            / recipe
                .slots
                .iter()
                .map(|slot| slot.count as f64)
                .sum::<f64>();
        if recipe.is_added { gain } else { -gain.recip() }
    })
}

#[cfg(test)]
mod tests {
    use crate::{Pack, PackSource};

    #[test]
    fn a_loop_in_a_packs_own_files_is_reported_at_the_unpacking() {
        let source = PackSource {
            items: "crate\t64\tCrate\ntomato\t64\tTomato",
            grid: "crate = 9 tomato\n9 tomato = crate",
            rules: "",
        };
        assert!(
            Pack::compile(&source)
                .unwrap_err()
                .to_string()
                .contains("\"tomato\"")
        );
        assert!(
            Pack::compile(&PackSource {
                rules: "raw = ['tomato']",
                ..source
            })
            .is_ok()
        );
    }
}
