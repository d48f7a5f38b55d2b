//! Characters: their numbers, the rolls that follow from those, and what they spend.

mod changes;
mod character;
mod counter;
mod entries;
pub mod import;
mod rules;

pub use changes::{Change, How, Tracked, at_ands, read_change};
pub use character::{Character, MOST_COUNTERS, MOST_NUMBERS, State};
pub use counter::{Counter, Rest};
pub use entries::{Entry, read_entries};
pub use rules::Rules;
