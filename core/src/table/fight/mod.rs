//! A fight in any game: an order of turns, hit points and conditions, with undo.

mod encounter;
mod fighter;
mod history;

pub(crate) use encounter::{Encounter, MOST_FIGHTERS};
pub(crate) use fighter::{Condition, Fighter, Health, MOST_CONDITIONS};
pub(crate) use history::{Action, Fight};
