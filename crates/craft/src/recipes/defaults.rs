//! Keeps the default recipes free of loops.

use super::pack::Pack;
use super::stonecutter::choose_cuts;
use crate::Item;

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
/// is raw if it has none left.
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
                let depth = (start..path.len())
                    .max_by(|&a, &b| readiness(a).total_cmp(&readiness(b)))
                    .unwrap_or(start);
                for item in path.drain(depth + 1..) {
                    visits[item.index()] = Visit::Waiting;
                }
                gave_way = Some(path[depth]);
                let data = pack.data_mut(path[depth]);
                data.default = data
                    .default
                    .map(|recipe| recipe + 1)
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

/// Items out for each item in, made negative for built-in recipes without changing their order.
fn readiness_to_give_way(pack: &Pack, item: Item) -> f64 {
    pack.default_recipe(item).map_or(0.0, |recipe| {
        let gain = recipe.makes as f64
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
