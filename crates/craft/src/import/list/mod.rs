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
