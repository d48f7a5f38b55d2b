//! Items with their recipes: the pack, how it is compiled, and how a server adds to it.

pub mod addition;
mod cache;
pub mod choice;
mod compile;
mod defaults;
mod filter;
mod foreign;
mod kin;
mod naming;
mod pack;
mod recipe;
mod recolour;
mod rules;
mod stonecutter;
mod tags;

pub use cache::PackCache;
pub use compile::PackSource;
pub(crate) use filter::Filter;
pub use pack::Pack;
pub use recipe::{Recipe, RecipeChoice, Slot};
pub use rules::PackError;
