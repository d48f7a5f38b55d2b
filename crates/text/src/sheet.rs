//! Reads text that a spreadsheet saved: CSV, with any separator.

use csv::{ReaderBuilder, StringRecord};

use crate::i18n::{Text, msg};

/// One row of a sheet.
#[derive(Debug)]
pub struct Row<'a> {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The row as it is in the file. A quoted cell can take it over several lines.
    pub text: &'a str,
    pub cells: StringRecord,
}

/// A row that cannot be parted into cells, because a quote opens a cell and none closes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenQuote {
    pub line: usize,
}

impl OpenQuote {
    pub fn text(self) -> Text {
        msg!("sheet-open-quote", line = Text::ungrouped(self.line as u64))
    }
}

/// The rows of a text with plain line ends, but for the empty ones.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row<'_>, OpenQuote>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .buffer_capacity(text.len().clamp(1, 1 << 13))
        .from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        let mut cells = StringRecord::new();
        let read = reader.read_record(&mut cells);
        let with_gap = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let text = with_gap.trim_start_matches('\n');
        let row = Row {
            line: start.line() as usize + with_gap.len() - text.len(),
            text: text.trim_end_matches('\n'),
            cells,
        };
        match read {
            Ok(false) => None,
            Ok(true) if row.closes_its_quotes(separator) => Some(Ok(row)),
            _ => Some(Err(OpenQuote { line: row.line })),
        }
    })
}

impl Row<'_> {
    /// The csv crate lets a stray quote hold all up to the next one, and says nothing.
    fn closes_its_quotes(&self, separator: u8) -> bool {
        let opened = |cell: &str| format!("\"{}", cell.replace('"', "\"\""));
        let mut rest = self.text;
        let mut is_closed = |cell: &str| {
            let after = rest
                .split_once(&(opened(cell.trim_end())))
                .map(|(_, after)| after);
            rest = after.unwrap_or_default();
            rest.trim_start().starts_with('"')
        };
        let last = self.cells.iter().next_back().unwrap_or_default();
        let runs_to_the_end =
            last.contains(char::from(separator)) && self.text.ends_with(&opened(last));
        !runs_to_the_end
            && self
                .cells
                .iter()
                .all(|cell| !cell.contains('\n') || is_closed(cell))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn read(text: &str) -> Result<Vec<String>, OpenQuote> {
        let shown = |row: Row| format!("{} {}", row.line, row.cells.iter().join("|"));
        rows(text, b',').map_ok(shown).collect()
    }

    #[test]
    fn rows_know_their_lines_and_quotes_hold_separators() {
        assert_eq!(
            read("a,1\n\n\"b,\n\"\"c\"\"\",2\n6\" nail,\"d,e\" ").unwrap(),
            ["1 a|1", "3 b,\n\"c\"|2", "5 6\" nail|d,e "]
        );
    }

    #[test]
    fn a_stray_quote_is_reported_and_takes_no_rows_with_it() {
        for text in ["a,1\n\"b,2\nc,3", "a,1\n\"b,2\n\"c,3", "a,1\n\"b,2"] {
            assert_eq!(read(text), Err(OpenQuote { line: 2 }), "{text}");
        }
    }
}
