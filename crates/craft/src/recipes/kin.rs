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

    /// Those among these items that are the same thing as `item`.
    pub fn kin(&self, item: Item, among: impl Iterator<Item = Item>) -> Vec<Item> {
        // Raw iron is no kind of raw gold, but any slab will do for "slabs".
        let has_woods = self
            .id(item)
            .starts_with(&format!("{}_", self.game.usual_wood));
        among
            .filter(|&other| has_woods && self.thing(other) == self.thing(item))
            .unique()
            .collect()
    }

    /// The one such item, if there is only one.
    pub fn only_kin(&self, item: Item, among: impl Iterator<Item = Item>) -> Option<Item> {
        self.kin(item, among).into_iter().exactly_one().ok()
    }

    /// The same thing in another item's wood or colour. With `any_material`, slabs like `stone_bricks`
    /// are `stone_brick_slab` too.
    pub(crate) fn in_material_of(
        &self,
        item: Item,
        other: Item,
        any_material: bool,
    ) -> Option<Item> {
        let (usual, thing) = self.id(item).split_once('_')?;
        let id = self.id(other);
        let cuts = id
            .rmatch_indices('_')
            .map(|(at, _)| (&id[..at], &id[at + 1..]));
        let of_family = cuts
            .filter(|(_, its_thing)| self.item(&format!("{usual}_{its_thing}")).is_some())
            .map(|(material, _)| material);
        let whole = [
            id.strip_suffix('s'),
            Some(id),
            id.rsplit_once('_').map(|(material, _)| material),
        ];
        let whole = whole
            .into_iter()
            .flatten()
            .filter(|_| any_material && usual == self.game.usual_wood);
        whole
            .chain(of_family)
            .find_map(|material| self.item(&format!("{material}_{thing}")))
    }
}
