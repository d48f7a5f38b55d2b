//! The stonecutter's recipes, and where they are no dearer than the default.

use super::recipe::{Recipe, Slot, Station};
use super::{Item, Pack};

/// Longer than any family, such as cobbled deepslate, polished, bricks, tiles, stairs.
const GENERATIONS: usize = 6;

impl Pack {
    /// Adds a cut for each of `shapes` that is crafted from one block, and lets every cut start from any earlier block of its family.
    pub(super) fn complete_cuts(&mut self, shapes: &[Item], never_cut: &[Item]) {
        for &shape in shapes {
            let block = self
                .entry(shape)
                .recipes
                .iter()
                .find(|recipe| recipe.station == Station::CraftingTable)
                .and_then(|recipe| recipe.default_inputs().next());
            if let Some(block) = block.filter(|block| !never_cut.contains(block)) {
                self.add_cut(shape, if self.id(shape).ends_with("_slab") { 2 } else { 1 }, block);
            }
        }
        for item in (0..GENERATIONS).flat_map(|_| self.items()).collect::<Vec<_>>() {
            let longer: Vec<_> = self
                .cuts(item)
                .flat_map(|(makes, block)| self.cuts(block).map(move |(more, earlier)| (makes * more, earlier)))
                .collect();
            longer.into_iter().for_each(|(makes, block)| self.add_cut(item, makes, block));
        }
    }

    fn cuts(&self, item: Item) -> impl Iterator<Item = (u64, Item)> {
        let recipes = self.entry(item).recipes.iter().filter(|recipe| recipe.station == Station::Stonecutter);
        recipes
            .flat_map(|recipe| recipe.slots.iter().flat_map(|slot| &slot.options).map(|&block| (recipe.makes, block)))
    }

    /// The newest block is the family's earliest, and so becomes the default, unless another is preferred.
    fn add_cut(&mut self, result: Item, makes: u64, block: Item) {
        if self.cuts(result).any(|(_, known)| known == block) {
            return;
        }
        let recipes = &mut self.entries[result.index()].recipes;
        match recipes
            .iter_mut()
            .find(|recipe| recipe.station == Station::Stonecutter && recipe.makes == makes)
            .and_then(|recipe| recipe.slots.first_mut())
        {
            Some(slot) => {
                slot.options.insert(slot.options.partition_point(|option| self.preferred.contains(option)), block)
            }
            None => recipes.push(Recipe {
                result,
                makes,
                station: Station::Stonecutter,
                slots: vec![Slot { count: 1, options: vec![block] }],
                is_added: false,
            }),
        }
    }

    /// `order` has every item after its default ingredients. A cut must start nearer to the raw items
    /// than its result stands, so that turning the stonecutter on can never make a loop.
    pub(super) fn choose_cuts(&mut self, order: &[Item]) {
        let mut costs = vec![(1.0, 0usize); self.entries.len()];
        let cost_by = |recipe: &Recipe, costs: &[(f64, usize)]| {
            let inputs = || recipe.slots.iter().map(|slot| (slot.count as f64, costs[slot.pick(&[]).index()]));
            (
                inputs().map(|(count, (cost, _))| count * cost).sum::<f64>() / recipe.makes as f64,
                1 + inputs().map(|(_, (_, depth))| depth).max().unwrap_or(0),
            )
        };
        for &item in order {
            costs[item.index()] = self.default_recipe(item).map_or((1.0, 0), |recipe| cost_by(recipe, &costs));
        }
        for &item in order {
            let (cost, depth) = costs[item.index()];
            let cuts = self
                .entry(item)
                .recipes
                .iter()
                .enumerate()
                .filter(|(_, recipe)| recipe.station == Station::Stonecutter);
            let no_dearer = cuts
                .map(|(index, recipe)| (index, cost_by(recipe, &costs)))
                .filter(|&(_, cut)| cut.0 <= cost * (1.0 + 1e-9) && cut.1 <= depth);
            self.entries[item.index()].cut =
                no_dearer.min_by(|(_, a), (_, b)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(index, _)| index);
        }
    }
}
