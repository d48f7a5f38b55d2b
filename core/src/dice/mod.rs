//! Dice notation, and the range of a sum of dice.
//!
//! ```
//! use tablewright_core::{Limits, dice};
//!
//! let range = dice::Range::of("3D6 + 2", &Limits::default())?;
//! assert_eq!((range.expression.as_str(), range.min, range.max), ("3d6+2", 5, 20));
//! # Ok::<(), dice::Error>(())
//! ```

mod bounds;
mod error;
mod normal_form;
mod parse;
mod range;
mod syntax;

pub use error::{Error, ErrorKind, Reading};
pub(crate) use range::halfway;
pub use range::{Range, Term};
pub use syntax::Notation;
