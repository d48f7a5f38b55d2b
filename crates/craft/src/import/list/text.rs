//! Splits text into lines and cells.

use itertools::Itertools;
use tablewright_text::folded_length;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::sheet::{self, OpenQuote};

use super::heading::unit_size;
use super::record::{LONGEST_LINE, MOST_LINES, Record, is_number, too_many_lines};
use crate::Pack;
use crate::import::error::FileError;

pub(crate) const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// The lines that hold something, with their numbers. In a sheet, a line goes on past a break
/// inside quotes.
pub(super) fn lines(text: &str) -> Result<Vec<(usize, &str)>, FileError> {
    let plain = (1..).zip(text.lines()).take(MOST_LINES + 1).collect_vec();
    if plain.len() > MOST_LINES
        || plain
            .iter()
            .any(|(_, line)| line.len() > LONGEST_LINE || folded_length(line) > LONGEST_LINE)
    {
        return Err(too_many_lines());
    }
    let as_sheet = |separator: char| {
        let rows = sheet::rows(text, separator as u8).map_ok(|row| (row.line, row.text));
        let rows: Vec<_> = rows.try_collect().ok()?;
        rows.iter()
            .any(|(_, row)| row.contains('\n'))
            .then_some(rows)
    };
    let joined = SEPARATORS
        .into_iter()
        .filter(|_| text.contains('"'))
        .find_map(as_sheet);
    let mut lines = joined.unwrap_or(plain);
    lines.retain(|(_, line)| line.contains(char::is_alphanumeric) && !is_remark(line));
    Ok(lines)
}

/// `#,Item,Total` is a header whose first column numbers the rows.
fn is_remark(line: &str) -> bool {
    let after_mark = line.trim_start().strip_prefix(['#', '`']);
    after_mark.is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(SEPARATORS))
}

/// Splits a line into cells. With no separator, columns are lined up with spaces.
pub(super) fn record(
    (line, text): (usize, &str),
    separator: Option<char>,
) -> Result<Record, OpenQuote> {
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
        // Starting a reader takes longer than splitting a line that has no need of one.
        Some(separator) if !text.contains('"') => text.split(separator).map(tidy).collect(),
        Some(separator) => {
            // The csv crate takes a quote as one only directly after the separator.
            let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
            let row = sheet::rows(text.trim_start_matches(' '), separator as u8).next();
            let row = row.transpose().map_err(|_| OpenQuote { line })?;
            row.iter().flat_map(|row| &row.cells).map(tidy).collect()
        }
    };
    Ok(Record { line, cells })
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
        // A line with a stray quote is read as free text.
        let Ok(record) = record(line, Some(separator)) else {
            continue;
        };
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
