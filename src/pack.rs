//! The built-in recipes. They are embedded here because a packaged core cannot reach `config/`.

use tablewright_core::craft::PackSource;

/// The recipes of Minecraft: Java Edition, from `config/recipes`.
pub const BUILT_IN_PACK: PackSource<'static> = PackSource {
    items: include_str!("../config/recipes/items.tsv"),
    grid: include_str!("../config/recipes/grid.txt"),
    rules: include_str!("../config/recipes/rules.toml"),
};
