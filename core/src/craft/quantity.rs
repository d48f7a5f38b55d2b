//! Amounts as players say them: `1,000`, `2k`, `3 stacks + 5`, `half a shulker`.

use std::sync::LazyLock;

use regex::Regex;

use super::Error;
use crate::text::{counted, fold, grouped, quoted, whole_number};

const STACKS_IN_SHULKER: u64 = 27;

/// A number that may be malformed, so that it is refused as a number and not as part of a name.
const NUMBER: &str = r"(?:-?\d+(?:[,.'_]\d+| \d{3}\b)*k?)";
const UNIT: &str = r"(?:stacks?|stks?|st|shulker(?:[ _]?box(?:es)?|s)?|sb)";

/// Matches one amount, in folded text.
pub fn pattern() -> String {
    let measure = format!(r"(?:(?:{NUMBER} *|half (?:an? )?|an? ){UNIT}\b)");
    format!(r"(?:{measure}(?: *(?:\+|and)? *{measure})*(?: *(?:\+|and) *{NUMBER})?|{NUMBER})")
}

/// The number of items that text matched by [`pattern`] stands for.
pub fn amount(text: &str, stack: u64) -> Result<u64, Error> {
    let refuse = || Error::Amount(format!("{} is not a whole number of items.", quoted(text)));
    let mut total = 0u64;
    let mut rest = text;
    while !rest.is_empty() {
        let (number, after) = match ["half an ", "half a ", "half ", "an ", "a "]
            .iter()
            .find_map(|word| Some((word, rest.strip_prefix(word)?)))
        {
            Some((word, after)) => (if word.starts_with("half") { "0.5" } else { "1" }, after),
            None => rest.split_at(rest.find(|c: char| c.is_alphabetic() || c == '+').unwrap_or(rest.len())),
        };
        let (unit, next) = after.split_at(next_measure(after));
        let (thousand, unit) = unit.strip_prefix('k').map_or((1, unit), |unit| (1_000, unit));
        let size = match unit.trim_start().get(..2) {
            Some("st") => stack,
            Some("sh" | "sb") => stack * STACKS_IN_SHULKER,
            _ => 1,
        };
        total = total.saturating_add(scaled(number.trim(), size * thousand).ok_or_else(refuse)?);
        rest = next;
    }
    Ok(total)
}

/// A spreadsheet's cell, in which a whole number may have decimals of zero.
pub fn read_amount(cell: &str, stack: u64) -> Result<u64, Error> {
    static WHOLE: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(&format!("^{}$", pattern())).ok());
    let folded = fold(cell);
    let text =
        [".0", ".00", ",0", ",00"].iter().find_map(|zeros| folded.trim().strip_suffix(zeros)).unwrap_or(folded.trim());
    match whole_number(text) {
        Some(number) => Ok(number),
        None if WHOLE.as_ref().is_some_and(|whole| whole.is_match(text)) => amount(text, stack),
        None => Err(Error::Amount(format!("{} is not a whole number of items.", quoted(cell)))),
    }
}

/// Where the amount after a unit starts.
fn next_measure(text: &str) -> usize {
    let by_word = ["half ", "a ", "an "].iter().filter_map(|word| text.find(word));
    by_word.chain(text.find(|c: char| c.is_numeric() || c == '-')).min().unwrap_or(text.len())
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

/// `2 stacks + 5`, where that says more than the plain number.
pub fn in_stacks(count: u64, stack: u64) -> Option<String> {
    let shulker = stack * STACKS_IN_SHULKER;
    let (stacks, singles) = (count % shulker / stack, count % stack);
    let parts = [
        (count >= shulker).then(|| counted(count / shulker, "shulker box")),
        (stacks > 0).then(|| if stack == 1 { grouped(stacks) } else { counted(stacks, "stack") }),
        (singles > 0).then(|| grouped(singles)),
    ];
    (count >= if stack == 1 { shulker } else { stack })
        .then(|| parts.into_iter().flatten().collect::<Vec<_>>().join(" + "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts() {
        let whole = regex::Regex::new(&format!("^{}$", pattern())).unwrap();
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
            assert!(whole.is_match(text), "{text}");
            assert_eq!(amount(text, 64), Ok(expected), "{text}");
        }
        for text in ["1.5", "-1", "0.3 stacks", "1,23"] {
            assert!(amount(text, 64).is_err(), "{text}");
        }
    }

    #[test]
    fn writes_stacks_only_where_they_help() {
        assert_eq!(in_stacks(63, 64), None);
        assert_eq!(in_stacks(5, 1), None);
        assert_eq!(in_stacks(33, 16).unwrap(), "2 stacks + 1");
        assert_eq!(in_stacks(3520, 64).unwrap(), "2 shulker boxes + 1 stack");
        assert_eq!(in_stacks(30, 1).unwrap(), "1 shulker box + 3");
    }
}
