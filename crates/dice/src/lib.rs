//! Dice notation: its range, its rolls and its exact odds, from one parser.

mod bounds;
mod error;
mod luck;
mod notation;
mod odds;
pub mod parse;
mod range;
mod roll;
pub mod syntax;
pub mod systems;
#[cfg(test)]
mod tests;
mod weights;

pub use error::{Error, ErrorKind, Reading};
pub use luck::Luck;
pub use notation::{Body, Notation, Offer, Part};
pub use odds::{Chance, Odds};
pub use range::{Range, Term};
pub use roll::{EVERY_DIE, Face, Roll, Roller};
