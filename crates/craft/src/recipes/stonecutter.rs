//! The stonecutter's recipes, and where they are no dearer than the default.

use super::pack::Pack;
use super::recipe::{Recipe, Slot};
use crate::{Item, Station};

/// Longer than any family, such as cobbled deepslate, polished, bricks, tiles, stairs.
const GENERATIONS: usize = 6;

/// Adds a cut for each of `shapes` that is crafted from one block, and lets every cut start from
/// any earlier block of its family.
pub(super) fn complete_cuts(pack: &mut Pack, shapes: &[Item], never_cut: &[Item]) {
    for &shape in shapes {
        let crafted = pack
            .data(shape)
            .recipes
            .iter()
            .find(|recipe| recipe.station == Station::CraftingTable);
        let block = crafted.and_then(|recipe| recipe.default_inputs().next());
        if let Some(block) = block
            && !never_cut.contains(&block)
        {
            let makes = if pack.game.cut_in_two.matches(pack.id(shape)) {
                2
            } else {
                1
            };
            add_cut(pack, shape, makes, block);
        }
    }
    for _ in 0..GENERATIONS {
        for item in pack.items() {
            for (makes, block) in cuts_in_two_steps(pack, item) {
                add_cut(pack, item, makes, block);
            }
        }
    }
}

/// Each block that the item is cut from, with how many one block makes.
fn cuts(pack: &Pack, item: Item) -> impl Iterator<Item = (u64, Item)> {
    let recipes = pack
        .data(item)
        .recipes
        .iter()
        .filter(|recipe| recipe.station == Station::Stonecutter);
    recipes.flat_map(|recipe| {
        recipe
            .slots
            .iter()
            .flat_map(|slot| &slot.options)
            .map(|&block| (recipe.makes, block))
    })
}

fn cuts_in_two_steps(pack: &Pack, item: Item) -> Vec<(u64, Item)> {
    cuts(pack, item)
        .flat_map(|(makes, block)| {
            cuts(pack, block).map(move |(more, earlier)| (makes * more, earlier))
        })
        .collect()
}

/// The newest block is the family's earliest, and so becomes the default, unless another is
/// preferred.
fn add_cut(pack: &mut Pack, result: Item, makes: u64, block: Item) {
    if cuts(pack, result).any(|(_, known)| known == block) {
        return;
    }
    let recipes = &pack.data(result).recipes;
    match recipes
        .iter()
        .position(|recipe| recipe.station == Station::Stonecutter && recipe.makes == makes)
    {
        Some(index) => {
            let place = recipes[index].slots[0]
                .options
                .partition_point(|option| pack.preferred.contains(option));
            pack.data_mut(result).recipes[index].slots[0]
                .options
                .insert(place, block);
        }
        None => pack.data_mut(result).recipes.push(Recipe::new(
            result,
            makes,
            Station::Stonecutter,
            vec![Slot {
                count: 1,
                options: vec![block],
            }],
        )),
    }
}

/// What one of an item takes to make.
#[derive(Clone, Copy)]
struct Cost {
    raw_items: f64,
    /// The most steps between it and a raw item.
    depth: usize,
}

impl Cost {
    const RAW: Self = Self {
        raw_items: 1.0,
        depth: 0,
    };

    fn of(recipe: &Recipe, costs: &[Self]) -> Self {
        let mut cost = Self {
            raw_items: 0.0,
            depth: 1,
        };
        for slot in &recipe.slots {
            let input = costs[slot.pick(&[]).index()];
            cost.raw_items += slot.count as f64 * input.raw_items;
            cost.depth = cost.depth.max(input.depth + 1);
        }
        cost.raw_items /= recipe.makes as f64;
        cost
    }
}

/// Picks each item's cheapest cut. `order` has every item after its default ingredients.
///
/// A cut must start nearer to the raw items than its result stands, so that turning the stonecutter
/// on never makes a loop.
pub(super) fn choose_cuts(pack: &mut Pack, order: &[Item]) {
    let mut costs = vec![Cost::RAW; pack.item_count()];
    for &item in order {
        costs[item.index()] = pack
            .default_recipe(item)
            .map_or(Cost::RAW, |recipe| Cost::of(recipe, &costs));
    }
    for &item in order {
        let usual = costs[item.index()];
        let cheapest = pack
            .data(item)
            .recipes
            .iter()
            .enumerate()
            .filter(|(_, recipe)| recipe.station == Station::Stonecutter)
            .map(|(index, recipe)| (index, Cost::of(recipe, &costs)))
            .filter(|(_, cut)| {
                cut.raw_items <= usual.raw_items * (1.0 + 1e-9) && cut.depth <= usual.depth
            })
            .min_by(|(_, a), (_, b)| {
                a.raw_items
                    .total_cmp(&b.raw_items)
                    .then(a.depth.cmp(&b.depth))
            });
        pack.data_mut(item).cut = cheapest.map(|(index, _)| index);
    }
}
