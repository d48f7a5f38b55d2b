//! Lists of items with amounts: `2 books, paper x3; 2 stacks of glass`.

use std::collections::HashMap;
use std::ops::Range;

use super::entry::{Entry, Wanted, bare, read_entry, readings};
use super::search::why_unknown;
use crate::Limits;
use crate::craft::item::Amounts;
use crate::craft::{Item, Pack, ReadError};
use crate::i18n::{Text, msg};
use crate::text::{fold, fold_char};

/// The bytes of each entry. A comma between thousands separates nothing.
pub(crate) fn entry_spans(text: &str) -> Vec<Range<usize>> {
    let characters: Vec<(usize, char)> = text
        .char_indices()
        .filter_map(|(at, c)| Some((at, fold_char(c)?)))
        .collect();
    let is_digit = |index: usize| {
        characters
            .get(index)
            .is_some_and(|(_, c)| c.is_ascii_digit())
    };
    let mut spans = Vec::new();
    let mut start = 0;
    for (index, &(at, c)) in characters.iter().enumerate() {
        let in_number = index > 0
            && is_digit(index - 1)
            && (1..=3).all(|ahead| is_digit(index + ahead))
            && !is_digit(index + 4);
        if matches!(c, ';' | '\n' | '\r') || (c == ',' && !in_number) {
            spans.push(start..at);
            start = characters
                .get(index + 1)
                .map_or(text.len(), |&(next, _)| next);
        }
    }
    spans.push(start..text.len());
    spans
        .into_iter()
        .map(|span| span.end - text[span.clone()].trim_start().len()..span.end)
        .collect()
}

/// Reads a whole list, in the order typed.
pub(crate) fn read_list(
    pack: &Pack,
    text: &str,
    limits: &Limits,
) -> Result<Vec<Wanted>, ReadError> {
    let mut list = Vec::new();
    for span in entry_spans(text) {
        let entry = &text[span.clone()];
        if bare(pack, entry).is_empty() {
            continue;
        }
        for wanted in read_joined(pack, entry).map_err(|error| error.at(&span))? {
            match wanted.amount {
                Some(0) => return Err(ReadError::amount(msg!("craft-amount-zero")).at(&span)),
                Some(amount) if amount > limits.plan_amount => {
                    return Err(too_many(limits).at(&span));
                }
                _ => list.push(wanted),
            }
        }
    }
    if list.is_empty() {
        return Err(ReadError::item(msg!("craft-list-empty")));
    }
    Ok(list)
}

/// Reads one entry, or several joined by words such as "and".
fn read_joined(pack: &Pack, entry: &str) -> Result<Vec<Wanted>, ReadError> {
    let name = match read_entry(pack, entry)? {
        Entry::Known(wanted) => return Ok(vec![wanted]),
        Entry::Unknown { name, .. } => name,
    };
    let joined = fold(entry).replace(" and ", "+").replace('&', "+");
    if !joined.contains('+') {
        return Err(why_unreadable(pack, &name));
    }
    let read_part = |part| match read_entry(pack, part)? {
        Entry::Known(wanted) => Ok(wanted),
        Entry::Unknown { name, .. } => Err(why_unreadable(pack, &name)),
    };
    joined.split('+').map(read_part).collect()
}

fn why_unreadable(pack: &Pack, name: &str) -> ReadError {
    if !name.contains(char::is_alphabetic) {
        ReadError::amount(msg!(
            "craft-amount-without-item",
            typed = Text::quoted(name)
        ))
    } else if name
        .split(' ')
        .any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    {
        ReadError::amount(msg!("craft-comma-missing", typed = Text::quoted(name)))
    } else {
        why_unknown(pack, name)
    }
}

/// Completes the last entry of a list with each of the items that `candidates` gives for its name
/// so far.
pub(crate) fn complete_list(
    pack: &Pack,
    text: &str,
    candidates: impl FnOnce(&str) -> Vec<Item>,
) -> impl Iterator<Item = String> {
    let last = entry_spans(text).pop().unwrap_or(0..0);
    let earlier = &text[..last.start];
    let entry = bare(pack, &text[last]);
    let only_amount = entry.trim_end_matches(" of");
    let (name, amount) = if pack.recognise(&entry).is_some() {
        (entry.as_str(), None)
    } else if pack
        .game
        .units
        .is_amount(only_amount.trim_start_matches(['x', '×']))
    {
        ("", Some(only_amount))
    } else {
        readings(pack, &entry).next().unwrap_or((&entry, None))
    };
    let start = match amount {
        Some(amount) if amount.ends_with(|c: char| c.is_alphabetic() && c != 'k') => {
            format!("{earlier}{amount} of ")
        }
        Some(amount) => format!("{earlier}{amount} "),
        None => earlier.to_owned(),
    };
    candidates(name).into_iter().map(move |item| {
        // A display name can be another item's id, as "Map" is.
        let reads_back = pack
            .recognise(pack.name(item))
            .is_some_and(|found| found.item == item);
        format!(
            "{start}{}",
            if reads_back {
                pack.name(item)
            } else {
                pack.id(item)
            }
        )
    })
}

fn too_many(limits: &Limits) -> ReadError {
    ReadError::amount(
        msg!("craft-amount-too-large", most = limits.plan_amount).naming_limit("plan_amount"),
    )
}

/// Adds up repeated items, keeping the order of first mention, and checks the limits.
pub(crate) fn totals(
    amounts: impl IntoIterator<Item = (Item, u64)>,
    limits: &Limits,
) -> Result<Amounts, ReadError> {
    let mut totals = Amounts::new();
    let mut places = HashMap::new();
    for (item, amount) in amounts {
        let place = *places.entry(item).or_insert(totals.len());
        if place == totals.len() {
            totals.push((item, 0));
        }
        let (_, total) = &mut totals[place];
        *total = total.saturating_add(amount);
        if *total > limits.plan_amount {
            return Err(too_many(limits));
        }
    }
    if totals.len() > limits.plan_items {
        return Err(ReadError::amount(
            msg!("craft-too-many-items", most = limits.plan_items).naming_limit("plan_items"),
        ));
    }
    Ok(totals)
}
