//! A sheet with a recipe in each row.
//!
//! Its ingredients are a list in one cell, or names with their amounts in the next columns, or amounts under
//! the ingredients' own names. With room for only one, a recipe goes on in the rows below.

use std::collections::HashSet;

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, fold, sheet, work};

use super::Imported;
use crate::import::FileError;
use crate::import::list::{
    HEADER_WITHIN, LONGEST_CELL, MOST_COLUMNS, MOST_LINES, Record, SEPARATORS, is_number,
    too_many_lines,
};
use crate::own::words::{WORDS, Word};
use crate::own::{Line, Part, Reader, id_of};
use crate::{Exact, ReadError};

/// A column of names, and the one with their amounts if there is one.
#[derive(Clone, Copy)]
struct Pair {
    names: usize,
    amounts: Option<usize>,
}

struct Layout<'a> {
    result: Pair,
    by_products: Vec<Pair>,
    ingredients: Vec<Pair>,
    /// The columns that are headed by an ingredient.
    tallies: Vec<(usize, &'a str)>,
    station: Option<usize>,
}

/// The text's rows, if it has the header of such a sheet.
pub(super) fn records(text: &str) -> Result<Option<Vec<Record>>, FileError> {
    for separator in SEPARATORS {
        let rows = || {
            sheet::rows(text, separator as u8).map_ok(|row| Record {
                line: row.line,
                cells: row
                    .cells
                    .iter()
                    .take(MOST_COLUMNS)
                    .map(|cell| cell.trim().into())
                    .collect(),
            })
        };
        work::check(text.len())?;
        if Layout::find(&rows().take(HEADER_WITHIN).flatten().collect_vec()).is_some() {
            let records: Vec<Record> = rows().take(MOST_LINES + 1).try_collect()?;
            return if records.len() > MOST_LINES {
                Err(too_many_lines())
            } else {
                Ok(Some(records))
            };
        }
    }
    Ok(None)
}

pub(super) fn read(
    records: &[Record],
    limits: &Limits,
    found: &mut Imported,
) -> Result<(), FileError> {
    let Some((layout, rows)) = Layout::find(records) else {
        return Ok(());
    };
    // A row with one cell is a heading or a remark.
    let rows = rows
        .iter()
        .filter(|row| row.filled().count() > 1)
        .collect_vec();
    let results = rows.iter().flat_map(|row| {
        layout.result(
            row,
            Reader {
                limits,
                is_known: &|_| false,
            },
        )
    });
    let made: HashSet<String> = results.map(|part| id_of(&part.name)).collect();
    let reader = Reader {
        limits,
        is_known: &|name| made.contains(&id_of(name)),
    };
    let takes_rows = matches!(
        layout.ingredients[..],
        [Pair {
            amounts: Some(_),
            ..
        }]
    ) && layout.tallies.is_empty();
    let name = |row: &Record| row.cell(layout.result.names).to_owned();
    for group in
        rows.chunk_by(|row, next| name(next).is_empty() || (takes_rows && name(next) == name(row)))
    {
        work::check(
            group
                .iter()
                .flat_map(|row| row.filled())
                .map(|cell| 20 * cell.len())
                .sum(),
        )?;
        found.add(group[0].line, &name(group[0]), layout.recipe(group, reader))?;
    }
    Ok(())
}

fn amount(cell: &str) -> Option<Exact> {
    Exact::read(fold(cell).trim_matches(['x', '×', ' ']))
}

/// People put a dash where there is nothing.
fn is_filled(cell: &&str) -> bool {
    cell.contains(char::is_alphanumeric)
}

/// What a heading says that its column holds. `Output count` holds what `Makes` does.
fn role(heading: &str) -> Option<Word> {
    if heading.len() > LONGEST_CELL {
        return None;
    }
    let folded = fold(heading);
    let words = folded
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect_vec();
    let roles = match WORDS.meaning_of(&words.join(" ")) {
        Some(role) => vec![role],
        None if words
            .iter()
            .any(|word| WORDS.meaning_of(word) == Some(Word::Ignored)) =>
        {
            vec![Word::Ignored]
        }
        None => words
            .iter()
            .map(|word| WORDS.meaning_of(word))
            .collect::<Option<_>>()?,
    };
    if roles.contains(&Word::Amount) && roles.contains(&Word::Result) {
        return Some(Word::Makes);
    }
    let by_weight = [
        Word::Makes,
        Word::Amount,
        Word::Station,
        Word::ByProduct,
        Word::Ingredient,
        Word::Result,
        Word::Name,
    ];
    Some(
        by_weight
            .into_iter()
            .find(|role| roles.contains(role))
            .unwrap_or(Word::Ignored),
    )
}

impl<'a> Layout<'a> {
    /// With the rows under its header.
    fn find(records: &'a [Record]) -> Option<(Self, &'a [Record])> {
        (0..records.len().min(HEADER_WITHIN)).find_map(|index| {
            let rows = &records[index + 1..];
            Some((Self::of(&records[index], rows)?, rows))
        })
    }

    fn of(header: &'a Record, rows: &[Record]) -> Option<Self> {
        let has_numbers = |index: usize| {
            rows.iter()
                .take(HEADER_WITHIN)
                .map(|row| row.cell(index))
                .filter(|cell| cell.contains(char::is_alphanumeric))
                .all(is_number)
        };
        let mut roles = header
            .cells
            .iter()
            .map(|heading| role(heading))
            .collect_vec();
        let with_role = |roles: &[Option<Word>], word| {
            roles
                .iter()
                .positions(|role| *role == Some(word))
                .collect_vec()
        };
        // `Output` is a count beside `Item`, and `Name` is the recipe's beside `Output`.
        for index in with_role(&roles, Word::Result)
            .into_iter()
            .filter(|&index| has_numbers(index))
        {
            roles[index] = Some(Word::Makes);
        }
        let results = with_role(&roles, Word::Result);
        let (first, others) = match results.split_first() {
            Some((&first, others)) => (first, others),
            None => (*with_role(&roles, Word::Name).first()?, &[][..]),
        };
        let ingredients = with_role(&roles, Word::Ingredient);

        let is_amount =
            |&index: &usize| matches!(roles.get(index), Some(Some(Word::Amount | Word::Makes)));
        let amounts_lead = first
            .checked_sub(1)
            .is_some_and(|before| is_amount(&before));
        let beside = |index: usize| {
            if amounts_lead {
                index.checked_sub(1)
            } else {
                Some(index + 1)
            }
            .filter(is_amount)
        };
        let pair = |names: usize| Pair {
            names,
            amounts: beside(names),
        };
        let makes = beside(first).or(with_role(&roles, Word::Makes).first().copied());
        let ingredient = |names: usize| Pair {
            names,
            amounts: beside(names).filter(|&amounts| Some(amounts) != makes),
        };
        let tallies = header.cells.iter().enumerate().filter(|&(index, heading)| {
            ingredients.is_empty()
                && roles[index].is_none()
                && heading.contains(char::is_alphabetic)
                && has_numbers(index)
        });
        let layout = Self {
            result: Pair {
                names: first,
                amounts: makes,
            },
            by_products: others
                .iter()
                .copied()
                .chain(with_role(&roles, Word::ByProduct))
                .map(pair)
                .collect(),
            tallies: tallies
                .map(|(index, heading)| (index, heading.as_str()))
                .collect(),
            ingredients: ingredients.iter().copied().map(ingredient).collect(),
            station: with_role(&roles, Word::Station).first().copied(),
        };
        let has_ingredients = layout.ingredients.len() + layout.tallies.len() > 0;
        let is_header = has_ingredients && !header.filled().any(Line::is_attempted);
        is_header.then_some(layout)
    }

    fn result(&self, row: &Record, reader: Reader) -> Result<Part, ReadError> {
        let name = row.cell(self.result.names);
        match self
            .result
            .amounts
            .map(|index| row.cell(index))
            .filter(is_filled)
        {
            Some(count) => reader.exactly(amount(count), name),
            None => reader.read(name, true),
        }
    }

    fn recipe(&self, rows: &[&Record], reader: Reader) -> Result<Line, ReadError> {
        let parts = |row: &Record, pair: &Pair| {
            let names = row.cell(pair.names);
            match pair.amounts.map(|index| row.cell(index)).filter(is_filled) {
                _ if !is_filled(&names) => Ok(Vec::new()),
                // A workbook's longer cells have been cut.
                _ if names.ends_with('…') => Err(ReadError::recipe(msg!(
                    "recipe-cell-too-long",
                    most = LONGEST_CELL
                ))),
                Some(_)
                    if names.contains(" + ")
                        || names.starts_with(|c: char| c.is_ascii_digit())
                            && names.contains(',') =>
                {
                    Err(ReadError::recipe(msg!("recipe-amount-of-what")))
                }
                Some(count) => Ok(vec![reader.exactly(amount(count), names)?]),
                None => reader.parts(&names.replace(['\n', ';'], ", ")),
            }
        };
        let all = |pairs: &[Pair]| {
            itertools::iproduct!(rows, pairs)
                .map(|(row, pair)| parts(row, pair))
                .flatten_ok()
                .collect::<Result<Vec<Part>, _>>()
        };

        let row = rows[0];
        let result = self.result(row, reader)?;
        let mut ingredients = all(&self.ingredients)?;
        for &(index, name) in self.tallies.iter().filter(|&&(index, _)| {
            is_filled(&row.cell(index)) && amount(row.cell(index)) != Some(Exact::ZERO)
        }) {
            ingredients.push(reader.exactly(amount(row.cell(index)), name)?);
        }
        if ingredients.is_empty()
            && !self
                .ingredients
                .iter()
                .any(|pair| is_filled(&row.cell(pair.names)))
        {
            return Err(ReadError::recipe(msg!("recipe-no-ingredients")));
        }
        Line::new(
            [vec![result], all(&self.by_products)?].concat(),
            ingredients,
            self.station
                .map(|index| row.cell(index))
                .filter(is_filled)
                .unwrap_or_default(),
        )
    }
}
