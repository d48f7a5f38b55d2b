//! Items that are the same thing in another material, as their ids tell: `oak_slab` and `stone_slab`.

use itertools::Itertools;

use super::pack::Pack;
use crate::Item;

impl Pack {
    /// The last word of an item's id.
    fn thing(&self, item: Item) -> &str {
        let id = self.id(item);
        id.rsplit_once('_').map_or(id, |(_, thing)| thing)
    }

    /// The one among these items that is the same thing as `item`, if there is only one.
    pub fn only_kin(&self, item: Item, among: impl Iterator<Item = Item>) -> Option<Item> {
        // Raw iron is no kind of raw gold, but any slab will do for "slabs".
        let has_woods = self
            .id(item)
            .starts_with(&format!("{}_", self.game.usual_wood));
        let kin = among.filter(|&other| has_woods && self.thing(other) == self.thing(item));
        kin.unique().exactly_one().ok()
    }

    /// The same thing in another item's material: slabs like `stone_bricks` are `stone_brick_slab`.
    pub(crate) fn in_material_of(&self, item: Item, other: Item) -> Option<Item> {
        let thing = self
            .id(item)
            .strip_prefix(&format!("{}_", self.game.usual_wood))?;
        let id = self.id(other);
        let materials = [
            id.strip_suffix('s'),
            Some(id),
            id.rsplit_once('_').map(|(material, _)| material),
        ];
        materials
            .into_iter()
            .flatten()
            .find_map(|material| self.item(&format!("{material}_{thing}")))
    }
}
