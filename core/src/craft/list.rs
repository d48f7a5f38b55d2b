//! Lists of items with amounts: `2 books, paper x3; 2 stacks of glass`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::names::Found;
use super::{Error, Item, Misread, Pack, quantity};
use crate::Limits;
use crate::text::{fold, fold_char, grouped, quoted};

/// The shapes of an entry, in the order they are tried.
static SHAPES: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let amount = format!("(?<amount>{})", quantity::pattern());
    [
        format!(r"^{amount} *[x×*] +(?<name>.+)$"),
        format!(r"^[x×]?{amount} *(?:of |[:=-] )? *(?<name>\D.*)$"),
        r"^(?<amount>\d+) *[x×*]? *(?<name>\D.*)$".into(),
        format!(r"^(?<name>.+?)(?: +| *[:=(] *| +- +)[x×*] *{amount}\)?$"),
        format!(r"^(?<name>.+?)(?: +| *[:=(] *| +- +){amount} *[x×]?\)?$"),
        format!(r"^(?<name>.*?\D)[x×*]{amount}$"),
        r"^(?<name>.+) (?<amount>\d+)$".into(),
        r"^(?<name>.*[^\d\W])(?<amount>\d+)$".into(),
    ]
    .iter()
    .filter_map(|shape| Regex::new(shape).ok())
    .collect()
});

/// An entry of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wanted {
    pub item: Item,
    pub amount: Option<u64>,
    /// The name could have meant other items too.
    pub assumed: bool,
}

/// The bytes of each entry. A comma between thousands separates nothing.
pub fn entries(text: &str) -> Vec<Range<usize>> {
    let characters: Vec<(usize, char)> = text.char_indices().filter_map(|(at, c)| Some((at, fold_char(c)?))).collect();
    let is_digit = |index: usize| characters.get(index).is_some_and(|(_, c)| c.is_ascii_digit());
    let mut spans = Vec::new();
    let mut start = 0;
    for (index, &(at, c)) in characters.iter().enumerate() {
        let in_number =
            index > 0 && is_digit(index - 1) && (1..=3).all(|ahead| is_digit(index + ahead)) && !is_digit(index + 4);
        if matches!(c, ';' | '\n' | '\r') || (c == ',' && !in_number) {
            spans.push(start..at);
            start = characters.get(index + 1).map_or(text.len(), |&(next, _)| next);
        }
    }
    spans.push(start..text.len());
    spans.into_iter().map(|span| span.end - text[span.clone()].trim_start().len()..span.end).collect()
}

/// Folded, without bullets, numbering or quotes around it.
fn bare(entry: &str) -> String {
    let folded = fold(entry).split_whitespace().collect::<Vec<_>>().join(" ");
    let numbering = folded.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = [". ", ") "].iter().find_map(|mark| numbering.strip_prefix(mark)).unwrap_or(&folded);
    let text = text.strip_prefix('-').filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(text);
    let text =
        ["[ ]", "[x]", "and "].iter().fold(text.trim_start(), |text, start| text.strip_prefix(start).unwrap_or(text));
    let text = text.trim_matches(|c: char| " •·*`\"“”.▰▱".contains(c));
    // Replies follow an amount with the same in stacks, and people paste their lines back.
    let restates = |(amount, stacks): &(&str, &str)| {
        amount.starts_with(|c: char| c.is_ascii_digit())
            && ["stack", "shulker"].iter().any(|unit| stacks.contains(unit))
    };
    let text = text.split_once(" (").filter(restates).map_or(text, |(entry, _)| entry);
    if text.starts_with("stack of ") { format!("a {text}") } else { text.to_owned() }
}

/// Each way to take an entry apart into a name and an amount.
fn readings(entry: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let split = SHAPES.iter().filter_map(|shape| shape.captures(entry));
    let with_amount =
        split.filter_map(|parts| Some((parts.name("name")?.as_str(), Some(parts.name("amount")?.as_str()))));
    let with_article = ["a ", "an "].into_iter().filter_map(|article| Some((entry.strip_prefix(article)?, Some("1"))));
    with_amount.chain(with_article)
}

/// An entry whose item is unknown.
pub struct Unknown {
    pub name: String,
    pub amount: Option<String>,
}

impl Pack {
    /// One entry: `Ok(Err(_))` if its name is not an item's.
    pub(crate) fn read_entry(&self, entry: &str) -> Result<Result<Wanted, Unknown>, Error> {
        let entry = bare(entry);
        // Plain forms are tried by hand first, so that most requests never compile the shapes.
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        let number_last =
            entry.rsplit_once(' ').filter(|(name, number)| is_number(number) && name.ends_with(char::is_alphabetic));
        let number_first =
            entry.split_once(' ').filter(|(number, _)| is_number(number)).map(|(number, name)| (name, number));
        let plain = [(entry.as_str(), None)]
            .into_iter()
            .chain(number_last.into_iter().chain(number_first).map(|(name, number)| (name, Some(number))));
        for (name, amount) in plain.chain(std::iter::once_with(|| readings(&entry)).flatten()) {
            if let Some(Found { item, assumed }) = self.recognise(name) {
                let amount = amount.map(|amount| quantity::amount(amount, self.stack_size(item))).transpose()?;
                return Ok(Ok(Wanted { item, amount, assumed }));
            }
        }
        let (name, amount) = readings(&entry).next().unwrap_or((&entry, None));
        Ok(Err(Unknown { name: name.into(), amount: amount.map(String::from) }))
    }

    /// A whole list, in the order typed.
    pub(crate) fn read_list(&self, text: &str, limits: &Limits) -> Result<Vec<Wanted>, Misread> {
        let mut list = Vec::new();
        for span in entries(text).into_iter().filter(|span| !bare(&text[span.clone()]).is_empty()) {
            let at_entry = |error| Misread { error, span: span.clone() };
            for wanted in self.read_entries(&text[span.clone()]).map_err(at_entry)? {
                match wanted.amount {
                    Some(0) => return Err(at_entry(Error::Amount("An amount is at least 1.".into()))),
                    Some(amount) if amount > limits.plan_amount => return Err(at_entry(too_many(limits))),
                    _ => list.push(wanted),
                }
            }
        }
        if list.is_empty() {
            return Err(Misread { error: Error::Item("Name an item, as in book 2.".into()), span: 0..text.len() });
        }
        Ok(list)
    }

    /// One entry, or several joined by words such as "and".
    fn read_entries(&self, entry: &str) -> Result<Vec<Wanted>, Error> {
        let unknown = match self.read_entry(entry)? {
            Ok(wanted) => return Ok(vec![wanted]),
            Err(unknown) => unknown,
        };
        let joined = fold(entry).replace(" and ", "+").replace('&', "+");
        if joined.contains('+') {
            let part = |part| self.read_entry(part)?.map_err(|unknown| self.unreadable(&unknown.name));
            return joined.split('+').map(part).collect();
        }
        Err(self.unreadable(&unknown.name))
    }

    fn unreadable(&self, name: &str) -> Error {
        if !name.contains(char::is_alphabetic) {
            Error::Amount(format!(
                "{} names no item. Write whole amounts with their items, as in book 2.",
                quoted(name)
            ))
        } else if name.split(' ').any(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            Error::Amount(format!(
                "{} has a number in it. Put a comma between items, as in book 2, paper 3.",
                quoted(name)
            ))
        } else {
            self.unrecognised(name)
        }
    }

    /// Completes the last entry of a list. Each result is the whole list.
    pub(crate) fn complete_list(
        &self,
        text: &str,
        most: usize,
        candidates: impl FnOnce(&str) -> Vec<Item>,
    ) -> Vec<String> {
        let last = entries(text).pop().unwrap_or(0..0);
        let (earlier, entry) = (&text[..last.start], bare(&text[last]));
        let is_amount = |text: &str| {
            SHAPES.get(1).and_then(|shape| shape.captures(text)).is_some_and(|parts| &parts["name"] == "?")
        };
        let only_amount = entry.trim_end_matches(" of");
        let (name, amount) = match readings(&entry).next() {
            _ if self.recognise(&entry).is_some() => (entry.as_str(), None),
            _ if is_amount(&format!("{only_amount} ?")) => ("", Some(only_amount)),
            reading => reading.unwrap_or((&entry, None)),
        };
        let written = |item: Item| {
            // A display name can be another item's id, as "Map" is.
            let name = if self.recognise(self.name(item)).is_some_and(|found| found.item == item) {
                self.name(item)
            } else {
                self.id(item)
            };
            match amount {
                Some(amount) if amount.ends_with(|c: char| c.is_alphabetic() && c != 'k') => {
                    format!("{earlier}{amount} of {name}")
                }
                Some(amount) => format!("{earlier}{amount} {name}"),
                None => format!("{earlier}{name}"),
            }
        };
        candidates(name).into_iter().take(most).map(written).collect()
    }
}

pub fn too_many(limits: &Limits) -> Error {
    Error::Amount(format!("A plan takes up to {} of one item.", grouped(limits.plan_amount)))
}

/// Adds up repeated items, keeping the order of first mention, and checks the limits.
pub fn totals(amounts: impl IntoIterator<Item = (Item, u64)>, limits: &Limits) -> Result<Vec<(Item, u64)>, Error> {
    let mut totals: Vec<(Item, u64)> = Vec::new();
    let mut places = std::collections::HashMap::new();
    for (item, amount) in amounts {
        let place = *places.entry(item).or_insert(totals.len());
        if place == totals.len() {
            totals.push((item, 0));
        }
        totals[place].1 = totals[place].1.saturating_add(amount);
        if totals[place].1 > limits.plan_amount {
            return Err(too_many(limits));
        }
    }
    if totals.len() > limits.plan_items {
        return Err(Error::Amount(format!("A plan takes up to {} different items.", grouped(limits.plan_items))));
    }
    Ok(totals)
}
