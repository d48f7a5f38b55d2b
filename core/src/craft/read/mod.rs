//! Reads what people type about crafting: items' names, lists with amounts, and choices of recipe.

mod choices;
mod entry;
mod list;
mod search;

pub use choices::read_choices;
pub use entry::{Entry, Wanted, read_entry};
pub use list::{complete_list, entry_spans, read_list, totals};
pub use search::completions;
