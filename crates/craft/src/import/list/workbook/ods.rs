//! OpenDocument's workbooks, whose rows, cells and spaces can each say that they repeat.

use std::collections::HashSet;

use super::cells::{Cells, DATE, append, number, require_room, unit_in};
use super::xml::{Attributes, Package, Piece};
use crate::import::error::FileError;
use crate::import::list::record::MOST_COLUMNS;

pub(super) const CONTENT: &str = "content.xml";

#[derive(Default)]
struct Walk {
    /// The style that is being read, and those that hide a sheet.
    style: String,
    hiding_styles: HashSet<String>,
    is_visible: bool,
    /// Where the current row and cell start, and how often each is repeated.
    row: usize,
    rows: usize,
    column: usize,
    columns: usize,
    /// The cell's value, unless that is its text.
    value: Option<String>,
    text: String,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

pub(super) fn read(package: &mut Package, cells: &mut Cells) -> Result<(), FileError> {
    let mut walk = Walk::default();
    package.read(CONTENT, |piece| walk.visit(piece, cells))
}

fn value(attributes: Attributes) -> Option<String> {
    if attributes
        .get("date-value")
        .or(attributes.get("time-value"))
        .is_some()
    {
        return Some(DATE.into());
    }
    let other = || {
        attributes
            .get("boolean-value")
            .or(attributes.get("string-value"))
    };
    attributes
        .get("value")
        .map(|value| number(&value))
        .or_else(|| other().map(String::from))
}

impl Walk {
    fn visit(&mut self, piece: Piece, cells: &mut Cells) -> Result<(), FileError> {
        match piece {
            Piece::Open("style", attributes) => {
                self.style = attributes.get("name").unwrap_or_default().into()
            }
            Piece::Open("table-properties", attributes)
                if attributes.get("display").as_deref() == Some("false") =>
            {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
                require_room(self.hiding_styles.len())?;
            }
            Piece::Open("table", attributes) => {
                self.row = 0;
                self.is_visible = attributes
                    .get("style-name")
                    .is_none_or(|style| !self.hiding_styles.contains(&*style));
                if self.is_visible {
                    cells.start_sheet(&attributes.get("name").unwrap_or_default())?;
                }
            }
            Piece::Open("table-row", attributes) => {
                self.rows = attributes.number("number-rows-repeated").unwrap_or(1);
                self.column = 0;
            }
            Piece::Close("table-row") => self.row = self.row.saturating_add(self.rows),
            Piece::Open("table-cell" | "covered-table-cell", attributes) => {
                self.columns = attributes.number("number-columns-repeated").unwrap_or(1);
                self.value = value(attributes);
                self.text.clear();
            }
            Piece::Close("table-cell" | "covered-table-cell") => self.end_cell(cells)?,
            Piece::Open("annotation", _) => self.is_in_comment = true,
            Piece::Close("annotation") => self.is_in_comment = false,
            _ if self.is_in_comment => {}
            Piece::Open("p", _) => {
                self.is_in_paragraph = true;
                append(&mut self.text, "\n");
            }
            Piece::Close("p") => self.is_in_paragraph = false,
            Piece::Open("s" | "tab" | "line-break", _) => append(&mut self.text, " "),
            Piece::Text(text) if self.is_in_paragraph => append(&mut self.text, text),
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self, cells: &mut Cells) -> Result<(), FileError> {
        let with_unit = self
            .value
            .as_ref()
            .and_then(|number| Some(format!("{number} {}", unit_in(&self.text)?)));
        let text = with_unit
            .as_ref()
            .or(self.value.as_ref())
            .unwrap_or(&self.text);
        let end = self.column.saturating_add(self.columns);
        // Editors pad each sheet with a million empty rows, which cost nothing here.
        if self.is_visible && !text.trim().is_empty() {
            for column in self.column..end.min(MOST_COLUMNS) {
                for row in self.row..self.row.saturating_add(self.rows) {
                    cells.add(row, column, text)?;
                }
            }
        }
        self.column = end;
        Ok(())
    }
}
