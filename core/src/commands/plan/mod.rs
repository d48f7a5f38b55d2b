//! What the crafting commands share: reading a request, and showing its plan.

mod embed;
mod file;
mod menu;
mod picture;
mod request;
mod result;
mod sheet;
mod suggest;
mod tree;

pub use embed::{fuel, reply, unknown_lines};
pub use request::{COUNT, HAVE, RAW, Request, STONECUTTER, USE};
pub use sheet::csv;
pub use suggest::suggest_items;

use crate::command::{Refusal, Stop};
use crate::craft::{Error, Item, Misread, Pack, in_stacks};
use crate::text::markdown::escape;
use crate::text::{grouped, joined};

fn refusal(error: &Error) -> Refusal {
    let code = match error {
        Error::Item(_) => "item",
        Error::Amount(_) => "amount",
        Error::Recipe(_) | Error::Loop(_) => "recipe",
        Error::Overflow => "limit",
    };
    Refusal::new(code, error.to_string())
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        refusal(&error).into()
    }
}

/// A refusal that points at the entry, where the list has others.
pub fn misread(misread: Misread, text: &str) -> Stop {
    let refusal = refusal(&misread.error);
    if misread.span.len() < text.trim().len() { refusal.at(text, misread.span) } else { refusal }.into()
}

/// `6 Sugar Cane`, in markdown.
pub fn amount(pack: &Pack, (item, count): (Item, u64)) -> String {
    format!("{} {}", grouped(count), escape(pack.name(item)))
}

pub fn amounts(pack: &Pack, items: &[(Item, u64)]) -> String {
    joined(items.iter().map(|&entry| amount(pack, entry)), ", ")
}

/// `135 Sugar Cane (2 stacks + 7)`, in markdown.
pub fn amount_in_stacks(pack: &Pack, entry: (Item, u64)) -> String {
    match in_stacks(entry.1, pack.stack_size(entry.0)) {
        Some(stacks) => format!("{} ({stacks})", amount(pack, entry)),
        None => amount(pack, entry),
    }
}
