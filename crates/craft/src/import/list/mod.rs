//! Material lists: Litematica's table, CSV and JSON, a spreadsheet, or an item a line.

mod amounts;
mod bare;
mod heading;
mod json;
mod read;
mod record;
mod rows;
mod table;
mod text;
mod workbook;

pub(super) use read::ListReader;
pub(super) use record::{
    HEADER_WITHIN, LONGEST_CELL, MOST_COLUMNS, MOST_LINES, Record, is_number, too_many_lines,
};
pub(super) use text::SEPARATORS;
pub use workbook::is_workbook;
pub(super) use workbook::sheets;
