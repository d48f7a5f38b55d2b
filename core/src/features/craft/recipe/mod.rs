//! `/recipe`: the ways to make an item, and the recipes of a server's own games.

pub(super) mod edit;
mod show;

use crate::framework::Feature;

pub(crate) const FEATURE: Feature = Feature {
    group: Some("recipe"),
    commands: &[show::SHOW, edit::ADD, edit::REMOVE],
    ..Feature::EMPTY
};
