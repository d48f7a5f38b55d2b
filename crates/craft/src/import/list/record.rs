//! A list's rows, and the limits on them.

use tablewright_text::fold;
use tablewright_text::i18n::msg;

use crate::import::error::FileError;

pub(crate) const MOST_LINES: usize = 20_000;
/// Items with their amounts, of which a line can hold several.
pub(crate) const MOST_ENTRIES: usize = 20_000;
pub(crate) const LONGEST_LINE: usize = 2_000;
pub(crate) const MOST_COLUMNS: usize = 64;
pub(crate) const LONGEST_CELL: usize = 400;
/// In all the sheets of a workbook.
pub(crate) const MOST_CELLS: usize = 400_000;
/// A list of the most lines takes a fraction of this, and a workbook's strings are all held at once.
pub(crate) const MOST_WORKBOOK_MIB: usize = 32;
/// A title and some notes may stand above the header.
pub(crate) const HEADER_WITHIN: usize = 100;

pub(crate) struct Record {
    /// The line's number, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub(crate) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The index of its first cell that holds something.
    pub(crate) fn indent(&self) -> Option<usize> {
        self.cells.iter().position(|cell| !cell.is_empty())
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }
}

pub(crate) fn is_number(cell: &str) -> bool {
    let folded = fold(cell);
    folded.starts_with(|c: char| c.is_ascii_digit()) && !folded.contains(char::is_alphabetic)
}

pub(crate) fn too_many_entries() -> FileError {
    FileError::Limit(msg!("file-too-many-entries", most = MOST_ENTRIES))
}

pub(crate) fn too_many_lines() -> FileError {
    FileError::too_many_lines(MOST_LINES, LONGEST_LINE)
}

pub(crate) fn no_missing_column() -> FileError {
    FileError::Unreadable(msg!("file-no-missing-column"))
}
