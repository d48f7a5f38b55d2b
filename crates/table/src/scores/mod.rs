//! A channel's counters, and the lines that change them.

mod read;
mod sheet;

pub use read::{Entry, read};
pub use sheet::{Counter, LONGEST_NAME, MOST_COUNTERS, ScoreError, ScoreSheet, Who};
