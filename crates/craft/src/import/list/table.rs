//! A header with the rows under it, and which of its columns hold what.

use itertools::Itertools;

use super::heading::Column;
use super::record::{MOST_COLUMNS, Record, is_number};
use crate::Pack;
use crate::amount::Word;
use crate::import::role::Role;

pub(super) struct Header {
    pub name: Column,
    pub others: Vec<Column>,
}

/// How sure it is that a row is a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// It names both the items' column and the amounts'.
    Both,
    /// It names only one of them.
    Either,
}

impl Header {
    /// The row as a header, or as several if tables stand side by side. Empty if it is none.
    pub(super) fn all_in(pack: &Pack, record: &Record, evidence: Evidence) -> Vec<Self> {
        if record.filled().count() < 2 || record.filled().any(is_number) {
            return Vec::new();
        }
        let cells = record
            .cells
            .iter()
            .take(MOST_COLUMNS)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty());
        let columns = cells
            .map(|(index, cell)| Column::new(pack, index, cell))
            .collect_vec();
        let tables = columns.chunk_by(|_, next| next.heading != columns[0].heading);
        tables
            .filter_map(|columns| Self::of(pack, columns, evidence))
            .collect()
    }

    fn of(pack: &Pack, columns: &[Column], evidence: Evidence) -> Option<Self> {
        let named = [Role::Item, Role::Items, Role::Id, Role::Variant]
            .iter()
            .find_map(|&role| columns.iter().find(|column| column.is(role)));
        let has_amounts = columns
            .iter()
            .any(|column| column.is_clear && column.holds_amounts());
        let name = match (evidence, named) {
            (Evidence::Both, named) => named.filter(|_| has_amounts)?,
            (Evidence::Either, Some(named)) => named,
            // `hopper, chest` is a list, though a chest is a unit too.
            (Evidence::Either, None) => columns
                .iter()
                .find(|column| !column.is_clear)
                .filter(|column| has_amounts && pack.named(&column.heading).is_none())
                .filter(|_| {
                    columns
                        .iter()
                        .all(|column| !column.heading.contains(char::is_numeric))
                })?,
        };
        let others = columns
            .iter()
            .filter(|column| column.index != name.index)
            .cloned()
            .collect();
        Some(Self {
            name: name.clone(),
            others,
        })
    }

    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.others.iter().filter(move |column| column.is(role))
    }

    /// The columns of numbers that have names of their own, and are about nothing but amounts.
    pub(super) fn parts(&self, rows: &[Record]) -> Vec<&Column> {
        let is_plain = |column: &&Column| {
            column.role.is_none_or(|role| {
                matches!(
                    role,
                    Role::Amount | Role::Total | Role::Filler | Role::Items
                )
            })
        };
        self.others
            .iter()
            .filter(is_plain)
            .filter(|column| !column.is_clear && has_numbers(column, rows))
            .collect()
    }

    /// The columns that may hold the whole amounts, or parts of them.
    pub(super) fn wanted(&self, rows: &[Record]) -> Vec<&Column> {
        let roles = [Role::Total, Role::Amount, Role::Loose, Role::Items];
        let clear = roles
            .into_iter()
            .flat_map(|role| self.with_role(role))
            .filter(|column| {
                // "Extra" and "Items" can be about anything.
                column.holds_amounts() || has_numbers(column, rows)
            });
        let clear = clear.collect_vec();
        if !clear.is_empty() {
            return clear;
        }
        let unclear = self
            .others
            .iter()
            .filter(|column| !column.is_clear && has_numbers(column, rows));
        let likely = unclear
            .clone()
            .filter(|column| column.holds_amounts())
            .exactly_one()
            .ok();
        let missing = self.with_role(Role::Missing).collect_vec();
        match likely {
            Some(column) => vec![column],
            None if !missing.is_empty() => missing,
            None => unclear.exactly_one().into_iter().collect(),
        }
    }
}

/// The header with the row under it, if that only has more headings: "Needed" over "Stacks" and
/// "Items". A heading reaches over the empty cells to its right.
pub(super) fn joined_with_subheadings(
    pack: &Pack,
    header: &Record,
    next: &Record,
) -> Option<Record> {
    let is_heading =
        |cell: &str| !cell.contains(char::is_numeric) && Column::new(pack, 0, cell).is_clear;
    if next.indent() <= header.indent() || !next.filled().all(is_heading) {
        return None;
    }
    let mut above = "";
    let cells = (0..header.cells.len().max(next.cells.len())).map(|index| {
        if !header.cell(index).is_empty() || next.cell(index).is_empty() {
            above = header.cell(index);
        }
        format!("{above} {}", next.cell(index)).trim().to_owned()
    });
    Some(Record {
        line: header.line,
        cells: cells.collect(),
    })
}

fn has_numbers(column: &Column, rows: &[Record]) -> bool {
    let has_unit = |cell: &str| {
        cell.split_once(' ').is_some_and(|(number, rest)| {
            is_number(number)
                && rest
                    .split(' ')
                    .next()
                    .and_then(Word::of)
                    .and_then(Word::unit)
                    .is_some()
        })
    };
    rows.iter()
        .map(|row| row.cell(column.index))
        .any(|cell| is_number(cell) || has_unit(cell))
}
