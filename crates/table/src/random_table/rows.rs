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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Numbers>,
}

/// How a table was numbered. With none, it counts from 1 for one die.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    pub dice: String,
    /// The first and the last number of each row.
    pub ranges: Vec<(i64, i64)>,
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
    pub numbers: Option<Numbers>,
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

    pub fn numbers(&self) -> Numbers {
        let ranges = self.rows.iter().scan(0, |last, row| {
            let first = *last + 1;
            *last += row.weight as i64;
            Some((first, *last))
        });
        self.numbers.clone().unwrap_or_else(|| Numbers {
            dice: format!("d{}", self.total_weight()),
            ranges: ranges.collect(),
        })
    }

    /// The entry for a roll with a modifier. Past either end, it is the one at that end.
    pub fn at(&self, total: i64) -> &str {
        let index = self
            .numbers()
            .ranges
            .iter()
            .position(|&(_, last)| total <= last);
        index
            .and_then(|index| self.rows.get(index))
            .or(self.rows.last())
            .map_or("", |row| &row.text)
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
