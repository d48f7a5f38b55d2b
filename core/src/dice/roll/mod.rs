//! Rolling a notation, and writing out what came up.

mod dice;
mod game;
mod roller;
mod transcript;

pub(crate) use dice::Face;
pub use roller::{Roll, Roller};
pub(crate) use transcript::EVERY_DIE;
