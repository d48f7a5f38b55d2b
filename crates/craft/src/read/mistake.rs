//! Says why an entry cannot be read, and finds the ways to mend it.

use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::i18n::{Text, msg};

use super::entry::{Reader, Wanted};
use super::question::afterthoughts;
use super::reading::{fullest_reading, readings};
use super::search::{near_items, typed_name, why_unknown};
use super::split::{Split, rough_entries};
use crate::error::Mending;
use crate::{Pack, ReadError};

/// The most places at which an entry is tried as an item with words after it.
const MOST_CUTS: usize = 4;

static MISHEARD: LazyLock<Vocabulary<u64>> = LazyLock::new(|| Vocabulary::load("misheard"));

/// The mendings rewrite `entry`, of which `items` is the part that names items. `splits` are the
/// ways to read that part as several entries.
pub(super) fn why_unreadable(
    reader: Reader,
    entry: &str,
    items: &str,
    splits: &[Split],
) -> ReadError {
    let as_lists = splits.iter().map(|split| split.entries.join(", "));
    let mut with_commas = with_of(reader, items)
        .into_iter()
        .chain(as_lists)
        .map(|list| rewritten(entry, items, list));
    if !splits.is_empty() && (items.contains(char::is_numeric) || splits[0].guesses == 0) {
        let text = msg!("craft-comma-missing", typed = Text::quoted(items));
        return ReadError::amount(text).mended_by(with_commas);
    }
    if let Some(words) = option_in_words(reader, items) {
        let words = Text::quoted(words);
        return ReadError::item(if reader.expected.is_empty() {
            msg!("craft-option-in-words", words = words)
        } else {
            msg!("project-option-in-words", words = words)
        });
    }
    let mut culprit = items.to_owned();
    if !has_near_name(reader, items) {
        for rough in rough_entries(items) {
            match reader.entry(&rough) {
                Ok(Some(_)) => {}
                Ok(None) => {
                    culprit = rough;
                    break;
                }
                Err(error) => return error,
            }
        }
    }
    let name = likeliest_name(reader, &culprit);
    if !name.contains(char::is_alphabetic) {
        return ReadError::amount(msg!(
            "craft-amount-without-item",
            typed = Text::quoted(&name)
        ));
    }
    let mut near = near_items(reader.pack, &name);
    // A button must not drop a number, as Glass would from `64 glass x2`.
    near.retain(|&item| {
        !name.contains(char::is_numeric) || reader.pack.id(item).contains(char::is_numeric)
    });
    if near.is_empty() && (!splits.is_empty() || name.contains(char::is_numeric)) {
        let text = msg!("craft-comma-missing", typed = Text::quoted(items));
        return ReadError::amount(text).mended_by(with_commas);
    }
    let renamed = near.into_iter().map(|item| Mending {
        label: reader.pack.name(item).into(),
        text: replace_name(
            entry,
            with_own_number(reader.pack.name(item), &name, &culprit),
            typed_name(reader.pack, item),
        ),
    });
    why_unknown(reader.pack, &name).mended_by(renamed.chain(with_commas.next()))
}

/// The end of `10 hoppers i have 20 iron` or `30 sand @cy`, which belongs in an option.
fn option_in_words<'a>(reader: Reader, items: &'a str) -> Option<&'a str> {
    let mention = items
        .find(['@', '<'])
        .map(|at| (items[..at].trim_end(), &items[at..]));
    let mut cuts = afterthoughts(items).take(MOST_CUTS).chain(mention);
    let (_, words) = cuts.find(|(start, _)| reader.is_entry(start))?;
    // In `minecart with hoper`, the word is part of a misspelt name.
    let is_slip = !reader
        .pack
        .names
        .misspelt(&likeliest_name(reader, items), 1)
        .is_empty();
    (mention.is_some() || !is_slip).then_some(words)
}

/// Asks about `for hoppers` and `to stacks of sand`, which dictation makes of 4 and 2.
pub(super) fn check_misheard_number(reader: Reader, entry: &str) -> Result<(), ReadError> {
    let Some((number, length)) = MISHEARD.starting(entry) else {
        return Ok(());
    };
    let rest = entry[length..].trim_start();
    let counted = format!("{number} {rest}");
    if rest.contains(char::is_numeric) || !reader.is_entry(&counted) || !reader.is_entry(rest) {
        return Ok(());
    }
    let readings = [counted, rest.into()].map(|list| rewritten(entry, entry, list));
    Err(ReadError::amount(msg!("ambiguous", typed = Text::quoted(entry))).mended_by(readings))
}

fn rewritten(entry: &str, items: &str, list: String) -> Mending {
    Mending {
        text: entry.replacen(items, &list, 1),
        label: list,
    }
}

/// `2 chests glass` as `2 chests of glass`.
fn with_of(reader: Reader, items: &str) -> Option<String> {
    let mut mended = items
        .match_indices(' ')
        .take(4)
        .map(|(at, _)| format!("{} of{}", &items[..at], &items[at..]));
    mended.find(|entry| reader.is_entry(entry))
}

/// The text to replace: in `disc 13`, the number belongs to the name.
fn with_own_number<'a>(meant: &str, name: &'a str, entry: &'a str) -> &'a str {
    let number = entry
        .strip_prefix(name)
        .filter(|rest| rest.starts_with(' '));
    if number.is_some_and(|number| meant.ends_with(number)) {
        entry
    } else {
        name
    }
}

/// Asks about `10 pistons and observers`, whose one amount may be meant for all of its items.
pub(super) fn check_shared_amount(
    pack: &Pack,
    entry: &str,
    items: &str,
    split: &Split,
) -> Result<(), ReadError> {
    let ([first, .., last], wanted) = (&split.entries[..], &split.list.wanted) else {
        return Ok(());
    };
    let Ok((place, counted)) = wanted
        .iter()
        .enumerate()
        .filter(|(_, wanted)| wanted.amount.is_some())
        .exactly_one()
    else {
        return Ok(());
    };
    // Nobody means three of the sword in `3 books and iron sword`.
    let is_single = |(wanted, entry): (&Wanted, &String)| {
        wanted.amount.is_some()
            || ((pack.data(wanted.item).stack == 1 || items.contains('+')) && !entry.ends_with('s'))
    };
    if place == 0
        && pack.data(counted.item).stack > 1
        && wanted.len() == split.entries.len()
        && wanted.iter().zip(&split.entries).all(is_single)
    {
        return Ok(());
    }
    let amount = if place == 0 {
        fullest_reading(pack, first).filter(|reading| first.starts_with(&reading.typed))
    } else {
        fullest_reading(pack, last)
            .filter(|reading| place + 1 == wanted.len() && last.ends_with(&reading.typed))
    };
    let Some(amount) = amount.filter(|_| counted.amount > Some(1)) else {
        return Ok(());
    };
    let mut shared = split.list.clone();
    shared.share_materials(pack);
    let each = shared
        .wanted
        .iter()
        .map(|wanted| format!("{} {}", typed_name(pack, wanted.item), amount.typed))
        .join(", ");
    let readings = [each, split.entries.join(", ")].map(|list| rewritten(entry, items, list));
    Err(
        ReadError::amount(msg!("craft-amount-of-each", typed = Text::quoted(items)))
            .mended_by(readings),
    )
}

/// Whether the text is one entry with a misspelt name, which may have "and" in it.
fn has_near_name(reader: Reader, text: &str) -> bool {
    let name = likeliest_name(reader, text);
    !name.contains(char::is_numeric) && !near_items(reader.pack, &name).is_empty()
}

/// The name in an entry that has no known one.
fn likeliest_name(reader: Reader, entry: &str) -> String {
    let pack = reader.pack;
    let is_near =
        |name: &String| !name.contains(char::is_numeric) && !near_items(pack, name).is_empty();
    if pack.names.called(entry).is_some() {
        return entry.into();
    }
    let mut names = readings(pack, entry)
        .into_iter()
        .map(|reading| reading.name);
    let fullest = fullest_reading(pack, entry).map(|reading| reading.name);
    // `2 shulker shels` is nearer as it is than as two shulkers of `shels`.
    names
        .find(|name| {
            is_near(name) && pack.names.misspelt(name, 1).len() == 1 && !name.contains(" of ")
        })
        .or(fullest)
        .unwrap_or_else(|| entry.into())
}

/// Puts another name in the place of one, as whole words if it stands so.
fn replace_name(entry: &str, name: &str, other: &str) -> String {
    let (entry, words) = (format!(" {entry} "), format!(" {name} "));
    let replaced = if entry.contains(&words) {
        entry.replacen(&words, &format!(" {other} "), 1)
    } else {
        entry.replacen(name, other, 1)
    };
    replaced.trim().into()
}
