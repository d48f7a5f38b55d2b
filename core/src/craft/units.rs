//! Amounts as players say them: `1,000`, `2k`, `3 stacks + 5`, `half a shulker`.

use std::cmp::Reverse;
use std::sync::OnceLock;

use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;

use super::ReadError;
use crate::i18n::{Text, msg};
use crate::text::{fold, whole_number};

/// A number that may be malformed, so that it is refused as a number and not as part of a name.
const NUMBER: &str = r"(?:-?\d+(?:[,.'_]\d+| \d{3}\b)*k?)";
/// The words that can stand for the number before a unit.
const NUMBER_WORDS: [(&str, &str); 5] = [
    ("half an ", "0.5"),
    ("half a ", "0.5"),
    ("half ", "0.5"),
    ("an ", "1"),
    ("a ", "1"),
];

/// A game's units from the largest, with the patterns that find amounts of them in folded text.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Units {
    units: Vec<Unit>,
    #[serde(skip)]
    whole_amount: OnceLock<Option<Regex>>,
    #[serde(skip)]
    entry_shapes: OnceLock<Vec<Regex>>,
}

#[derive(Debug, Deserialize)]
struct Unit {
    id: String,
    stacks: u64,
    words: Vec<String>,
}

impl Units {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.units.iter().map(|unit| unit.id.as_str())
    }

    /// A regular expression for one amount.
    fn pattern(&self) -> String {
        let words = self
            .units
            .iter()
            .flat_map(|unit| &unit.words)
            .sorted_by_key(|word| Reverse(word.len()));
        let unit = words.map(|word| regex::escape(word)).join("|");
        let measure = format!(r"(?:(?:{NUMBER} *|half (?:an? )?|an? )(?:{unit})\b)");
        format!(r"(?:{measure}(?: *(?:\+|and)? *{measure})*(?: *(?:\+|and) *{NUMBER})?|{NUMBER})")
    }

    /// Whether the whole text is one amount.
    pub fn is_amount(&self, text: &str) -> bool {
        let pattern = self
            .whole_amount
            .get_or_init(|| Regex::new(&format!("^{}$", self.pattern())).ok());
        pattern
            .as_ref()
            .is_some_and(|pattern| pattern.is_match(text))
    }

    /// Each way to take a list's entry apart into a name and an amount, the likeliest first.
    pub fn split_entry<'a>(&self, entry: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let shapes = self.entry_shapes.get_or_init(|| {
            let amount = format!("(?<amount>{})", self.pattern());
            let shapes = [
                format!(r"^{amount} *[x×*] +(?<name>.+)$"),
                format!(r"^[x×]?{amount} *(?:of |[:=-] )? *(?<name>\D.*)$"),
                r"^(?<amount>\d+) *[x×*]? *(?<name>\D.*)$".into(),
                format!(r"^(?<name>.+?)(?: +| *[:=(] *| +- +)[x×*] *{amount}\)?$"),
                format!(r"^(?<name>.+?)(?: +| *[:=(] *| +- +){amount} *[x×]?\)?$"),
                format!(r"^(?<name>.*?\D)[x×*]{amount}$"),
                r"^(?<name>.+) (?<amount>\d+)$".into(),
                r"^(?<name>.*[^\d\W])(?<amount>\d+)$".into(),
            ];
            shapes
                .iter()
                .filter_map(|shape| Regex::new(shape).ok())
                .collect()
        });
        shapes.iter().filter_map(move |shape| {
            let parts = shape.captures(entry)?;
            Some((parts.name("name")?.as_str(), parts.name("amount")?.as_str()))
        })
    }

    /// How many items an amount is, for an item that stacks to `stack`.
    pub fn read(&self, amount: &str, stack: u64) -> Result<u64, ReadError> {
        let mut total = 0u64;
        let mut rest = amount;
        while !rest.is_empty() {
            let in_words = NUMBER_WORDS
                .iter()
                .find_map(|(words, number)| Some((*number, rest.strip_prefix(words)?)));
            let (number, after) = in_words.unwrap_or_else(|| {
                rest.split_at(
                    rest.find(|c: char| c.is_alphabetic() || c == '+')
                        .unwrap_or(rest.len()),
                )
            });
            let (unit, next) = after.split_at(next_measure(after));
            let (thousand, unit) = unit
                .strip_prefix('k')
                .map_or((1, unit), |unit| (1_000, unit));
            let is_named = |known: &&Unit| {
                known
                    .words
                    .iter()
                    .any(|word| unit.trim_start().starts_with(word))
            };
            let size = self
                .units
                .iter()
                .find(is_named)
                .map_or(1, |unit| stack * unit.stacks);
            total = total.saturating_add(
                scaled(number.trim(), size * thousand).ok_or_else(|| not_whole(amount))?,
            );
            rest = next;
        }
        Ok(total)
    }

    /// Reads a spreadsheet's cell, in which a whole number may have decimals of zero.
    pub fn read_cell(&self, cell: &str, stack: u64) -> Result<u64, ReadError> {
        let folded = fold(cell);
        let text = folded.trim();
        let text = [".0", ".00", ",0", ",00"]
            .iter()
            .find_map(|zeros| text.strip_suffix(zeros))
            .unwrap_or(text);
        match whole_number(text) {
            Some(number) => Ok(number),
            None if self.is_amount(text) => self.read(text, stack),
            None => Err(not_whole(cell)),
        }
    }

    /// `2 stacks + 5`, where that says more than the plain number.
    pub fn write(&'static self, count: u64, stack: u64) -> Option<Text> {
        let mut parts = Vec::new();
        let mut left = count;
        for unit in &self.units {
            let size = stack * unit.stacks;
            if size > 1 && left >= size {
                parts.push(msg!("craft-unit"[&unit.id], count = left / size));
                left %= size;
            }
        }
        if parts.is_empty() {
            return None;
        }
        if left > 0 {
            parts.push(left.into());
        }
        Some(Text::join(" + ", parts))
    }
}

fn not_whole(amount: &str) -> ReadError {
    ReadError::amount(msg!(
        "craft-amount-not-whole",
        amount = Text::quoted(amount)
    ))
}

/// Where the amount after a unit starts.
fn next_measure(text: &str) -> usize {
    let by_word = NUMBER_WORDS
        .iter()
        .filter_map(|(words, _)| text.find(words));
    by_word
        .chain(text.find(|c: char| c.is_numeric() || c == '-'))
        .min()
        .unwrap_or(text.len())
}

/// `number` times `size`. A fraction is taken where the product is whole, as in 1.5 stacks.
fn scaled(number: &str, size: u64) -> Option<u64> {
    match number.split_once('.') {
        Some((whole, fraction)) if size > 1 => {
            let parts = 10u64.checked_pow(fraction.len().try_into().ok()?)?;
            let items = whole_number(&format!("{whole}{fraction}"))?.checked_mul(size)?;
            items.is_multiple_of(parts).then_some(items / parts)
        }
        _ => Some(whole_number(number)?.saturating_mul(size)),
    }
}

#[cfg(test)]
mod tests {
    use crate::craft::game::Game;

    #[test]
    fn reads_amounts() {
        let units = &<&Game>::default().units;
        let amounts = [
            ("1,000", 1000),
            ("1 000", 1000),
            ("2.5k", 2500),
            ("1.5 stacks", 96),
            ("half a stack", 32),
            ("a shulker", 1728),
            ("1 shulker box + 2 stacks and 3", 1859),
            ("2st+1", 129),
        ];
        for (text, expected) in amounts {
            assert!(units.is_amount(text), "{text}");
            assert_eq!(units.read(text, 64), Ok(expected), "{text}");
        }
        for text in ["1.5", "-1", "0.3 stacks", "1,23"] {
            assert!(units.read(text, 64).is_err(), "{text}");
        }
    }

    #[test]
    fn writes_stacks_only_where_they_help() {
        let write = |count, stack| {
            <&Game>::default()
                .units
                .write(count, stack)
                .map(|text| text.to_string())
        };
        assert_eq!(write(63, 64), None);
        assert_eq!(write(5, 1), None);
        assert_eq!(write(33, 16).unwrap(), "2 stacks + 1");
        assert_eq!(write(3520, 64).unwrap(), "2 shulker boxes + 1 stack");
        assert_eq!(write(30, 1).unwrap(), "1 shulker box + 3");
    }
}
