//! The ways to take an entry apart into a name and an amount.

use tablewright_text::whole_number;

use crate::Pack;
use crate::amount::{Amount, Ending, TIMES, Word};

/// No amount has more characters, so an entry's length does not multiply the work.
const LONGEST_AMOUNT: usize = 64;
/// No name with its amount has more bytes, and each reading of a text is looked up in every language.
const LONGEST_ENTRY: usize = 400;

/// What may stand between a name and its amount.
const LINKS: [char; 8] = [' ', ':', '=', '-', '(', ')', '×', '*'];

pub(crate) struct Reading {
    pub name: String,
    pub amount: Amount,
    /// The amount as it was typed.
    pub typed: String,
    /// Its unit could be an item of the list instead, as in `glass 2 chests`.
    pub is_doubtful: bool,
}

/// The entry as `book 2` and as `2 books`.
pub(super) fn plain_readings(entry: &str) -> impl Iterator<Item = (&str, u64)> {
    let number_first = entry.split_once(' ').map(|(number, name)| (name, number));
    // The name's last character keeps out `music disc 5 200`, which can be taken two ways.
    let number_last = entry
        .rsplit_once(' ')
        .filter(|(name, _)| name.ends_with(char::is_alphabetic) || !name.contains(' '));
    let readings = number_last.into_iter().chain(number_first);
    readings.filter_map(|(name, number)| Some((name, whole_number(number)?)))
}

/// Those with the amount first, from the shortest amount, so that `2 shulker boxes` names an item.
/// Then those with the amount last, from the longest.
pub(super) fn readings(pack: &Pack, entry: &str) -> Vec<Reading> {
    if entry.len() > LONGEST_ENTRY {
        return Vec::new();
    }
    let text: Vec<char> = entry.chars().collect();
    let mut readings = amount_first(pack, &text);
    readings.extend(amount_last(pack, &text));
    readings.retain(|reading| !reading.name.is_empty());
    readings
}

fn amount_first(pack: &Pack, text: &[char]) -> Vec<Reading> {
    let text = match text {
        [times, rest @ ..]
            if TIMES.contains(times) && rest.first().is_some_and(char::is_ascii_digit) =>
        {
            rest
        }
        text => text,
    };
    let mut readings = Vec::new();
    let start = &text[..text.len().min(LONGEST_AMOUNT)];
    for (amount, length) in Amount::starting(start, &pack.game.units, pack.language) {
        let rest: String = text[length..].iter().collect();
        let rest = rest.trim_start_matches(LINKS);
        // French joins it to the name: `d'obsidienne`.
        let after_of = rest
            .split_once([' ', '\''])
            .filter(|(word, _)| Word::of(word) == Some(Word::Of));
        let needs_of = match amount.ending {
            Ending::Unit(unit) => unit == Word::Chest,
            Ending::BareUnit(unit) => unit != Word::Stack,
            Ending::Article | Ending::Number => false,
        };
        let names = match after_of {
            Some((_, name)) => [Some(name), None],
            None if needs_of => continue,
            None if rest.starts_with("x ") => [rest.strip_prefix("x "), Some(rest)],
            None => [
                Some(rest),
                rest.strip_prefix('x')
                    .filter(|_| text.get(length) == Some(&'x')),
            ],
        };
        readings.extend(names.into_iter().flatten().map(|name| Reading {
            name: name.into(),
            amount,
            typed: text[..length].iter().collect(),
            is_doubtful: amount.has_item_as_unit && after_of.is_none(),
        }));
    }
    readings
}

fn amount_last(pack: &Pack, text: &[char]) -> Vec<Reading> {
    let text = text.strip_suffix(&[')']).unwrap_or(text);
    let text = match text {
        [rest @ .., 'x' | '×']
            if rest
                .iter()
                .rfind(|&&c| c != ' ')
                .is_some_and(char::is_ascii_digit) =>
        {
            rest.strip_suffix(&[' ']).unwrap_or(rest)
        }
        text => text,
    };
    let mut readings = Vec::new();
    for start in text.len().saturating_sub(LONGEST_AMOUNT).max(1)..text.len() {
        let (before, first) = (text[start - 1], text[start]);
        let can_start = match first {
            ' ' => false,
            '-' => before == ' ',
            _ if first.is_ascii_digit() => LINKS.contains(&before) || before.is_alphabetic(),
            _ => LINKS.contains(&before),
        };
        let amount =
            can_start.then(|| Amount::whole(&text[start..], &pack.game.units, pack.language));
        let Some(amount) = amount.flatten() else {
            continue;
        };
        let needs_name_after = match amount.ending {
            Ending::Article => true,
            Ending::BareUnit(unit) => unit != Word::Stack,
            Ending::Number | Ending::Unit(_) => false,
        };
        if needs_name_after {
            continue;
        }
        let name: String = text[..start].iter().collect();
        let name = name.trim_end_matches(LINKS);
        // After an `and`, the amount is an entry of its own, as `3 chests` can be.
        if name
            .rsplit_once(' ')
            .is_some_and(|(_, last)| Word::of(last) == Some(Word::And))
        {
            continue;
        }
        let without_times = name
            .strip_suffix('x')
            .map(|name| name.trim_end_matches(LINKS));
        let names = match without_times {
            Some(shorter) if name.ends_with(" x") => [Some(shorter), Some(name)],
            shorter => [Some(name), shorter.filter(|_| before == 'x')],
        };
        readings.extend(names.into_iter().flatten().map(|name| Reading {
            name: name.into(),
            amount,
            typed: text[start..].iter().collect(),
            is_doubtful: amount.has_item_as_unit,
        }));
    }
    readings
}

/// The reading to go by when no name is known: the one with the most in its amount.
pub(crate) fn fullest_reading(pack: &Pack, entry: &str) -> Option<Reading> {
    let readings = readings(pack, entry).into_iter();
    readings.rev().max_by_key(|reading| reading.typed.len())
}
