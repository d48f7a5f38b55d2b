//! Crafting: what to gather and what to make, for any list of items.

pub mod amount;
mod error;
mod exact;
mod fuel;
pub mod game;
pub mod import;
pub mod item;
pub(crate) mod lexicon;
pub mod names;
pub mod note;
pub mod own;
mod pattern;
pub mod plan;
pub mod project;
pub mod read;
pub mod recipes;
pub mod request;
mod station;
pub mod translations;
mod units;

pub use error::{Error, ReadError, ReadErrorKind};
pub use exact::Exact;
pub use item::Item;
pub use plan::{Order, Plan, Step};
pub use recipes::{Pack, PackError, PackSource};
pub use station::Station;
