//! Items with their recipes: the pack, how it is compiled, and how a server adds to it.

pub mod addition;
mod cache;
pub mod choice;
mod compile;
mod defaults;
mod pack;
mod recipe;
mod stonecutter;
mod tags;

pub use cache::PackCache;
pub use compile::{PackError, PackSource};
pub use pack::{Found, Pack};
pub use recipe::{Recipe, RecipeChoice, Slot};
