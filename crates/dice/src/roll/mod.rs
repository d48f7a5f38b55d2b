//! Rolling a notation, and writing out what came up.

mod dice;
mod game;
mod roller;
mod second_chance;
mod transcript;

pub use dice::Face;
pub use roller::{Roll, Roller};
pub use transcript::EVERY_DIE;
