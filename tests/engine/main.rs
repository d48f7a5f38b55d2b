//! The engine with a clock that tests can set, and documents in memory.

mod any_input;
mod careless;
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
mod reading;
mod released;
mod rulings;
mod tour;
mod translations;
mod work;
