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

pub use tablewright_craft::{Error, Item, Order, Pack, PackError, PackSource, Plan, Station, Step};
