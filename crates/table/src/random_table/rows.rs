//! A table's weighted rows, and what can be said of reading one.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use tablewright_text::sheet::OpenQuote;

pub const MOST_ROWS: usize = 1_000;
pub const LONGEST_ENTRY: usize = 500;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RandomTable {
    pub name: String,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// In how many of the table's equally likely rolls it comes up.
    pub weight: u64,
    pub text: String,
}

/// Rows, and what their reader assumed or left out.
#[derive(Debug, Default)]
pub struct Reading {
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Note {
    Heading(String),
    /// The numbers were read as rolls of these dice.
    Rolled(String),
    /// The entries start with numbers that are not in a table's order, and so are text.
    NumbersKept,
    /// This many lines had no number, and went on the entry before them.
    Continued(usize),
}

#[derive(Debug, PartialEq, Eq)]
pub enum TableError {
    Empty,
    TooLong,
    OpenQuote(OpenQuote),
    /// The start of the entry.
    EntryTooLong(String),
    /// An entry of a numbered table that does not start at the next number.
    Expected {
        entry: String,
        number: i64,
    },
    /// An entry that is only a number, in a numbered table.
    NoText(String),
    /// The numbers are not those that the heading's dice can roll.
    Dice(String),
    /// A spreadsheet has made a date of this range.
    Date(String),
    Weight(String),
}

impl RandomTable {
    pub fn total_weight(&self) -> u64 {
        self.rows.iter().map(|row| row.weight).sum()
    }

    /// The texts of up to `count` different rows.
    pub fn pick(&self, count: usize, random: &mut impl Rng) -> Vec<&str> {
        let mut left: Vec<&Row> = self.rows.iter().collect();
        let mut total = self.total_weight();
        let mut picks = Vec::new();
        while picks.len() < count && total > 0 {
            let roll = random.random_range(0..total);
            let mut reached = 0;
            let index = left.iter().position(|row| {
                reached += row.weight;
                roll < reached
            });
            let row = left.swap_remove(index.unwrap_or_default());
            total -= row.weight;
            picks.push(row.text.as_str());
        }
        picks
    }
}
