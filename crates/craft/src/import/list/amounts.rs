//! Amounts that stand in one column or several, each in its own unit.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, whole_number};

use super::heading::{Column, unit_size};
use super::record::Record;
use crate::amount::Amount;
use crate::import::role::Role;
use crate::note::FileNote;
use crate::read::not_whole;
use crate::{Pack, ReadError};

/// The columns whose sum is a row's amount.
pub(super) struct AmountColumns<'a> {
    counted: Vec<&'a Column>,
    /// The column that names each row's unit.
    unit: Option<&'a Column>,
    /// The unit of a column that names none.
    usual_stacks: Option<u64>,
    /// The columns that the note accounts for.
    considered: Vec<usize>,
    pub note: Option<FileNote>,
}

impl<'a> AmountColumns<'a> {
    /// Picks among columns that are about the same amounts. Each row comes with its stack size.
    pub(super) fn among(
        mut columns: Vec<&'a Column>,
        unit: Option<&'a Column>,
        rows: &[(&Record, u64)],
    ) -> Option<Self> {
        let all = columns.len();
        // Two columns in one unit never add up, so the first of them is meant.
        columns = columns
            .into_iter()
            .unique_by(|column| column.stacks)
            .sorted_by_key(|column| column.stacks)
            .collect();
        let (&finest, coarser) = columns.split_first()?;
        let has_loose = all > columns.len();
        let considered = columns
            .iter()
            .chain(&unit)
            .map(|column| column.index)
            .collect();
        let is_whole = finest.stacks.is_none()
            && (finest.role == Some(Role::Total) || has_loose && finest.holds_amounts());
        let heading = || finest.heading.clone();
        let (counted, note) = if coarser.is_empty() {
            (
                vec![finest],
                (!finest.is_clear && finest.stacks.is_none())
                    .then(|| FileNote::CountedSingly(heading())),
            )
        } else if is_whole || restates(finest, coarser, rows) {
            (vec![finest], Some(FileNote::ColumnTaken(heading())))
        } else {
            let headings = columns
                .iter()
                .rev()
                .map(|column| column.heading.clone())
                .collect();
            (columns, Some(FileNote::ColumnsAdded(headings)))
        };
        let note = note.or_else(|| {
            finest
                .stacks
                .map(|_| FileNote::ColumnsAdded(vec![heading()]))
        });
        Some(Self {
            counted,
            unit,
            usual_stacks: None,
            considered,
            note,
        })
    }

    /// A column for each part of a build, as in "Roof" and "Walls". One that is the sum of the others stands for them.
    pub(super) fn parts(
        columns: Vec<&'a Column>,
        unit: Option<&'a Column>,
        rows: &[(&Record, u64)],
    ) -> Option<Self> {
        let value = |row: &Record, column: &Column| roughly(row.cell(column.index)).unwrap_or(0.0);
        let sum = |row: &Record| columns.iter().map(|column| value(row, column)).sum::<f64>();
        let is_total = |column: &&&Column| {
            columns.len() > 2
                && rows
                    .iter()
                    .all(|(row, _)| (2.0 * value(row, column) - sum(row)).abs() < 1e-6)
        };
        let (counted, note) = match [columns.last()?, columns.first()?]
            .into_iter()
            .find(is_total)
        {
            Some(&total) => (vec![total], FileNote::ColumnTaken(total.heading.clone())),
            None => (
                columns.clone(),
                FileNote::ColumnsAdded(
                    columns
                        .iter()
                        .map(|column| column.heading.clone())
                        .collect(),
                ),
            ),
        };
        let considered = columns
            .iter()
            .chain(&unit)
            .map(|column| column.index)
            .collect();
        (columns.len() > 1).then_some(Self {
            counted,
            unit,
            usual_stacks: None,
            considered,
            note: Some(note),
        })
    }

    /// Beside "Amount (stacks)", a column such as "Have" counts stacks too.
    pub(super) fn in_the_unit_of(self, total: Option<&Self>) -> Self {
        let only = |columns: &Self| {
            columns
                .counted
                .iter()
                .exactly_one()
                .ok()
                .map(|column| column.stacks)
        };
        let Some(total) =
            total.filter(|total| only(&self) == Some(None) && only(total).flatten().is_some())
        else {
            return self;
        };
        Self {
            usual_stacks: only(total).flatten(),
            note: total.note.clone(),
            ..self
        }
    }

    pub(super) fn has_read(&self, column: &Column) -> bool {
        self.considered.contains(&column.index)
    }

    pub(super) fn heading(&self) -> &str {
        self.counted.first().map_or("", |column| &column.heading)
    }

    /// `None` if the row's cells are blank.
    pub(super) fn count(
        &self,
        pack: &Pack,
        row: &Record,
        stack: u64,
    ) -> Result<Option<u64>, ReadError> {
        let mut total = None;
        for column in &self.counted {
            let cell = row.cell(column.index);
            if cell.contains(char::is_alphanumeric) {
                let stacks = column
                    .stacks
                    .or(self.usual_stacks)
                    .map_or_else(|| self.unit_in(pack, row), |size| Ok(Some(size)))?;
                total =
                    Some(read_cell(pack, cell, stacks, stack)?.saturating_add(total.unwrap_or(0)));
            }
        }
        Ok(total)
    }

    fn unit_in(&self, pack: &Pack, row: &Record) -> Result<Option<u64>, ReadError> {
        let cell = self.unit.map_or("", |column| row.cell(column.index));
        let is_single = matches!(
            Role::of(cell),
            Some(Role::Item | Role::Items | Role::Loose | Role::Unit | Role::Filler)
        );
        if is_single || !cell.contains(char::is_alphanumeric) {
            return Ok(None);
        }
        let size = unit_size(pack, &cell.replace(['(', ')'], ""));
        if self.unit.is_some_and(|column| !column.is(Role::Unit)) {
            return Ok(size);
        }
        size.map(Some)
            .ok_or_else(|| ReadError::amount(msg!("file-unknown-unit", typed = Text::quoted(cell))))
    }
}

/// The amount in a cell, of an item that stacks to `stack`. With `stacks`, a plain number counts
/// units of that size.
pub(super) fn read_cell(
    pack: &Pack,
    cell: &str,
    stacks: Option<u64>,
    stack: u64,
) -> Result<u64, ReadError> {
    // A spreadsheet may write 1200 as 1.2E+03.
    let spelt_out = cell
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite() && cell.contains(['e', 'E']))
        .map(|number| format!("{number:.6}"));
    let amount = Amount::in_cell(
        spelt_out
            .as_deref()
            .unwrap_or(cell)
            .trim_start_matches(['~', '≈', '=']),
        stacks,
        &pack.game.units,
        pack.language,
    );
    if amount.is_none() && cell.starts_with('=') {
        return Err(ReadError::amount(msg!(
            "file-formula",
            formula = Text::quoted(cell)
        )));
    }
    amount
        .and_then(|amount| amount.count(stack))
        .ok_or_else(|| not_whole(cell))
}

/// Whether the coarser columns only say again, rounded, what the finest one says.
fn restates(finest: &Column, coarser: &[&Column], rows: &[(&Record, u64)]) -> bool {
    if !finest.holds_amounts() {
        return false;
    }
    let mut has_evidence = finest.stacks.is_none();
    for &(row, stack) in rows {
        let size = |column: &Column| column.stacks.map_or(1, |stacks| stacks * stack) as f64;
        let items = |column: &Column| Some(roughly(row.cell(column.index))? * size(column));
        let others = coarser
            .iter()
            .filter_map(|&column| Some((items(column)?, size(column))))
            .collect_vec();
        let Some(whole) = items(finest) else {
            if others.iter().any(|&(other, _)| other > 0.0) {
                return false;
            }
            continue;
        };
        let is_each_near = others
            .iter()
            .all(|&(other, size)| (whole - other).abs() < size);
        let remainder = whole - others.iter().map(|&(other, _)| other).sum::<f64>();
        if !is_each_near && !(0.0..size(coarser[0])).contains(&remainder) {
            return false;
        }
        // Nobody writes 30 stacks beside the shulker boxes that they are to be added to.
        has_evidence |= others
            .iter()
            .any(|&(other, size)| other > 0.0 && whole >= size || other % size > 0.0);
    }
    has_evidence
}

fn roughly(cell: &str) -> Option<f64> {
    let cell = fold(cell);
    let whole = whole_number(&cell)
        .filter(|_| !cell.contains('.'))
        .map(|number| number as f64);
    whole.or_else(|| cell.replace(',', ".").parse().ok())
}
