//! A channel's counters, and the lines that change them.

mod read;
mod sheet;

pub(crate) use read::{Entry, read};
pub(crate) use sheet::{Counter, LONGEST_NAME, MOST_COUNTERS, ScoreError, ScoreSheet, Who};
