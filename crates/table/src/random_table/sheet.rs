//! Reads a table that a spreadsheet saved as CSV.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use tablewright_text::sheet::{self, OpenQuote};
use tablewright_text::{fold, list, whole_number};

use super::numbering::{Dice, Numbered, in_one_pair};
use super::read::{LONGEST_TEXT, checked, read_entries};
use super::rows::{Note, Reading, Row, TableError};
use crate::words::Word;

/// The most rows of this weight can still be numbered one by one.
const HEAVIEST: u64 = 999;

const HEADING_WITHIN: usize = 10;

/// What a spreadsheet makes of `1-3`: `03-Jan`, `1/3/2026` or `2026-01-03`.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^(?:[0-9]{1,2}[-. ]+[^\W\d]{3}\.?|[^\W\d]{3}-[0-9]{1,2}|[0-9]+[-/.][0-9]+[-/.][0-9]+)$",
    )
    .expect("the pattern is valid")
});

pub fn read_sheet(text: &str) -> Result<Reading, TableError> {
    if text.len() > LONGEST_TEXT {
        return Err(TableError::TooLong);
    }
    let rows = cells(text).map_err(TableError::OpenQuote)?;
    let mut rows = in_one_pair(&rows).unwrap_or(rows);
    let above = take_heading(&mut rows);
    let heading = above.last().cloned().unwrap_or_default();
    let weights = heading.iter().position(|cell| Word::Weight.is(cell));
    if weights.is_none() {
        move_ranges_first(&mut rows);
    }

    if is_numbered(&rows)
        && let Some(row) = rows.iter().find(|row| DATE.is_match(&row[0]))
    {
        return Err(TableError::Date(row[0].clone()));
    }

    let mut reading = if let Some(column) = weights {
        let rows = rows
            .into_iter()
            .map(|row| weighted(row, column))
            .collect::<Result<_, _>>()?;
        checked(Reading {
            rows,
            notes: Vec::new(),
            numbers: None,
        })?
    } else {
        let dice = heading
            .iter()
            .find(|cell| Dice::read(cell).is_some())
            .filter(|_| is_numbered(&rows));
        let entries: Vec<String> = dice
            .cloned()
            .into_iter()
            .chain(rows.iter().map(|row| entry(row)))
            .collect();
        read_entries(&entries, false)?
    };
    if !above.is_empty() {
        reading
            .notes
            .retain(|note| !matches!(note, Note::Heading(_)));
        reading
            .notes
            .extend(above.iter().map(|row| Note::Heading(joined(row))));
    }
    Ok(reading)
}

/// Takes off the row that names the columns, with any title and notes above it.
fn take_heading(rows: &mut Vec<Vec<String>>) -> Vec<Vec<String>> {
    let is_name = |cell: &String| {
        Word::Heading.is(cell) || Word::Weight.is(cell) || Dice::read(cell).is_some()
    };
    let top = rows
        .iter()
        .take(HEADING_WITHIN)
        .take_while(|row| !row.iter().any(|cell| is_range(cell)));
    // Further down, one such word alone is more likely an entry.
    let heading = top
        .enumerate()
        .find(|(index, row)| row.iter().any(is_name) && (*index == 0 || row.len() > 1));
    let count = heading.map_or(0, |(index, _)| index + 1);
    rows.drain(..count).collect()
}

fn move_ranges_first(rows: &mut [Vec<String>]) {
    let has_ranges = |&column: &usize| {
        rows.iter()
            .all(|row| row.get(column).is_some_and(|cell| is_range(cell)))
    };
    let column = (0..rows.first().map_or(0, Vec::len)).find(has_ranges);
    if let Some(column) = column.filter(|_| !is_numbered(rows)) {
        for row in rows {
            row[..=column].rotate_right(1);
        }
    }
}

/// The rows that hold anything, without the empty columns at their left.
fn cells(text: &str) -> Result<Vec<Vec<String>>, OpenQuote> {
    let (declared, text) = match text
        .strip_prefix("sep=")
        .and_then(|rest| rest.split_once('\n'))
    {
        // Its line end stays, so that the others keep their numbers.
        Some((separator, _)) => (
            separator.bytes().next(),
            &text["sep=".len() + separator.len()..],
        ),
        None => (None, text),
    };
    let read = |separator: u8| -> Result<Vec<Vec<String>>, OpenQuote> {
        let tidy = |cell: &str| list::unquoted(list::trim(cell)).replace('\n', " ");
        sheet::rows(text, separator)
            .map_ok(|row| row.cells.iter().map(tidy).collect_vec())
            .filter_ok(|row| row.iter().any(|cell| !cell.is_empty()) && !row[0].starts_with("```"))
            .collect()
    };
    // A stray quote must not hide which separator the sheet has.
    let splits_most_rows = |&separator: &u8| {
        let rows = sheet::rows(text, separator).flatten();
        let filled = rows
            .filter(|row| !row.cells.as_slice().trim().is_empty() && !row.text.starts_with("```"));
        let (split, whole): (Vec<_>, Vec<_>) = filled.partition(|row| row.cells.len() > 1);
        split.len() > whole.len()
    };
    let separator = declared.into_iter().chain(*b"\t;").find(splits_most_rows);
    let mut rows = read(separator.unwrap_or(b','))?;

    let margin = rows
        .iter()
        .filter_map(|row| row.iter().position(|cell| !cell.is_empty()))
        .min();
    for row in &mut rows {
        row.drain(..margin.unwrap_or(0));
    }
    Ok(rows)
}

fn is_range(cell: &str) -> bool {
    Numbered::signed(cell).is_some_and(|range| range.text.is_empty())
}

fn is_numbered(rows: &[Vec<String>]) -> bool {
    rows.iter().any(|row| is_range(&row[0]))
}

fn joined(cells: &[String]) -> String {
    let filled: Vec<&str> = cells
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
        .collect();
    filled.join(", ")
}

/// A row as it would be typed.
fn entry(row: &[String]) -> String {
    let number = |cell: &str| whole_number(&fold(cell));
    match row {
        [first, last, rest @ ..]
            if !rest.is_empty() && number(first).is_some() && number(first) <= number(last) =>
        {
            format!("{first}-{last} {}", joined(rest))
        }
        [range, rest @ ..] if is_range(range) => {
            format!("{range} {}", joined(rest)).trim_end().into()
        }
        _ => joined(row),
    }
}

fn weighted(mut row: Vec<String>, column: usize) -> Result<Row, TableError> {
    let cell = row.get_mut(column).map(std::mem::take).unwrap_or_default();
    let text = joined(&row);
    match whole_number(fold(&cell).trim_end_matches(['%', ' '])) {
        Some(weight @ 1..=HEAVIEST) => Ok(Row { weight, text }),
        _ => Err(TableError::Weight(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_gives_the_same_table() {
        let sheets = [
            "1-3,wolves\n4,\"orcs, armed\"\n",
            "d4;Result\n1-3;wolves\n4;orcs, armed\n;\n",
            "sep=;\n;Roll;Result\n;1-3;wolves\n;4;orcs;armed\n",
            "From\tTo\tResult\n1\t3\twolves\n4\t4\t\"orcs,\narmed\"\n",
            "Entry,Weight\nwolves,3\n\"orcs, armed\",1\n",
            "```csv\nThe road\n# by night\nResult,d4\nwolves,1-3\n\"orcs, armed\",4\n```\n",
        ];
        let expected = [(3, "wolves"), (1, "orcs, armed")].map(|(weight, text)| Row {
            weight,
            text: text.into(),
        });
        for sheet in sheets {
            assert_eq!(read_sheet(sheet).unwrap().rows, expected, "{sheet}");
        }
    }

    #[test]
    fn a_range_that_became_a_date_is_named() {
        assert_eq!(
            read_sheet("03-Jan,wolves\n4,orcs").unwrap_err(),
            TableError::Date("03-Jan".into())
        );
    }
}
