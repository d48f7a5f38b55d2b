//! Reads what people type about crafting: items' names, lists with amounts, and choices of recipe.

mod choices;
mod entry;
mod list;
mod search;

pub(crate) use choices::read_choices;
pub(crate) use entry::{Entry, Wanted, read_entry};
pub(crate) use list::{complete_list, entry_spans, read_list, totals};
pub(crate) use search::completions;
