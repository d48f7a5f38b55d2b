//! Items with their recipes: the pack, how it is compiled, and how a server adds to it.

pub(crate) mod addition;
mod cache;
pub(crate) mod choice;
mod compile;
mod defaults;
mod pack;
mod recipe;
mod stonecutter;
mod tags;

pub(crate) use cache::PackCache;
pub use compile::{PackError, PackSource};
pub(crate) use pack::Found;
pub use pack::Pack;
pub(crate) use recipe::{Recipe, RecipeChoice, Slot};
