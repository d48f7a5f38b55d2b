//! Collects a workbook's cells, within the limits on a list.

use std::collections::BTreeMap;

use tablewright_text::{clip, msg, rounded, work};

use crate::amount::Word;
use crate::import::error::FileError;
use crate::import::list::record::{
    LONGEST_CELL, MOST_CELLS, MOST_COLUMNS, MOST_LINES, Record, too_many_lines,
};

const MOST_SHEETS: usize = 20;
const DECIMALS: usize = 6;
/// What stands for a date, which is never an amount.
pub(super) const DATE: &str = "#DATE";

pub(crate) struct Sheet {
    pub name: String,
    pub records: Vec<Record>,
}

#[derive(Default)]
pub(super) struct Cells {
    /// Each sheet's name, and its rows by their index.
    sheets: Vec<(String, BTreeMap<usize, Vec<String>>)>,
    count: usize,
}

impl Cells {
    pub(super) fn start_sheet(&mut self, name: &str) -> Result<(), FileError> {
        if self.sheets.len() == MOST_SHEETS {
            return Err(too_many_sheets());
        }
        self.sheets
            .push((clip(name, LONGEST_CELL / 4), BTreeMap::new()));
        Ok(())
    }

    pub(super) fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileError> {
        let text = text.trim();
        let Some((_, rows)) = self
            .sheets
            .last_mut()
            .filter(|_| column < MOST_COLUMNS && !text.is_empty())
        else {
            return Ok(());
        };
        work::check(20 + text.len())?;
        let cells = rows.entry(row).or_default();
        if cells.len() <= column {
            self.count += column + 1 - cells.len();
            cells.resize(column + 1, String::new());
        }
        cells[column] = clip(text, LONGEST_CELL);
        if rows.len() > MOST_LINES {
            return Err(too_many_lines());
        }
        require_room(self.count)
    }

    pub(super) fn into_sheets(self) -> Vec<Sheet> {
        let record = |(row, cells): (usize, _)| Record {
            line: row.saturating_add(1),
            cells,
        };
        let filled = self.sheets.into_iter().filter(|(_, rows)| !rows.is_empty());
        filled
            .map(|(name, rows)| Sheet {
                name,
                records: rows.into_iter().map(record).collect(),
            })
            .collect()
    }
}

fn too_many_sheets() -> FileError {
    FileError::Limit(msg!("file-too-many-sheets", most = MOST_SHEETS))
}

/// Refuses more cells than a workbook may have, or more of the things that cells refer to.
pub(super) fn require_room(count: usize) -> Result<(), FileError> {
    if count > MOST_CELLS {
        return Err(FileError::Limit(msg!(
            "file-too-many-cells",
            most = MOST_CELLS
        )));
    }
    Ok(())
}

/// Adds to a cell's text, as far as any of it is kept.
pub(super) fn append(cell: &mut String, text: &str) {
    if cell.len() <= 4 * LONGEST_CELL {
        cell.extend(text.chars().take(LONGEST_CELL + 1));
    }
}

/// A stored number as it would be typed.
pub(super) fn number(stored: &str) -> String {
    match stored.trim().parse::<f64>() {
        // Typed text with three decimals would be thousands.
        Ok(number) if number.fract() != 0.0 => format!("{number:.DECIMALS$}"),
        Ok(number) => rounded(number, 0),
        Err(_) => stored.into(),
    }
}

/// The unit that a number's format shows after it, as `0" stacks"` does.
pub(super) fn unit_in(shown: &str) -> Option<String> {
    let words = shown
        .trim_matches(|c: char| !c.is_alphabetic())
        .replace(['"', '\\'], "");
    Word::of(&words).and_then(Word::unit).map(|_| words)
}
