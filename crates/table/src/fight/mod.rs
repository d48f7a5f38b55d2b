//! A fight in any game: an order of turns, hit points and conditions, with undo.

mod encounter;
mod fighter;
mod state;

pub use encounter::{Encounter, MOST_FIGHTERS};
pub use fighter::{
    Condition, DeathSaves, Edge, Fighter, MOST_CONDITIONS, MOST_OWED, Owed, Rank, Until,
};
pub use state::{Action, Fight};
