//! Measures an `.ods` file before it is read. Its rows, cells and spaces can each say that they
//! repeat, and the reader would make every copy.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};
use tablewright_text::i18n::msg;

use super::record;
use crate::import::error::FileError;

pub(super) const CONTENT: &str = "content.xml";

const MOST_CELLS: u64 = record::MOST_CELLS as u64;
const MOST_BYTES: u64 = (record::MOST_WORKBOOK_MIB as u64) << 20;

#[derive(Default)]
struct Extent {
    /// The cells of the sheets before this one.
    earlier_cells: u64,
    bytes: u64,
    /// Where the current row and cell end, and how often each is repeated.
    row: u64,
    rows: u64,
    column: u64,
    columns: u64,
    /// The furthest row and column that hold something.
    height: u64,
    width: u64,
}

pub(super) fn check_repeats(xml: impl BufRead) -> Result<(), FileError> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut buffer = Vec::new();
    let mut extent = Extent::default();
    loop {
        match reader
            .read_event_into(&mut buffer)
            .map_err(|_| FileError::damaged())?
        {
            Event::Start(tag) | Event::Empty(tag) => extent.open(&tag),
            Event::Text(text) => extent.add_bytes(text.len() as u64),
            Event::GeneralRef(_) => extent.add_bytes(4),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if extent.cells() > MOST_CELLS || extent.bytes > MOST_BYTES {
            return Err(FileError::Limit(msg!(
                "file-too-many-cells",
                most = MOST_CELLS
            )));
        }
        buffer.clear();
    }
}

fn has(tag: &BytesStart, name: &str) -> bool {
    tag.try_get_attribute(name)
        .is_ok_and(|attribute| attribute.is_some())
}

/// A count that is not plain digits is taken as too large.
fn repeats(tag: &BytesStart, name: &str) -> u64 {
    match tag.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(u64::MAX),
        Err(_) => u64::MAX,
    }
}

impl Extent {
    fn cells(&self) -> u64 {
        self.height
            .saturating_mul(self.width)
            .saturating_add(self.earlier_cells)
    }

    fn add_bytes(&mut self, bytes: u64) {
        let copies = self.rows.saturating_mul(self.columns).max(1);
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(copies));
    }

    fn open(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => {
                *self = Self {
                    earlier_cells: self.cells(),
                    bytes: self.bytes,
                    ..Self::default()
                }
            }
            "table:table-row" => {
                self.rows = repeats(tag, "table:number-rows-repeated").max(1);
                self.row = self.row.saturating_add(self.rows);
                (self.column, self.columns) = (0, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns = repeats(tag, "table:number-columns-repeated");
                self.column = self.column.saturating_add(self.columns);
                let is_filled = tag
                    .attributes()
                    .flatten()
                    .any(|attribute| attribute.key.as_ref().starts_with("office:"));
                if is_filled || has(tag, "table:formula") {
                    (self.height, self.width) = (self.row, self.width.max(self.column));
                    self.add_bytes(tag.len() as u64);
                } else {
                    // Editors pad each sheet with a million empty rows, which take no room.
                    self.columns = 0;
                }
            }
            "text:s" => self.add_bytes(repeats(tag, "text:c")),
            _ => self.add_bytes(1),
        }
    }
}
