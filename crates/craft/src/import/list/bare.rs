//! A list with no header: each line is a name beside its amount, or free text.

use std::collections::HashSet;

use tablewright_text::list::entry_spans;
use tablewright_text::work;

use super::amounts::read_cell;
use super::heading::mentions_unit;
use super::record::{MOST_ENTRIES, too_many_entries};
use super::text;
use crate::ReadError;
use crate::import::error::FileError;
use crate::import::found::Materials;
use crate::import::role::Role;
use crate::note::FileNote;
use crate::read::{Reader, bare, fullest_reading};

const BULLETS: [char; 4] = [' ', '-', '*', '•'];
const MOST_WORDS_TRIED: usize = 8;
const TICKS: [&str; 6] = ["[x]", "[X]", "✅", "☑", "✔", "✓"];

pub(super) fn read(reader: Reader, lines: &[(usize, &str)]) -> Result<Materials, FileError> {
    let mut found = Materials::default();
    // What stands under a heading such as "Have:".
    let mut held = Materials::default();
    let mut is_stock = false;
    let mut entries = 0;
    let titles = paragraph_titles(lines);
    for &(number, line) in lines {
        work::check(line.len())?;
        entries += entry_spans(line).len().div_ceil(2);
        if entries > MOST_ENTRIES {
            return Err(too_many_entries());
        }
        if titles.contains(&number) || is_heading(reader, line, is_stock) {
            is_stock = Role::heads_stock(line);
            if is_stock {
                found.note_stock(line);
            } else {
                pass_over(reader, &mut found, line);
            }
            continue;
        }
        let (label, line) = without_label(reader, line);
        if let Some(label) = label {
            is_stock = false;
            if Role::heads_stock(label) {
                found.note_stock(label);
                add_line(reader, &mut held, (number, line))?;
                continue;
            }
            if label.contains(char::is_numeric) || mentions_unit(reader.pack, label) {
                pass_over(reader, &mut found, label);
            }
        }
        // A ticked line is needed, and is there already.
        let ticked = TICKS
            .iter()
            .find_map(|tick| Some((tick, line.trim_start_matches(BULLETS).strip_prefix(tick)?)));
        let line = ticked.map_or(line, |(_, rest)| rest);
        if let Some((tick, _)) = ticked.filter(|_| !is_stock) {
            found.note_stock(tick);
            add_line(reader, &mut held, (number, line))?;
        }

        add_line(
            reader,
            if is_stock { &mut held } else { &mut found },
            (number, line),
        )?;
    }
    found.add_stock(held);
    Ok(found)
}

/// The numbers of the lines that head paragraphs of amounts, as `Redstone` does over `12 pistons`. One such
/// line alone may be an item, unless it is in bold.
fn paragraph_titles(lines: &[(usize, &str)]) -> HashSet<usize> {
    let has_amount = |line: &str| line.contains(char::is_numeric);
    let is_title = |index: &usize| {
        let (number, line) = lines[*index];
        let opens = index
            .checked_sub(1)
            .is_none_or(|before| lines[before].0 + 1 < number);
        !has_amount(line)
            && (opens || line.contains("**"))
            && lines
                .get(index + 1)
                .is_some_and(|&(_, next)| has_amount(next))
    };
    let titles: Vec<_> = (0..lines.len())
        .filter(is_title)
        .map(|index| lines[index])
        .collect();
    titles
        .iter()
        .filter(|(_, line)| titles.len() > 1 || line.contains("**"))
        .map(|&(number, _)| number)
        .collect()
}

/// Whether the line asks for nothing, like "Roof:". Any line with no item and no number ends the stock.
fn is_heading(reader: Reader, line: &str, is_in_stock: bool) -> bool {
    let has_item = || reader.is_entry(&bare(reader.pack, line));
    line.trim().ends_with(':')
        || Role::heads_stock(line)
        || (is_in_stock && !line.contains(char::is_numeric) && !line.contains(',') && !has_item())
}

/// Parts `Roof: 64 stairs, 32 slabs` at its colon, if an item with its amount comes after that.
fn without_label<'a>(reader: Reader, line: &'a str) -> (Option<&'a str>, &'a str) {
    let starts_list = |rest: &str| {
        let first = bare(reader.pack, &rest[entry_spans(rest).swap_remove(0)]);
        let list = reader.entry(&first).ok().flatten();
        list.is_some_and(|list| list.wanted.iter().all(|wanted| wanted.amount.is_some()))
    };
    match line.split_once(": ") {
        Some((label, rest))
            if !label.contains([',', ';'])
                && starts_list(rest)
                && !reader.is_entry(&bare(reader.pack, line)) =>
        {
            (Some(label), rest)
        }
        _ => (None, line),
    }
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
    let without_remark = entry.rsplit_once(" (").filter(|(start, remark)| {
        // In `fences (spruce or birch)`, it says which.
        let names_kind =
            |word: &str| !word.is_empty() && reader.is_entry(&format!("{start} ({word})"));
        !remark.contains(char::is_numeric)
            && !mentions_unit(pack, remark)
            && !remark
                .split(|c: char| !c.is_alphabetic())
                .take(MOST_WORDS_TRIED)
                .any(names_kind)
    });
    for entry in [entry.as_str()]
        .into_iter()
        .chain(without_remark.map(|(start, _)| start))
    {
        if let Some(list) = reader.entry(entry)? {
            found.add_list(pack, list, typed);
            return Ok(());
        }
    }
    // `All amounts in stacks` has a unit, but is a title.
    let reading = fullest_reading(pack, &entry)
        .filter(|_| entry.contains(char::is_numeric) || !found.items.is_empty());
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
