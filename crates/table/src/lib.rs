//! The rules of running a table: group rolls, fights, random tables, decks and scores.

pub mod bestiary;
pub mod creature;
pub mod deck;
pub mod fight;
pub mod group_roll;
pub mod history;
pub mod modifier;
pub mod names;
pub mod options;
pub mod phrasing;
pub mod random_table;
pub mod scores;
mod tokens;
pub mod words;
