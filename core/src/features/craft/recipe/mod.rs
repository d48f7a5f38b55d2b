//! `/recipe`: the ways to make an item, and the recipes of a server's own games.

pub(super) mod edit;
mod show;

use crate::framework::Feature;

pub(crate) const FEATURE: Feature = Feature {
    group: Some("recipe"),
    commands: &[show::SHOW, edit::ADD, edit::REMOVE],
    result: &[
        (
            "item used_in",
            "From `show`, the item and what it goes into",
        ),
        (
            "recipes",
            "From `show`, each with `recipe`, `station`, `makes`, `inputs` and any `by_products`. From the others, \
             their count",
        ),
        (
            "game added removed",
            "From `add` and `remove`, the game and the counts of recipes",
        ),
    ],
    ..Feature::EMPTY
};
