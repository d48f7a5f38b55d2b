//! Five-dice games: scoring, and the play that maximises the expected score.
//!
//! ```
//! use tablewright_core::yacht::{Category, Dice, Rules};
//!
//! let dice = Dice::new([4, 4, 4, 4, 6]).expect("faces from 1 to 6");
//! assert_eq!(Rules::YACHT.score(Category::FourOfAKind, dice), Some(16));
//! assert_eq!(Rules::YAHTZEE.score(Category::FourOfAKind, dice), Some(22));
//! ```

pub use tablewright_yacht::{Category, Dice, Rules};
