//! Reads what people type about crafting: items' names, lists with amounts, and choices of recipe.

mod carry;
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
pub use complete::complete_list;
pub use entry::{List, Reader};
pub(crate) use entry::{Wanted, bare, not_whole};
pub use list::totals;
pub use question::{Means, means_in_words};
pub(crate) use reading::fullest_reading;
pub use search::{completions, read_item};
