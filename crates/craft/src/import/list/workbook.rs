//! The sheets of an `.xlsx` or `.ods` file, as rows of text.

use std::collections::BTreeMap;
use std::io::{BufReader, Cursor};

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, clip, rounded};
use zip::ZipArchive;

use super::ods;
use super::record::{
    LONGEST_CELL, MOST_CELLS, MOST_COLUMNS, MOST_LINES, MOST_WORKBOOK_MIB, Record, too_many_lines,
};
use crate::import::error::FileError;
use crate::import::unpack::{Archive, measure};

const MOST_SHEETS: usize = 20;

const DECIMALS: usize = 6;

pub(super) struct Sheet {
    pub name: String,
    pub records: Vec<Record>,
}

/// The sheets that are visible and hold something.
pub(super) fn sheets(file: &[u8], limits: &Limits) -> Result<Vec<Sheet>, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| FileError::damaged())?;
    let is_excel = archive.index_for_name("[Content_Types].xml").is_some();
    if !is_excel && archive.index_for_name(ods::CONTENT).is_none() {
        return Err(FileError::Unreadable(msg!("file-is-archive")));
    }
    check_size(&mut archive, limits)?;
    let mut sheets = if is_excel {
        excel_sheets(file)?
    } else {
        ods::check_repeats(BufReader::new(
            archive.by_name(ods::CONTENT).map_err(unreadable)?,
        ))?;
        open_sheets(file)?
    };
    sheets.retain(|sheet| !sheet.records.is_empty());
    Ok(sheets)
}

fn unreadable<E>(_: E) -> FileError {
    FileError::Unreadable(msg!("file-bad-workbook"))
}

fn check_size(archive: &mut Archive, limits: &Limits) -> Result<(), FileError> {
    let mib = MOST_WORKBOOK_MIB.min(limits.unpacked_mib);
    let mut room = mib << 20;
    for index in 0..archive.len() {
        let size = measure(archive.by_index(index).map_err(unreadable)?, room)?;
        room = room
            .checked_sub(size)
            .ok_or_else(|| FileError::Limit(msg!("file-workbook-too-large", mib = mib)))?;
    }
    Ok(())
}

fn visible(sheets: &[calamine::Sheet]) -> Result<Vec<String>, FileError> {
    if sheets.len() > MOST_SHEETS {
        return Err(FileError::Limit(msg!(
            "file-too-many-sheets",
            most = MOST_SHEETS
        )));
    }
    let shown = sheets.iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
}

/// Cell by cell, because a sheet's range would be filled out to its furthest corner.
fn excel_sheets(file: &[u8]) -> Result<Vec<Sheet>, FileError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(unreadable)?;
    let mut cells = Cells::default();
    let mut sheets = Vec::new();
    for name in visible(workbook.sheets_metadata())? {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::SharedString(text) => clip(text, LONGEST_CELL),
                value => text_of(&value.clone().into()),
            };
            cells.add(row as usize, column as usize, &text)?;
        }
        sheets.push(cells.take_sheet(&name));
    }
    Ok(sheets)
}

fn open_sheets(file: &[u8]) -> Result<Vec<Sheet>, FileError> {
    let mut workbook = Ods::new(Cursor::new(file)).map_err(unreadable)?;
    let mut cells = Cells::default();
    let mut sheets = Vec::new();
    for name in visible(workbook.sheets_metadata())? {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.add(top as usize + row, left as usize + column, &text_of(value))?;
        }
        sheets.push(cells.take_sheet(&name));
    }
    Ok(sheets)
}

fn text_of(value: &Data) -> String {
    let text = match value {
        // Typed text with three decimals would be thousands.
        Data::Float(number) if number.fract() != 0.0 => format!("{number:.DECIMALS$}"),
        Data::Float(number) => rounded(*number, 0).replace(',', ""),
        Data::DateTime(_) => "#DATE".into(),
        other => other.to_string(),
    };
    clip(&text, LONGEST_CELL)
}

/// The sheet that is being read, and the room that all of them have taken.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Vec<String>>,
    count: usize,
}

impl Cells {
    fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileError> {
        if column >= MOST_COLUMNS || text.trim().is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        if cells.len() <= column {
            self.count += column + 1 - cells.len();
            cells.resize(column + 1, String::new());
        }
        cells[column] = text.trim().into();
        if self.rows.len() > MOST_LINES {
            return Err(too_many_lines());
        }
        if self.count > MOST_CELLS {
            return Err(FileError::Limit(msg!(
                "file-too-many-cells",
                most = MOST_CELLS
            )));
        }
        Ok(())
    }

    fn take_sheet(&mut self, name: &str) -> Sheet {
        let rows = std::mem::take(&mut self.rows).into_iter();
        Sheet {
            name: clip(name, LONGEST_CELL / 4),
            records: rows
                .map(|(row, cells)| Record {
                    line: row + 1,
                    cells,
                })
                .collect(),
        }
    }
}
