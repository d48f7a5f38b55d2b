//! Litematica's lists as JSON: a schematic's materials, or a custom list.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer};
use tablewright_text::clip;
use tablewright_text::i18n::msg;

use super::record::{LONGEST_CELL, MOST_ENTRIES, Record, too_many_entries};
use crate::import::error::FileError;

#[derive(Deserialize)]
struct JsonList {
    #[serde(
        alias = "Materials",
        alias = "MATERIALS",
        alias = "items",
        alias = "Items"
    )]
    materials: Vec<JsonRow>,
}

#[derive(Deserialize)]
struct JsonRow {
    #[serde(alias = "Item", alias = "ITEM")]
    item: Option<Cell>,
    id: Option<Cell>,
    #[serde(alias = "Total", alias = "TOTAL", alias = "count", alias = "Count")]
    total: Cell,
    #[serde(alias = "Missing", alias = "MISSING")]
    missing: Option<Cell>,
    #[serde(alias = "Available", alias = "AVAILABLE")]
    available: Option<Cell>,
}

/// A number or a text. An untagged enum would first copy whatever stands there, however large.
struct Cell(Box<str>);

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl de::Visitor<'_> for Visitor {
            type Value = Cell;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an amount")
            }

            fn visit_u64<E>(self, number: u64) -> Result<Cell, E> {
                Ok(Cell(number.to_string().into()))
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Cell, E> {
                self.visit_str(&format!("{number:.2}"))
            }

            fn visit_str<E>(self, text: &str) -> Result<Cell, E> {
                Ok(Cell(clip(text, LONGEST_CELL).into()))
            }
        }

        deserializer.deserialize_any(Visitor)
    }
}

/// The list as a sheet's rows, with a header first.
pub(super) fn records(text: &str) -> Result<Vec<Record>, FileError> {
    let list: JsonList = serde_json::from_str(text).map_err(|error| {
        FileError::Unreadable(msg!(
            "file-not-litematica-json",
            problem = clip(&error.to_string(), 120)
        ))
    })?;
    if list.materials.len() > MOST_ENTRIES {
        return Err(too_many_entries());
    }
    let has_missing = list.materials.iter().all(|row| row.missing.is_some());
    let header = [
        "Item",
        "Total",
        if has_missing { "Missing" } else { "" },
        "Available",
    ]
    .map(String::from);
    let rows = list.materials.into_iter().map(|row| {
        let cells = [
            row.item.or(row.id),
            Some(row.total),
            row.missing,
            row.available,
        ];
        cells.map(|cell| cell.map(|cell| cell.0.into()).unwrap_or_default())
    });
    let numbered = [header].into_iter().chain(rows).enumerate();
    Ok(numbered
        .map(|(line, cells)| Record {
            line,
            cells: cells.into(),
        })
        .collect())
}
