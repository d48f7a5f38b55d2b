//! One entry of a list: an item's name, with an amount before or after it.

use itertools::Itertools;

use crate::craft::recipes::Found;
use crate::craft::{Item, Pack, ReadError};
use crate::text::fold;

pub(crate) enum Entry {
    Known(Wanted),
    /// Its name is no item's.
    Unknown {
        name: String,
        amount: Option<String>,
    },
}

/// An item that someone asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wanted {
    pub item: Item,
    pub amount: Option<u64>,
    /// The name could have meant other items too.
    pub assumed: bool,
}

pub(crate) fn read_entry(pack: &Pack, entry: &str) -> Result<Entry, ReadError> {
    let entry = bare(pack, entry);
    // Plain forms are tried first, so that most requests never compile the patterns.
    let others = std::iter::once_with(|| readings(pack, &entry)).flatten();
    for (name, amount) in plain_readings(&entry).chain(others) {
        if let Some(Found { item, assumed }) = pack.recognise(name) {
            let amount = amount
                .map(|amount| pack.game.units.read(amount, pack.data(item).stack))
                .transpose()?;
            return Ok(Entry::Known(Wanted {
                item,
                amount,
                assumed,
            }));
        }
    }
    let (name, amount) = readings(pack, &entry).next().unwrap_or((&entry, None));
    Ok(Entry::Unknown {
        name: name.into(),
        amount: amount.map(String::from),
    })
}

/// The entry folded, and without bullets, numbering or quotes around it.
pub(super) fn bare(pack: &Pack, entry: &str) -> String {
    let folded = fold(entry).split_whitespace().join(" ");
    let after_number = folded.trim_start_matches(|c: char| c.is_ascii_digit());
    let mut text = [". ", ") "]
        .iter()
        .find_map(|mark| after_number.strip_prefix(mark))
        .unwrap_or(&folded);
    if let Some(rest) = text.strip_prefix('-')
        && !starts_with_digit(rest)
    {
        text = rest.trim_start();
    }
    for start in ["[ ]", "[x]", "and "] {
        text = text.strip_prefix(start).unwrap_or(text);
    }
    text = text.trim_matches(|c: char| " •·*`\"“”.▰▱".contains(c));
    // Replies follow an amount with the same in stacks, and people paste their lines back.
    if let Some((start, in_stacks)) = text.split_once(" (")
        && starts_with_digit(start)
        && pack.game.units.ids().any(|unit| in_stacks.contains(unit))
    {
        text = start;
    }
    if text.starts_with("stack of ") {
        format!("a {text}")
    } else {
        text.to_owned()
    }
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// The entry as a name alone, as `book 2`, and as `2 books`.
fn plain_readings(entry: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut readings = vec![(entry, None)];
    if let Some((name, number)) = entry.rsplit_once(' ')
        && is_number(number)
        && name.ends_with(char::is_alphabetic)
    {
        readings.push((name, Some(number)));
    }
    if let Some((number, name)) = entry.split_once(' ')
        && is_number(number)
    {
        readings.push((name, Some(number)));
    }
    readings.into_iter()
}

/// Each way to take an entry apart into a name and an amount.
pub(super) fn readings<'a>(
    pack: &Pack,
    entry: &'a str,
) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
    let with_article = ["a ", "an "]
        .into_iter()
        .filter_map(|article| Some((entry.strip_prefix(article)?, "1")));
    pack.game
        .units
        .split_entry(entry)
        .chain(with_article)
        .map(|(name, amount)| (name, Some(amount)))
}
