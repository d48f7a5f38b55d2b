//! Minecraft crafting: what to gather and what to make, for any list of items.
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

mod addition;
mod choice;
mod compile;
mod defaults;
mod error;
pub(crate) mod list;
mod names;
mod pack;
mod plan;
mod planner;
mod quantity;
mod recipe;
mod stock;
mod stonecutter;
mod workshop;

pub(crate) use addition::{AddedRecipe, AddedTag, Addition};
pub(crate) use choice::RecipeChoice;
pub use compile::{PackError, PackSource};
pub use error::Error;
pub(crate) use error::Misread;
pub(crate) use names::name_from_id;
pub use pack::{Item, Pack};
pub(crate) use plan::amount_of;
pub use plan::{Order, Plan, Step};
pub(crate) use quantity::{in_stacks, read_amount};
pub use recipe::Station;
