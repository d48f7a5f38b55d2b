//! Crafting: what to gather and what to make, for any list of items.
//!
//! ```
//! use tablewright_core::craft::{Order, Pack, PackSource};
//!
//! let items = "paper\t64\tPaper\nsugar_cane\t64\tSugar Cane";
//! let pack = Pack::compile(&PackSource { items, grid: "3 paper = 3 sugar_cane", rules: "" })?;
//! let paper = pack.item("paper").ok_or("no such item")?;
//! let plan = pack.plan(&Order::of([(paper, 4)]))?;
//! assert_eq!(plan.raw[0].1, 6);
//! assert_eq!(plan.leftovers, [(paper, 2)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod amount;
mod error;
mod fuel;
pub(crate) mod game;
pub(crate) mod import;
pub(crate) mod item;
pub(crate) mod lexicon;
pub(crate) mod names;
pub(crate) mod note;
pub(crate) mod own;
mod pattern;
pub(crate) mod plan;
pub(crate) mod project;
pub(crate) mod read;
pub(crate) mod recipes;
pub(crate) mod request;
mod station;
pub(crate) mod translations;
mod units;

pub use error::Error;
pub(crate) use error::{ReadError, ReadErrorKind};
pub use item::Item;
pub use plan::{Order, Plan, Step};
pub use recipes::{Pack, PackError, PackSource};
pub use station::Station;
