//! Five-dice games: scoring, and the play that maximises the expected score.
//!
//! ```
//! use tablewright_core::yacht::{Category, Dice, Rules};
//!
//! let dice = Dice::new([4, 4, 4, 4, 6]).expect("faces from 1 to 6");
//! assert_eq!(Rules::YACHT.score(Category::FourOfAKind, dice), Some(16));
//! assert_eq!(Rules::YAHTZEE.score(Category::FourOfAKind, dice), Some(22));
//! ```

mod category;
pub(crate) mod computer;
pub(crate) mod game;
pub(crate) mod hosted;
pub(crate) mod input;
pub(crate) mod position;
pub(crate) mod question;
mod rules;
pub(crate) mod scoring;
pub(crate) mod solver;
mod spoken;

pub use category::Category;
pub use rules::Rules;
pub use scoring::Dice;
