//! Reads what people type about crafting: items' names, lists with amounts, and choices of recipe.

mod choices;
mod complete;
mod entry;
mod list;
mod mistake;
mod question;
mod reading;
mod search;
mod split;

pub(crate) use choices::{read_choices, read_fuel, read_wood};
pub(crate) use complete::complete_list;
pub(crate) use entry::{List, Reader, Wanted, bare, not_whole};
pub(crate) use list::{entry_spans, totals};
pub(crate) use reading::fullest_reading;
pub(crate) use search::{completions, read_item};
