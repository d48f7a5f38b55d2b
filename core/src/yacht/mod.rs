//! Scoring five dice.
//!
//! ```
//! use tablewright_core::yacht::{Category, Dice, Rules};
//!
//! let dice = Dice::new([4, 4, 4, 4, 6]).expect("faces from 1 to 6");
//! assert_eq!(Rules::YACHT.score(Category::FourOfAKind, dice), Some(16));
//! ```

mod category;
pub(crate) mod input;
mod rules;
pub(crate) mod scoring;

pub use category::Category;
pub use rules::Rules;
pub use scoring::Dice;
