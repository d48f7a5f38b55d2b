//! A fight in any game: an order of turns, hit points and conditions, with undo.

mod encounter;
mod fighter;
mod state;

pub use encounter::{Encounter, MOST_FIGHTERS};
pub use fighter::{Condition, Fighter, Health, MOST_CONDITIONS};
pub use state::{Action, Fight};
