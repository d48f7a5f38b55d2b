//! Amounts as players say them: `1,000`, `2k`, `two dozen`, `3 stacks + 5`, `half a shulker`.
//!
//! ```text
//! amount  = number | measure { ["+" | "and"] measure } [["+" | "and"] number]
//! measure = [number | share] unit ["and" share]
//! number  = factor { "x" factor }
//! factor  = (digits | words) [["and"] share] ["dozen" | "hundred" | "k"]
//! share   = "a half" | "three quarters" | "1/2"
//! ```

mod cursor;
mod parse;

pub(crate) use cursor::TIMES;
pub use cursor::Word;
pub use parse::Amount;
pub(crate) use parse::Ending;
