//! A server's own games, whose recipes are lines of text:
//! `20 Bronze Nails = Bronze + 2 Wood @ Forge`.

mod book;
mod line;

pub use book::{MOST_RECIPES, RecipeBook};
pub use line::Line;
