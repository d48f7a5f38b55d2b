//! Tells the recipes that only change an item's colour.

use std::collections::HashSet;

use super::pack::Pack;
use super::recipe::Recipe;
use crate::Item;

const DYE: &str = "_dye";

/// The words in the ids of dyes.
pub(super) struct Colours<'a>(HashSet<&'a str>);

impl<'a> Colours<'a> {
    pub(super) fn of(pack: &'a Pack) -> Self {
        let colours = pack
            .items()
            .filter_map(|item| pack.id(item).strip_suffix(DYE));
        Self(colours.flat_map(|colour| colour.split('_')).collect())
    }

    /// Whether the recipe takes a dye, and its own result in another colour.
    pub(super) fn is_recolouring(&self, pack: &Pack, recipe: &Recipe) -> bool {
        let words = |item: Item| pack.id(item).split([':', '_', '/']);
        let uncoloured = |item: Item| words(item).filter(|word| !self.0.contains(word));
        let is_other_colour = |&item: &Item| {
            words(item).any(|word| self.0.contains(word))
                && uncoloured(item).eq(uncoloured(recipe.result))
        };
        recipe
            .default_inputs()
            .any(|input| pack.id(input).ends_with(DYE))
            && recipe
                .slots
                .iter()
                .flat_map(|slot| &slot.options)
                .any(is_other_colour)
    }
}
