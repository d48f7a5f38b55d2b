//! Splits text into lines and cells.

use tablewright_text::i18n::{Text, msg};

use super::heading::unit_size;
use super::record::{LONGEST_LINE, MOST_LINES, Record, is_number, too_many_lines};
use crate::Pack;
use crate::import::error::FileError;

pub(super) const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// The lines that hold something, with their numbers. A line goes on past a break inside quotes.
pub(super) fn lines(text: &str) -> Result<Vec<(usize, &str)>, FileError> {
    let mut lines = Vec::new();
    let mut number = 1;
    let mut rest = text;
    while !rest.is_empty() {
        let (line, after) = rest.split_at(line_length(rest));
        let breaks = line.matches('\n').count();
        if number + breaks > MOST_LINES || line.split('\n').any(|part| part.len() > LONGEST_LINE) {
            return Err(too_many_lines());
        }
        if line.contains(char::is_alphanumeric) && !is_remark(line) {
            lines.push((number, line));
        }
        number += breaks + 1;
        rest = after.strip_prefix('\n').unwrap_or(after);
    }
    Ok(lines)
}

/// `#,Item,Total` is a header whose first column numbers the rows.
fn is_remark(line: &str) -> bool {
    let after_mark = line.trim_start().strip_prefix(['#', '`']);
    after_mark.is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(SEPARATORS))
}

/// A CSV reader would take a stray quote to hold all the rest of the file.
fn line_length(text: &str) -> usize {
    let mut at = 0;
    while let Some(found) = text[at..].find(['"', '\n']) {
        at += found;
        if text[at..].starts_with('\n') {
            return at;
        }
        let before = text[..at].trim_end_matches(' ');
        at += 1;
        if before.is_empty() || before.ends_with(SEPARATORS) {
            at += quoted_length(&text[at..]).unwrap_or(0);
        }
    }
    text.len()
}

/// The length of a quoted cell after its first quote, if a quote ends the cell.
fn quoted_length(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')? + 1;
        if !text[at..].starts_with('"') {
            let next = text[at..].trim_start_matches(' ').chars().next();
            return next
                .is_none_or(|c| c == '\n' || SEPARATORS.contains(&c))
                .then_some(at);
        }
        at += 1;
    }
}

/// Splits a line into cells. With no separator, columns are lined up with spaces.
pub(super) fn record((line, text): (usize, &str), separator: Option<char>) -> Record {
    let tidy = |cell: &str| {
        cell.trim()
            .trim_matches(['"', '“', '”', '\''])
            .trim()
            .to_owned()
    };
    let cells = match separator {
        None => text
            .split("  ")
            .map(tidy)
            .filter(|cell| !cell.is_empty())
            .collect(),
        Some(separator) if !text.contains('"') => text.split(separator).map(tidy).collect(),
        Some(separator) => {
            // The csv crate takes a quote as one only directly after the separator.
            let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(separator as u8)
                .has_headers(false)
                .buffer_capacity(LONGEST_LINE)
                .from_reader(text.trim_start_matches(' ').as_bytes());
            let record = reader.records().flatten().next();
            record.map_or_else(Vec::new, |record| record.iter().map(tidy).collect())
        }
    };
    Record { line, cells }
}

/// A line of a list with no header.
pub(super) struct BareRow {
    pub name: String,
    pub amount: String,
    /// The size of the unit in the cell after the amount.
    pub stacks: Option<u64>,
    pub has_more_numbers: bool,
}

/// `None` if the line does not have a name and its amount in cells.
pub(super) fn bare_row(pack: &Pack, line: (usize, &str)) -> Result<Option<BareRow>, FileError> {
    for separator in SEPARATORS
        .into_iter()
        .filter(|&separator| line.1.contains(separator))
    {
        let record = record(line, Some(separator));
        let cells: Vec<&str> = record.filled().collect();
        let is_name =
            |cell: &str| !is_number(cell) && (separator != ',' || !cell.contains(char::is_numeric));
        let row = |name: &str, amount: &str, rest: &[&str]| BareRow {
            name: name.into(),
            amount: amount.into(),
            stacks: rest.first().and_then(|cell| unit_size(pack, cell)),
            has_more_numbers: rest.iter().any(|cell| is_number(cell)),
        };
        match cells[..] {
            [name, amount, thousands]
                if separator == ','
                    && is_name(name)
                    && is_number(amount)
                    && thousands.len() == 3
                    && is_number(thousands) =>
            {
                return Err(FileError::Unreadable(msg!(
                    "file-one-amount-or-two",
                    line = Text::ungrouped(line.0 as u64),
                    typed = Text::quoted(&format!("{amount},{thousands}"))
                )));
            }
            // The row's own number may come first.
            [name, amount, ref rest @ ..] | [_, name, amount, ref rest @ ..]
                if is_number(amount)
                    && is_name(name)
                    && (cells[0] == name || is_number(cells[0])) =>
            {
                return Ok(Some(row(name, amount, rest)));
            }
            [amount, name] if is_number(amount) && is_name(name) => {
                return Ok(Some(row(name, amount, &[])));
            }
            [amount, unit, name]
                if is_number(amount) && is_name(name) && unit_size(pack, unit).is_some() =>
            {
                return Ok(Some(row(name, amount, &[unit])));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// Refuses a row that an amount such as `1,204` has given more cells than the header has.
pub(super) fn check_width(
    record: &Record,
    columns: usize,
    separator: Option<char>,
) -> Result<(), FileError> {
    let is_spilt = |cell: &String| is_number(cell) && (cell.len() == 3 || separator == Some(','));
    if record.cells.iter().skip(columns).any(is_spilt) {
        return Err(FileError::Unreadable(msg!(
            "file-too-many-numbers",
            line = Text::ungrouped(record.line as u64)
        )));
    }
    Ok(())
}
