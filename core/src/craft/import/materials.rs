//! The items that a material list or a schematic asks for.

use std::io::Read;

use flate2::read::GzDecoder;

use super::error::FileError;
use super::list::{self, Row};
use super::schematic;
use crate::Limits;
use crate::craft::item::{Amounts, Counts};
use crate::craft::read::{Entry, entry_spans, read_entry};
use crate::craft::{Item, Pack, ReadError};
use crate::i18n::{Text, msg};
use crate::text::{clip, name_key};

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
/// A compound with a short name.
const PLAIN_NBT: &[u8] = b"\x0a\x00";
/// What a spreadsheet's row of sums has in place of an item.
const SUM_NAMES: [&str; 6] = ["", "total", "totals", "sum", "grandtotal", "subtotal"];
const LONGEST_UNKNOWN_NAME: usize = 100;

#[derive(Default)]
pub(crate) struct Materials {
    pub items: Amounts,
    /// Names that are no item's, with their counts.
    pub unknown: Counts,
    /// Lines with no item and amount.
    pub skipped: Vec<String>,
}

/// Reads a file, whose kind it tells from the content. With `missing_only`, it takes a list's
/// Missing column.
pub(crate) fn read_materials(
    pack: &Pack,
    file: &[u8],
    missing_only: bool,
    limits: &Limits,
) -> Result<Materials, FileError> {
    if file.starts_with(ZIP) {
        return Err(FileError::Unreadable(msg!("file-is-archive")));
    }
    let is_list = !file.starts_with(GZIP) && !file.starts_with(PLAIN_NBT);
    let mut found = match (is_list, missing_only) {
        (true, _) => read_list(pack, file, missing_only)?,
        (false, true) => return Err(FileError::Unreadable(msg!("file-schematic-has-no-missing"))),
        (false, false) => read_schematic(pack, file, limits)?,
    };
    let mostly_unknown =
        found.unknown.len() > found.items.len() && (is_list || found.items.is_empty());
    if let Some(example) = found.unknown.keys().chain(&found.skipped).next()
        && (mostly_unknown || found.items.is_empty())
    {
        return Err(FileError::Unreadable(msg!(
            "file-mostly-unknown",
            example = Text::quoted(example)
        )));
    }
    found.items.retain(|&(_, count)| count > 0);
    found.unknown.retain(|_, count| *count > 0);
    if found.items.is_empty() {
        return Err(FileError::Unreadable(if missing_only {
            msg!("file-nothing-missing")
        } else {
            msg!("file-no-items")
        }));
    }
    if found.unknown.len() > limits.plan_items {
        return Err(FileError::Limit(
            msg!("craft-too-many-items", most = limits.plan_items).naming_limit("plan_items"),
        ));
    }
    Ok(found)
}

fn read_list(pack: &Pack, file: &[u8], missing_only: bool) -> Result<Materials, FileError> {
    let mut found = Materials::default();
    let mut entries = 0;
    for row in list::rows(file, missing_only)? {
        entries += if row.amount.is_some() {
            1
        } else {
            entry_spans(&row.name).len()
        };
        if entries > list::MOST_ENTRIES {
            return Err(list::too_many_entries());
        }
        found.add_row(pack, &row).map_err(|error| {
            FileError::Unreadable(msg!(
                "file-bad-line",
                line = Text::ungrouped(row.line as u64),
                name = Text::quoted(&row.name),
                problem = error.text
            ))
        })?;
    }
    Ok(found)
}

fn read_schematic(pack: &Pack, file: &[u8], limits: &Limits) -> Result<Materials, FileError> {
    let counts = if file.starts_with(GZIP) {
        schematic::items(&gunzip(file, limits)?, limits)?
    } else {
        schematic::items(file, limits)?
    };
    let mut found = Materials::default();
    for (id, count) in counts {
        found.add(pack.by_id_or_old_id(&id), &id, count);
    }
    Ok(found)
}

fn gunzip(file: &[u8], limits: &Limits) -> Result<Vec<u8>, FileError> {
    // It is measured first, so that a bomb takes no memory and a real file no more than its size.
    let most = (limits.unpacked_mib as u64) << 20;
    let size = std::io::copy(
        &mut GzDecoder::new(file).take(most + 1),
        &mut std::io::sink(),
    )
    .map_err(|_| FileError::damaged())?;
    if size > most {
        return Err(FileError::too_large_unpacked(limits));
    }
    let mut unpacked = vec![0; size as usize];
    GzDecoder::new(file)
        .read_exact(&mut unpacked)
        .map_err(|_| FileError::damaged())?;
    Ok(unpacked)
}

impl Materials {
    fn add(&mut self, item: Option<Item>, name: &str, count: u64) {
        if let Some(item) = item {
            self.items.push((item, count));
        } else {
            let total = self
                .unknown
                .entry(clip(name, LONGEST_UNKNOWN_NAME))
                .or_default();
            *total = total.saturating_add(count);
        }
    }

    fn add_row(&mut self, pack: &Pack, row: &Row) -> Result<(), ReadError> {
        let Some(amount) = &row.amount else {
            for span in entry_spans(&row.name)
                .into_iter()
                .filter(|span| !span.is_empty())
            {
                self.add_entry(pack, &row.name[span])?;
            }
            return Ok(());
        };
        let item = pack.recognise(&row.name).map(|found| found.item);
        let stack = item.map_or(pack.game.usual_stack, |item| pack.data(item).stack);
        match (item, pack.game.units.read_cell(amount, stack)) {
            (None, _) if SUM_NAMES.contains(&name_key(&row.name).as_str()) => {
                self.skipped.push(format!("{} {amount}", row.name))
            }
            (None, Err(_)) => self.skipped.push(row.name.clone()),
            (_, count) => self.add(item, &row.name, count?),
        }
        Ok(())
    }

    fn add_entry(&mut self, pack: &Pack, entry: &str) -> Result<(), ReadError> {
        match read_entry(pack, entry)? {
            Entry::Known(wanted) => self.items.push((wanted.item, wanted.amount.unwrap_or(1))),
            Entry::Unknown { name, amount } => {
                match amount.and_then(|amount| {
                    pack.game
                        .units
                        .read_cell(&amount, pack.game.usual_stack)
                        .ok()
                }) {
                    Some(count) => self.add(None, &name, count),
                    // Above the first item it is a title, and below it a misspelt name.
                    None if self.items.is_empty() || entry.ends_with(':') => {
                        self.skipped.push(entry.into())
                    }
                    None => self.add(None, entry.trim(), 1),
                }
            }
        }
        Ok(())
    }
}
