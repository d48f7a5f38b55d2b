//! The engine with a clock that tests can set, and documents in memory.

mod any_input;
mod attacks;
mod careless;
mod cases;
mod characters;
mod combat;
mod craft;
mod effort;
mod game;
mod keeping;
mod language;
mod ledger;
mod people;
mod project;
mod questions;
mod reading;
mod released;
mod rules;

mod second_chances;
mod sheets;
mod table_tools;
mod talkative;
mod tour;
mod translations;
mod unsaid;
mod word_order;
mod work;
