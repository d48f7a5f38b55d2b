//! Reads the rows of one table.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::work;

use super::amounts::AmountColumns;
use super::heading::{Column, unit_size};
use super::record::{Record, no_missing_column};
use super::table::Header;
use crate::Pack;
use crate::import::error::FileError;
use crate::import::found::Materials;
use crate::import::role::Role;
use crate::lexicon::Meaning;
use crate::names::Named;
use crate::note::FileNote;
use crate::read::Reader;

const MOST_HEADINGS_NAMED: usize = 8;

pub(super) fn read(
    reader: Reader,
    header: &Header,
    rows: &[Record],
    missing_only: bool,
    found: &mut Materials,
) -> Result<(), FileError> {
    let pack = reader.pack;
    let names: Vec<_> = rows
        .iter()
        .map(|row| work::check(100).map(|()| named(pack, header, row)))
        .try_collect()?;
    let item_of = |named: &Option<Named>| match named.as_ref()?.meaning {
        Meaning::Item(item) => Some(item),
        Meaning::Kit(_) => None,
    };
    let stacks = names
        .iter()
        .map(|named| item_of(named).map_or(pack.game.usual_stack, |item| pack.data(item).stack));
    let sized = rows.iter().zip(stacks).collect_vec();
    let has_units = |column: &&Column| {
        column.role.is_none_or(|role| role == Role::Remark)
            && rows
                .iter()
                .any(|row| unit_size(pack, row.cell(column.index)).is_some())
    };
    let unit = header
        .with_role(Role::Unit)
        .next()
        .or_else(|| header.others.iter().find(has_units));
    let total = AmountColumns::among(header.wanted(rows), unit, &sized)
        .or_else(|| AmountColumns::parts(header.parts(rows), unit, &sized));
    let with_role = |role| {
        Some(
            AmountColumns::among(header.with_role(role).collect(), unit, &sized)?
                .in_the_unit_of(total.as_ref()),
        )
    };
    let (missing, have) = (with_role(Role::Missing), with_role(Role::Have));
    let wanted = if missing_only {
        missing.as_ref().ok_or_else(no_missing_column)?
    } else {
        total.as_ref().ok_or_else(|| no_amount_column(header))?
    };
    // What stands under a row such as "Have:".
    let mut held = Materials::default();
    let mut is_stock = false;
    for ((row, stack), named) in sized.iter().copied().zip(&names) {
        let name = row.cell(header.name.index);
        if named.is_none() && row.filled().count() == 1 && !name.is_empty() {
            is_stock = Role::heads_stock(name);
            if is_stock {
                found.note_stock(name);
                continue;
            }
        }
        let part = if is_stock { &mut held } else { &mut *found };
        let count = |columns: Option<&AmountColumns>| columns?.count(pack, row, stack).ok()?;
        part.add_row(reader, name, named.as_ref(), wanted.count(pack, row, stack))
            .map_err(|error| FileError::in_line(row.line, name, error.text))?;
        if let Some((columns, item)) = have.as_ref().zip(item_of(named))
            && let Some(held @ 1..) = count(Some(columns))
            // What is missing may have had the stock taken off already.
            && !(missing_only && count(total.as_ref()).map(|all| all.saturating_sub(held)) == count(Some(wanted)))
        {
            found.stock.push((item, held));
            found.note_stock(columns.heading());
        }
    }
    found.add_stock(held);
    if let Some(note) = &wanted.note {
        found.note_of_file(note.clone());
    }
    let used = [Some(wanted), total.as_ref()]
        .into_iter()
        .flatten()
        .collect_vec();
    let ignored = ignored_headings(header, rows, &used);
    if !ignored.is_empty() {
        found.note_of_file(FileNote::ColumnsIgnored(ignored));
    }
    Ok(())
}

/// The headings of columns that were not read, but have something in them that may matter.
fn ignored_headings(header: &Header, rows: &[Record], used: &[&AmountColumns]) -> Vec<String> {
    header
        .others
        .iter()
        .filter(|column| column.may_matter() && !used.iter().any(|used| used.has_read(column)))
        .filter(|column| rows.iter().any(|row| !row.cell(column.index).is_empty()))
        .take(MOST_HEADINGS_NAMED)
        .map(|column| column.heading.clone())
        .collect()
}

/// What a row's name means with its colour or kind, or alone, or else what its id means.
fn named(pack: &Pack, header: &Header, row: &Record) -> Option<Named> {
    let name = row.cell(header.name.index);
    let variants = header
        .with_role(Role::Variant)
        .map(|column| row.cell(column.index))
        .filter(|cell| !cell.is_empty());
    let combined =
        variants.flat_map(|variant| [format!("{variant} {name}"), format!("{name} {variant}")]);
    let ids = header
        .with_role(Role::Id)
        .map(|column| row.cell(column.index));
    let exact = combined
        .filter_map(|name| pack.named(&name))
        .find(|named| !named.is_assumed);
    exact.or_else(|| {
        [name]
            .into_iter()
            .chain(ids)
            .find_map(|name| pack.named(name))
    })
}

fn no_amount_column(header: &Header) -> FileError {
    let headings = [&header.name]
        .into_iter()
        .chain(&header.others)
        .take(MOST_HEADINGS_NAMED);
    let headings = Text::and(headings.map(|column| Text::quoted(&column.heading)));
    FileError::Unreadable(msg!("file-no-amount-column", headings = headings))
}
