//! Material lists: Litematica's table, CSV and JSON, a spreadsheet's export, or an item a line.

use serde::Deserialize;

use super::error::FileError;
use crate::i18n::{Text, msg};
use crate::text::{clip, decode, fold, name_key};

const MOST_LINES: usize = 20_000;
/// Items with their amounts, of which a line can hold several.
pub(super) const MOST_ENTRIES: usize = 20_000;
const LONGEST_LINE: usize = 2_000;
/// A title and some notes may stand above the header.
const HEADER_WITHIN: usize = 100;
const SEPARATORS: [u8; 4] = *b"|\t;,";
const ITEM_HEADINGS: &[&str] = &[
    "item",
    "items",
    "itemname",
    "material",
    "materials",
    "block",
    "blocks",
    "name",
    "id",
    "itemid",
];
const AMOUNT_HEADINGS: &[&str] = &[
    "total", "count", "amount", "quantity", "qty", "needed", "required", "number",
];

/// A line of a list, as it was written.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Row {
    /// The line's number, from 1.
    pub line: usize,
    pub name: String,
    /// The amount's cell. Without one, the name is free text that may hold an amount.
    pub amount: Option<String>,
}

fn no_missing_column() -> FileError {
    FileError::Unreadable(msg!("file-no-missing-column"))
}

pub(super) fn too_many_entries() -> FileError {
    FileError::Limit(msg!("file-too-many-entries", most = MOST_ENTRIES))
}

pub(super) fn rows(file: &[u8], missing_only: bool) -> Result<Vec<Row>, FileError> {
    let text = &decode(file).ok_or_else(|| FileError::Unreadable(msg!("file-not-text")))?;
    if text.trim_start().starts_with('{') {
        return json_rows(text, missing_only);
    }
    if text.trim().is_empty() {
        return Err(FileError::Unreadable(msg!("file-empty")));
    }
    let lines: Vec<&str> = text.lines().take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
        return Err(FileError::Limit(msg!(
            "file-too-many-lines",
            lines = MOST_LINES,
            length = LONGEST_LINE
        )));
    }
    let header = lines
        .iter()
        .take(HEADER_WITHIN)
        .enumerate()
        .find_map(|(index, line)| Some((index, Header::of(line)?)));
    let mut rows = Vec::new();
    let numbered = (1..).zip(lines).filter(|(_, line)| {
        line.contains(char::is_alphanumeric) && !line.trim_start().starts_with(['#', '`'])
    });
    match header {
        Some((index, header)) => {
            let amount = if missing_only {
                header.missing.ok_or_else(no_missing_column)?
            } else {
                header.amount
            };
            for (number, line) in
                numbered.filter(|&(number, line)| number > index + 1 && Header::of(line).is_none())
            {
                rows.push(header.row(number, line, amount)?);
            }
        }
        None if missing_only => return Err(no_missing_column()),
        None => {
            for (number, line) in numbered {
                rows.push(bare_row(number, line)?);
            }
        }
    }
    Ok(rows)
}

/// Splits a line into cells. With no separator, columns are lined up with spaces.
fn cells(line: &str, separator: Option<u8>) -> Vec<String> {
    let tidy = |cell: &str| {
        cell.trim()
            .trim_matches(['"', '“', '”', '\''])
            .trim()
            .to_owned()
    };
    let Some(separator) = separator else {
        return line
            .split("  ")
            .map(tidy)
            .filter(|cell| !cell.is_empty())
            .collect();
    };
    // The csv crate takes a quote as one only directly after the separator.
    let line = line.replace(
        &format!("{} \"", char::from(separator)),
        &format!("{}\"", char::from(separator)),
    );
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .buffer_capacity(LONGEST_LINE)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .next()
        .map_or_else(Vec::new, |record| record.iter().map(tidy).collect())
}

struct Header {
    separator: Option<u8>,
    columns: usize,
    item: usize,
    amount: usize,
    missing: Option<usize>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        let key = name_key(line);
        AMOUNT_HEADINGS
            .iter()
            .chain(&["missing"])
            .find(|heading| key.contains(*heading))?;
        SEPARATORS
            .map(Some)
            .into_iter()
            .chain([None])
            .find_map(|separator| {
                // "Total (x3)" is multiplied already.
                let headings: Vec<String> = cells(line, separator)
                    .iter()
                    .map(|cell| name_key(cell.split('(').next().unwrap_or_default()))
                    .collect();
                let find = |names: &[&str]| {
                    names
                        .iter()
                        .find_map(|name| headings.iter().position(|heading| heading == name))
                };
                let missing = find(&["missing"]);
                Some(Self {
                    separator,
                    columns: headings.len(),
                    item: find(ITEM_HEADINGS)?,
                    amount: find(AMOUNT_HEADINGS).or(missing)?,
                    missing,
                })
            })
    }

    fn row(&self, line: usize, text: &str, amount: usize) -> Result<Row, FileError> {
        let cells = cells(text, self.separator);
        if cells
            .iter()
            .skip(self.columns)
            .any(|cell| cell.len() == 3 && is_number(cell))
            || (self.separator == Some(b',')
                && cells.iter().skip(self.columns).any(|cell| is_number(cell)))
        {
            return Err(FileError::Unreadable(msg!(
                "file-too-many-numbers",
                line = Text::ungrouped(line as u64)
            )));
        }
        let cell = |index: usize| cells.get(index).cloned().unwrap_or_default();
        Ok(Row {
            line,
            name: cell(self.item),
            amount: Some(cell(amount)),
        })
    }
}

fn is_number(cell: &str) -> bool {
    let folded = fold(cell);
    folded.starts_with(|c: char| c.is_ascii_digit()) && !folded.contains(char::is_alphabetic)
}

/// A line of a list with no header that is understood: a name beside its amount, or free text.
fn bare_row(line: usize, text: &str) -> Result<Row, FileError> {
    for separator in SEPARATORS
        .into_iter()
        .filter(|&separator| text.contains(char::from(separator)))
    {
        let mut cells = cells(text, Some(separator));
        cells.retain(|cell| !cell.is_empty());
        let has_digit = |cell: &str| separator == b',' && cell.contains(char::is_numeric);
        match &cells[..] {
            [name, amount, thousands]
                if separator == b','
                    && !has_digit(name)
                    && is_number(amount)
                    && thousands.len() == 3
                    && is_number(thousands) =>
            {
                return Err(FileError::Unreadable(msg!(
                    "file-one-amount-or-two",
                    line = Text::ungrouped(line as u64),
                    typed = Text::quoted(&format!("{amount},{thousands}"))
                )));
            }
            [name, amount, ..] | [amount, name]
                if is_number(amount) && !is_number(name) && !has_digit(name) =>
            {
                return Ok(Row {
                    line,
                    name: name.clone(),
                    amount: Some(amount.clone()),
                });
            }
            _ => {}
        }
    }
    Ok(Row {
        line,
        name: text.trim_matches([' ', '\t', ',', ';', '|']).into(),
        amount: None,
    })
}

#[derive(Deserialize)]
struct JsonList {
    #[serde(alias = "Materials", alias = "MATERIALS")]
    materials: Vec<JsonRow>,
}

#[derive(Deserialize)]
struct JsonRow {
    #[serde(alias = "Item", alias = "ITEM")]
    item: String,
    #[serde(alias = "Total", alias = "TOTAL")]
    total: JsonAmount,
    #[serde(alias = "Missing", alias = "MISSING")]
    missing: Option<JsonAmount>,
}

/// A number or its text. An untagged enum would first copy whatever stands there, however large.
struct JsonAmount(String);

impl<'de> Deserialize<'de> for JsonAmount {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl serde::de::Visitor<'_> for Visitor {
            type Value = JsonAmount;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("an amount")
            }

            fn visit_u64<E>(self, number: u64) -> Result<JsonAmount, E> {
                Ok(JsonAmount(number.to_string()))
            }

            fn visit_f64<E>(self, number: f64) -> Result<JsonAmount, E> {
                Ok(JsonAmount(format!("{number:.2}")))
            }

            fn visit_str<E>(self, text: &str) -> Result<JsonAmount, E> {
                Ok(JsonAmount(text.into()))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

fn json_rows(text: &str, missing_only: bool) -> Result<Vec<Row>, FileError> {
    let wrong = |error: serde_json::Error| {
        FileError::Unreadable(msg!(
            "file-not-litematica-json",
            problem = clip(&error.to_string(), 120)
        ))
    };
    let list: JsonList = serde_json::from_str(text).map_err(wrong)?;
    if list.materials.len() > MOST_ENTRIES {
        return Err(too_many_entries());
    }
    let row = |(line, entry): (usize, JsonRow)| {
        let amount = if missing_only {
            entry.missing.ok_or_else(no_missing_column)?
        } else {
            entry.total
        };
        Ok(Row {
            line,
            name: clip(&entry.item, 200),
            amount: Some(clip(&amount.0, 200)),
        })
    };
    (1..).zip(list.materials).map(row).collect()
}
