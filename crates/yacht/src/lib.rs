//! Five-dice games: scoring, and the play that maximises the expected score.

mod category;
pub mod computer;
pub mod game;
pub mod hosted;
pub mod input;
pub mod position;
mod rules;
pub mod scoring;
pub mod solver;
pub mod spoken;

pub use category::Category;
pub use rules::Rules;
pub use scoring::Dice;
