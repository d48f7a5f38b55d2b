//! What a material list or a schematic turns out to hold.

use tablewright_text::clip;

use super::role::Role;
use crate::item::{Amounts, Counts};
use crate::names::Named;
use crate::note::{FileNote, Note};
use crate::read::{List, Reader};
use crate::{Item, Pack, ReadError};

const LONGEST_UNKNOWN_NAME: usize = 100;
/// A list may assume something on each of its lines, but not this many different things.
const MOST_NOTES: usize = 200;
const ROOM_FOR_FILE_NOTES: usize = 20;

#[derive(Default)]
pub struct Materials {
    pub items: Amounts,
    /// Names that are no item's, with their counts.
    pub unknown: Counts,
    /// What the file says there is already.
    pub stock: Amounts,
    pub notes: Vec<Note>,
    /// Lines with no item and amount.
    pub(super) skipped: Vec<String>,
}

impl Materials {
    pub(super) fn add(&mut self, item: Option<Item>, name: &str, count: u64) {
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

    /// Adds a name with the amount beside it, which is `None` if it is blank.
    pub(super) fn add_row(
        &mut self,
        reader: Reader,
        name: &str,
        named: Option<&Named>,
        count: Result<Option<u64>, ReadError>,
    ) -> Result<(), ReadError> {
        match (named, count) {
            (Some(_), Err(error)) => return Err(error),
            (Some(named), Ok(Some(count))) => self.add_list(
                reader.pack,
                reader.list(name, named, |_| Ok(Some(count)))?,
                name,
            ),
            (None, Ok(Some(count))) if Role::is_sum(name) => self.skip(&format!("{name} {count}")),
            (None, Ok(Some(count))) => self.add(None, name, count),
            _ if name.is_empty() => {}
            _ => self.skip(name),
        }
        Ok(())
    }

    pub(super) fn add_list(&mut self, pack: &Pack, list: List, name: &str) {
        self.items.extend(
            list.wanted
                .iter()
                .map(|wanted| (wanted.item, wanted.amount.unwrap_or(1))),
        );
        for note in list.notes {
            // A name as the game writes it is meant as the game means it.
            if !matches!(note, Note::Lookalike { taken, .. } if pack.name(taken) == name) {
                self.note(note);
            }
        }
    }

    /// Takes what stood under a heading such as "Have:" as stock.
    pub(super) fn add_stock(&mut self, held: Self) {
        self.stock.extend(held.items);
        self.skipped
            .extend(held.skipped.into_iter().chain(held.unknown.into_keys()));
    }

    pub(super) fn note_stock(&mut self, heading: &str) {
        self.note_of_file(FileNote::StockColumn(
            heading.trim().trim_end_matches(':').into(),
        ));
    }

    /// For a title or a heading that speaks of a unit. Once is enough.
    pub(super) fn note_unit_ignored(&mut self, line: &str) {
        if !self
            .notes
            .iter()
            .any(|note| matches!(note, Note::File(FileNote::UnitIgnored(_))))
        {
            self.note_of_file(FileNote::UnitIgnored(clip(
                line.trim(),
                LONGEST_UNKNOWN_NAME,
            )));
        }
    }

    pub(super) fn skip(&mut self, line: &str) {
        self.skipped.push(clip(line.trim(), LONGEST_UNKNOWN_NAME));
    }

    pub(super) fn note(&mut self, note: Note) {
        let most = if matches!(note, Note::File(_)) {
            MOST_NOTES + ROOM_FOR_FILE_NOTES
        } else {
            MOST_NOTES
        };
        if self.notes.len() < most && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn note_of_file(&mut self, note: FileNote) {
        self.note(Note::File(note));
    }
}
