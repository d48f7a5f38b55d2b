//! A list with no header: each line is a name beside its amount, or free text.

use super::amounts::read_cell;
use super::heading::mentions_unit;
use super::record::{MOST_ENTRIES, too_many_entries};
use super::text;
use crate::craft::ReadError;
use crate::craft::import::error::FileError;
use crate::craft::import::found::Materials;
use crate::craft::import::role::Role;
use crate::craft::note::FileNote;
use crate::craft::read::{Reader, bare, entry_spans, fullest_reading};

pub(super) fn read(reader: Reader, lines: &[(usize, &str)]) -> Result<Materials, FileError> {
    let mut found = Materials::default();
    // What stands under a heading such as "Have:".
    let mut held = Materials::default();
    let mut is_stock = false;
    let mut entries = 0;
    for &(number, line) in lines {
        // A heading such as "Roof:" or "Wood:" asks for nothing.
        if let Some(heading) = line.trim().strip_suffix(':') {
            is_stock = Role::of(heading) == Some(Role::Have);
            if is_stock {
                found.note_of_file(FileNote::StockColumn(heading.into()));
            } else {
                pass_over(reader, &mut found, line);
            }
            continue;
        }
        entries += entry_spans(line).len().div_ceil(2);
        if entries > MOST_ENTRIES {
            return Err(too_many_entries());
        }
        add_line(
            reader,
            if is_stock { &mut held } else { &mut found },
            (number, line),
        )?;
    }
    found.stock = held.items;
    Ok(found)
}

fn pass_over(reader: Reader, found: &mut Materials, line: &str) {
    found.skip(line);
    if mentions_unit(reader.pack, line) {
        found.note_unit_ignored(line);
    }
}

fn add_line(
    reader: Reader,
    found: &mut Materials,
    (number, line): (usize, &str),
) -> Result<(), FileError> {
    let pack = reader.pack;
    let in_line = |error: ReadError| FileError::in_line(number, line.trim(), error.text);
    let Some(row) = text::bare_row(pack, (number, line))? else {
        let line = line.trim_matches([' ', '\t', ',', ';', '|']);
        let mut spans = entry_spans(line)
            .into_iter()
            .filter(|span| !span.is_empty());
        return spans
            .try_for_each(|span| add_entry(reader, found, &line[span]))
            .map_err(in_line);
    };
    if row.has_more_numbers {
        found.note_of_file(FileNote::FirstNumberTaken);
    }
    let stack = pack
        .recognise(&row.name)
        .map_or(pack.game.usual_stack, |found| pack.data(found.item).stack);
    let count = read_cell(pack, &row.amount, row.stacks, stack).map(Some);
    found
        .add_row(reader, &row.name, pack.named(&row.name).as_ref(), count)
        .map_err(in_line)
}

fn add_entry(reader: Reader, found: &mut Materials, typed: &str) -> Result<(), ReadError> {
    let pack = reader.pack;
    let entry = bare(pack, typed);
    let without_remark = entry
        .rsplit_once(" (")
        .filter(|(_, remark)| !remark.contains(char::is_numeric) && !mentions_unit(pack, remark));
    for entry in [entry.as_str()]
        .into_iter()
        .chain(without_remark.map(|(start, _)| start))
    {
        if let Some(list) = reader.entry(entry)? {
            found.add_list(pack, list, typed);
            return Ok(());
        }
    }
    let reading = fullest_reading(pack, &entry);
    match reading
        .and_then(|reading| Some((reading.amount.count(pack.game.usual_stack)?, reading.name)))
    {
        Some((count, name)) => found.add(None, &name, count),
        // Above the first item it is a title, and below it a misspelt name.
        None if found.items.is_empty() => pass_over(reader, found, typed),
        None => found.add(None, typed.trim(), 1),
    }
    Ok(())
}
