//! The engine with a clock that tests can set, and documents in memory.

mod any_input;
mod careless;
mod channel;
mod characters;
mod combat;
mod craft;
mod effort;
#[allow(dead_code, reason = "the tests of the program use the rest")]
#[path = "../program/support/fixtures.rs"]
mod fixtures;
mod game;
mod hostile;
mod language;
mod ledger;
mod project;
mod released;
mod rulings;
mod tour;
mod translations;
