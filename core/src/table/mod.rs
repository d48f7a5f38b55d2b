//! The rules of running a table: group rolls, fights, random tables, decks and scores.

pub(crate) mod bestiary;
pub(crate) mod creature;
pub(crate) mod deck;
pub(crate) mod fight;
pub(crate) mod group_roll;
pub(crate) mod modifier;
pub(crate) mod names;
pub(crate) mod options;
pub(crate) mod phrasing;
pub(crate) mod random_table;
pub(crate) mod scores;
mod tokens;
pub(crate) mod words;
