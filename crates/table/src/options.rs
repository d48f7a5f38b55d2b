//! Reads the options of a pick or a shuffle, and deals teams.

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::read::number;
use tablewright_text::{fold, length, list};

use super::tokens::{Kind, Line, Token};
use super::words::Word;

pub const MOST_OPTIONS: usize = 200;

/// Reads `a, b or c`, `a b c` or `1-6`. `joiner` is the word that may stand for a comma.
///
/// A list past [`MOST_OPTIONS`] may be cut short, but stays longer than that.
pub fn read(text: &str, joiner: Word) -> Vec<String> {
    if let Some((first, last)) = span(text) {
        let numbers = (first..=last).take(MOST_OPTIONS + 1);
        return numbers.map(|number| number.to_string()).collect();
    }

    let mut options: Vec<String> = list::entries(text).into_iter().map(String::from).collect();
    let has_commas_at_most = list::lines(text).len() == 1;
    if has_commas_at_most && let Some(last) = options.pop_if(|last| list::unquoted(last) == last) {
        let words: Vec<&str> = last.split_whitespace().collect();
        let short = if joiner == Word::Or {
            Word::ShortOr
        } else {
            Word::ShortAnd
        };
        // In `x y z` it is one of the options.
        let is_letter = |word: &&str| length(word) == 1 && !short.is(word);
        let has_letters = options
            .iter()
            .map(String::as_str)
            .chain(words.iter().copied())
            .any(|word| is_letter(&word));
        let is_inside = |word: &str| words.first() != Some(&word) && words.last() != Some(&word);
        let is_joiner =
            |word: &&str| joiner.is(word) || (short.is(word) && !has_letters && is_inside(word));
        match words.first() {
            // After `, and`, the last option is whole.
            Some(first) if !options.is_empty() && (Word::And.is(first) || Word::Or.is(first)) => {
                options.push(words[1..].join(" "));
            }
            // Arabic joins its `and` to the next word.
            Some(first)
                if options.is_empty()
                    && words.len() > 1
                    && words[1..]
                        .iter()
                        .all(|word| word.starts_with('و') && length(word) > 2) =>
            {
                options.push((*first).into());
                options.extend(words[1..].iter().map(|word| word.chars().skip(1).collect()));
            }
            _ if options.is_empty() && !words.iter().any(is_joiner) => {
                options.extend(
                    words
                        .iter()
                        .flat_map(|word| word.split('/'))
                        .map(String::from),
                );
            }
            _ => options.extend(words.split(is_joiner).map(|words| words.join(" "))),
        }
    }
    options
        .iter()
        .map(|option| list::unquoted(option).to_owned())
        .filter(|option| !option.is_empty())
        .collect()
}

/// Reads `Ann, Bo and Mary Lou`, where a space alone parts nothing.
pub fn people(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in list::lines(text).into_iter().flat_map(list::at_commas) {
        let words: Vec<&str> = entry.split_whitespace().collect();
        // As a capital, it is someone's initial.
        let is_joiner = |word: &&str| {
            Word::And.is(word)
                || (Word::ShortAnd.is(word) && fold(word) == *word && words.len() > 2)
        };
        names.extend(words.split(is_joiner).map(|name| name.join(" ")));
    }
    names.retain(|name| !name.is_empty());
    names
}

/// `2 wolves, 1 seer` as `2x wolves, 1x seer`, if each entry starts with a number that may count it.
pub fn as_counted(text: &str) -> Option<String> {
    let counted = list::entries(text).into_iter().map(|entry| {
        let (number, name) = entry.split_once(' ')?;
        let is_card = name.split(' ').any(|word| Word::Of.is(word)) || name.starts_with("x ");
        (!is_card).then_some(format!("{}x {name}", count(number)?))
    });
    counted
        .collect::<Option<Vec<_>>>()
        .map(|entries| entries.join("; "))
}

/// Whether such numbers can only be counts, as in `1 cop, 1 doctor, 4 townies`. Cards that are
/// numbered have either their names in common, or numbers of their own.
pub fn are_surely_counts(text: &str) -> bool {
    let entries = list::entries(text);
    let parts = || entries.iter().filter_map(|entry| entry.split_once(' '));
    parts()
        .filter(|(number, _)| count(number) == Some(1))
        .count()
        > 1
        && parts().map(|(_, name)| fold(name)).all_unique()
}

/// Writes out `3x Guard`, `Guard x3` and `2-10`, up to one more than [`MOST_OPTIONS`] of each.
pub fn copies(option: String) -> Vec<String> {
    if span(&option).is_some_and(|(first, last)| first < last) {
        return read(&option, Word::And);
    }
    let line = Line::new(&option, &[], Language::ENGLISH);
    match &line.tokens[..] {
        [
            Token {
                kind: Kind::Times(count),
                ..
            },
            name @ ..,
        ]
        | [
            name @ ..,
            Token {
                kind: Kind::Times(count),
                ..
            },
        ] if !name.is_empty() => {
            vec![line.name(name); (*count).clamp(0, MOST_OPTIONS as i64 + 1) as usize]
        }
        _ => vec![option],
    }
}

fn span(text: &str) -> Option<(u64, u64)> {
    let folded = fold(text);
    let (first, last) = folded.split_once('-')?;
    Some((first.trim().parse().ok()?, last.trim().parse().ok()?))
}

/// Deals an order into teams whose sizes differ by one at most.
pub fn teams(order: &[String], count: usize) -> Vec<Vec<String>> {
    (0..count)
        .map(|team| order.iter().skip(team).step_by(count).cloned().collect())
        .collect()
}

/// After `between` or `2 of`, the `and` of `Ann, Bo and Cy` can only part two options.
pub fn with_last_parted(options: &str) -> String {
    let is_plain = !options.contains([';', '\n']) && !options.contains(list::QUOTES);
    let (whole, parted) = (read(options, Word::Or), read(options, Word::And));
    if is_plain && parted.len() > 1 && parted != whole {
        parted.join(", ")
    } else {
        options.into()
    }
}

/// A number above 0, in digits or as a word.
pub(super) fn count(word: &str) -> Option<usize> {
    number::alone(word, Language::ENGLISH)?
        .try_into()
        .ok()
        .filter(|&number| number > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_read_as_people_list_them() {
        let lists: [(&str, &[&str]); 8] = [
            ("Catan, Ticket to Ride", &["Catan", "Ticket to Ride"]),
            ("hot pizza or tacos", &["hot pizza", "tacos"]),
            ("a, b or c", &["a", "b", "c"]),
            ("a, and Truth or Dare", &["a", "Truth or Dare"]),
            ("a, \"Truth or Dare\"", &["a", "Truth or Dare"]),
            ("a; Truth or Dare", &["a", "Truth or Dare"]),
            ("Ann Bo Cy", &["Ann", "Bo", "Cy"]),
            ("2 – 4", &["2", "3", "4"]),
        ];
        for (text, expected) in lists {
            assert_eq!(read(text, Word::Or), expected);
        }
    }
}
