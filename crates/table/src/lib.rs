//! The rules of running a table: group rolls, fights, random tables, decks and scores.

pub mod bestiary;
pub mod creature;
pub mod damage;
pub mod deck;
pub mod fight;
pub mod group_roll;
pub mod health;
pub mod history;
pub mod modifier;
pub mod names;
pub mod options;
pub mod phrasing;
pub mod profile;
pub mod random_table;
pub mod rulings;
pub mod scores;
pub mod sheet;
pub mod stat;
pub mod strike;
mod tokens;
pub mod words;
