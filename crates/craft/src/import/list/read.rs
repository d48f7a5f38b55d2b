//! Finds the tables in a list, whichever kind of file it is in.

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, decode_upload, work};

use super::heading::mentions_unit;
use super::record::{
    HEADER_WITHIN, MOST_COLUMNS, MOST_ENTRIES, Record, is_number, no_missing_column,
    too_many_entries,
};
use super::table::{Evidence, Header, joined_with_subheadings};
use super::{bare, json, rows, text, workbook};
use crate::import::error::FileError;
use crate::import::found::Materials;
use crate::note::FileNote;
use crate::read::Reader;

#[derive(Clone, Copy)]
pub(crate) struct ListReader<'a> {
    pub reader: Reader<'a>,
    pub missing_only: bool,
    pub limits: &'a Limits,
}

const STEPS_FOR_CELL: usize = 40;
const MOST_ROWS_ON_SIDE: usize = 8;
const EVIDENCE: [Evidence; 2] = [Evidence::Both, Evidence::Either];

impl ListReader<'_> {
    pub(crate) fn text(self, file: &[u8]) -> Result<Materials, FileError> {
        let text =
            &decode_upload(file).ok_or_else(|| FileError::Unreadable(msg!("file-not-text")))?;
        if text.trim_start().starts_with('{') {
            return self.sheet(&json::records(text)?);
        }
        if text.trim().is_empty() {
            return Err(FileError::Unreadable(msg!("file-empty")));
        }
        let lines = text::lines(text)?;
        for separator in text::SEPARATORS
            .into_iter()
            .filter(|_| lines.len() <= MOST_ROWS_ON_SIDE)
        {
            let records: Vec<Record> = lines
                .iter()
                .filter_map(|&line| text::record(line, Some(separator)).ok())
                .collect();
            if let Some(upright) = self.upright(&records) {
                return self.sheet(&upright);
            }
        }
        let separators = text::SEPARATORS
            .map(Some)
            .into_iter()
            .chain([None])
            .collect_vec();
        let places = lines.iter().take(HEADER_WITHIN).enumerate();
        for (evidence, (start, &line), &separator) in
            itertools::iproduct!(EVIDENCE, places, &separators)
        {
            work::check(line.1.len())?;
            let Ok(header) = text::record(line, separator) else {
                continue;
            };
            if Header::all_in(self.reader.pack, &header, evidence).is_empty() {
                continue;
            }
            let mut records = Vec::new();
            for &line in &lines {
                let record = text::record(line, separator)?;
                // A cell takes far more room than its separator did.
                work::check(STEPS_FOR_CELL * record.cells.len())?;
                records.push(record);
            }
            if evidence == Evidence::Either
                && records[start + 1..]
                    .iter()
                    .all(|record| record.filled().count() < 2)
            {
                break;
            }
            for record in &records[start..] {
                text::check_width(record, header.cells.len(), separator)?;
            }
            return self.tables(&records, start, evidence);
        }
        self.bare_lines(&lines)
    }

    /// Reads the first sheet that is a list.
    pub(crate) fn workbook(self, file: &[u8]) -> Result<Materials, FileError> {
        let sheets = workbook::sheets(file, self.limits)?;
        let has_header =
            |sheet: &&workbook::Sheet| self.find_header(&sheet.records, Evidence::Both).is_some();
        let Some(sheet) = sheets.iter().find(has_header).or(sheets.first()) else {
            return Err(FileError::Unreadable(msg!("file-empty")));
        };
        let mut found = self.sheet(
            self.upright(&sheet.records)
                .as_ref()
                .unwrap_or(&sheet.records),
        )?;
        let others = sheets
            .iter()
            .map(|other| other.name.clone())
            .filter(|name| *name != sheet.name)
            .collect_vec();
        if !others.is_empty() {
            found.note_of_file(FileNote::OtherSheets {
                read: sheet.name.clone(),
                others,
            });
        }
        Ok(found)
    }

    /// The columns as rows, if the sheet lies on its side, with its items along the top.
    fn upright(self, records: &[Record]) -> Option<Vec<Record>> {
        let [names, amounts, ..] = records else {
            return None;
        };
        let items = names
            .filled()
            .take(MOST_COLUMNS)
            .filter(|name| self.reader.pack.named_exactly(name).is_some())
            .count();
        let has_names = items > 1
            && 2 * items > names.filled().count().min(MOST_COLUMNS)
            && !names.filled().any(is_number);
        let has_amounts = amounts.filled().count() > 1
            && amounts
                .filled()
                .skip(1)
                .all(|cell| cell.starts_with(char::is_numeric));
        let column = |index| Record {
            line: names.line,
            cells: records
                .iter()
                .map(|record| record.cell(index).to_owned())
                .collect(),
        };
        let is_on_side = has_names
            && has_amounts
            && records.len() <= MOST_ROWS_ON_SIDE
            && self.find_header(records, Evidence::Both).is_none();
        is_on_side.then(|| (0..names.cells.len()).map(column).collect())
    }

    fn find_header(self, records: &[Record], evidence: Evidence) -> Option<usize> {
        let is_header = |record| !Header::all_in(self.reader.pack, record, evidence).is_empty();
        records.iter().take(HEADER_WITHIN).position(is_header)
    }

    fn sheet(self, records: &[Record]) -> Result<Materials, FileError> {
        for evidence in EVIDENCE {
            if let Some(start) = self.find_header(records, evidence) {
                return self.tables(records, start, evidence);
            }
        }
        let lines = records
            .iter()
            .map(|record| (record.line, record.filled().join("\t")))
            .collect_vec();
        self.bare_lines(
            &lines
                .iter()
                .map(|(number, line)| (*number, line.as_str()))
                .collect_vec(),
        )
    }

    /// Reads from the header at `start`. Each later header starts another table.
    fn tables(
        self,
        records: &[Record],
        start: usize,
        evidence: Evidence,
    ) -> Result<Materials, FileError> {
        let pack = self.reader.pack;
        let names = records[start + 1..].iter().flat_map(|record| {
            record
                .filled()
                .find(|cell| cell.contains(char::is_alphabetic))
        });
        let in_its_language = pack.for_list(names);
        let reader = Reader {
            pack: in_its_language.as_ref().unwrap_or(pack),
            ..self.reader
        };
        let mut found = Materials::default();
        for above in &records[..start] {
            let line = above.filled().join(" ");
            if above.filled().count() > 1
                && above
                    .filled()
                    .any(|cell| pack.named_exactly(cell).is_some())
            {
                found.skip(&line);
            } else if mentions_unit(pack, &line) {
                found.note_unit_ignored(&line);
            }
        }
        let is_header = |record: &Record| {
            work::check(0).is_ok() && !Header::all_in(pack, record, Evidence::Both).is_empty()
        };
        let tables = records[start..].chunk_by(|row, next| {
            !is_header(next) || (is_header(row) && next.indent() > row.indent())
        });
        for table in tables {
            let [header, next, below @ ..] = table else {
                continue;
            };
            let joined = joined_with_subheadings(pack, header, next);
            let (header, records) = joined
                .as_ref()
                .map_or((header, &table[1..]), |joined| (joined, below));
            for header in Header::all_in(pack, header, evidence) {
                rows::read(reader, &header, records, self.missing_only, &mut found)?;
                if found.items.len() + found.unknown.len() + found.skipped.len() > MOST_ENTRIES {
                    return Err(too_many_entries());
                }
            }
        }
        Ok(found)
    }

    fn bare_lines(self, lines: &[(usize, &str)]) -> Result<Materials, FileError> {
        if self.missing_only {
            return Err(no_missing_column());
        }
        let pack = self.reader.pack;
        let in_its_language = pack.for_list(lines.iter().map(|&(_, line)| line));
        bare::read(
            Reader {
                pack: in_its_language.as_ref().unwrap_or(pack),
                ..self.reader
            },
            lines,
        )
    }
}
