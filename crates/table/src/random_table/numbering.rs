//! The numbers before a table's entries, and how likely each one is.

use std::sync::LazyLock;

use regex::Regex;
use tablewright_dice::parse::DIE_LETTERS;
use tablewright_text::{fold, fold_char};

use crate::words::{WORDS, Word};

/// The largest number that a table can be numbered up to.
const LARGEST: i64 = 999_999;
/// With 20 sides each, their rolls can still be numbered one by one.
const MOST_DICE: usize = 4;

static RANGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^([-+]?[0-9]{1,6})(?: ?(?:-|to|\.\.) ?([-+]?[0-9]{1,6})|(?:,[0-9]{1,2})*,([0-9]{1,2})|([-+]))?(?:[.):]? +(?:[-:=] +)?|[.):]?$|[):])",
    )
    .expect("the pattern is valid")
});

/// An entry that starts with `4` or `1-3`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub first: i64,
    pub last: i64,
    /// It takes every lower roll too, as in `6-` or `2 or less`.
    pub is_open_below: bool,
    pub is_open_above: bool,
    pub text: &'a str,
}

impl<'a> Numbered<'a> {
    /// An entry whose number has no sign, as `+1 sword` is not.
    pub(super) fn of(entry: &'a str) -> Option<Self> {
        Self::signed(entry).filter(|_| entry.starts_with(char::is_numeric))
    }

    /// The same in a table whose rolls go below 1.
    pub(super) fn signed(entry: &'a str) -> Option<Self> {
        let start: String = entry
            .chars()
            .take(24)
            .map(|c| fold_char(c).unwrap_or(' '))
            .collect();
        let found = RANGE.captures(&start)?;
        let number = |digits: &str| match digits {
            // Percentile dice show 100 as 00.
            "00" => Some(100),
            "000" => Some(1_000),
            _ => digits.parse().ok(),
        };
        let last = match found.get(2).or(found.get(3)).map(|last| last.as_str()) {
            // A d10 shows 10 as 0.
            Some("0") if !found[1].starts_with('-') => 10,
            last => number(last.unwrap_or(&found[1]))?,
        };
        let first = number(&found[1])
            .filter(|&first| first <= last)
            .or(found[1].parse().ok())?;
        let rest = entry.char_indices().nth(found[0].len());
        let text = rest.map_or("", |(at, _)| entry[at..].trim());
        let (open_end, text) = match (found.get(4).map(|sign| sign.as_str()), WORDS.starting(text))
        {
            (Some("-"), _) => (Some(Word::OrLess), text),
            (Some(_), _) => (Some(Word::OrMore), text),
            (None, Some((word @ (Word::OrLess | Word::OrMore), length))) => {
                (Some(word), text[length..].trim_start_matches([':', ' ']))
            }
            _ => (None, text),
        };
        (first <= last).then_some(Self {
            first,
            last,
            is_open_below: open_end == Some(Word::OrLess),
            is_open_above: open_end == Some(Word::OrMore),
            text,
        })
    }
}

/// How a table is rolled.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Dice {
    /// The sum of dice with these sides, and of a constant.
    Sum(Vec<i64>, i64),
    /// So many dice with the faces -1, 0 and 1.
    Fate(i64),
    /// Two six-sided dice, for tens and units.
    D66,
    /// Every number in the table is as likely as any other.
    Even,
}

impl Dice {
    /// Reads a heading's `d20`, `2d6`, `d8+d12`, `d3-2` or `4dF`.
    pub(super) fn read(word: &str) -> Option<Self> {
        let word = fold(word);
        let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '%');
        if word == "d66" {
            return Some(Self::D66);
        }
        let (mut dice, mut added) = (Vec::new(), 0);
        for term in word.replace('%', "100").replace('-', "+-").split('+') {
            let Some((count, sides)) = term.split_once(DIE_LETTERS) else {
                added += term
                    .parse::<i64>()
                    .ok()
                    .filter(|number| number.abs() <= LARGEST && !dice.is_empty())?;
                continue;
            };
            let count = if count.is_empty() {
                1
            } else {
                count.parse().ok()?
            };
            if count == 0 || count > MOST_DICE - dice.len() {
                return None;
            }
            if sides == "f" && term == word {
                return Some(Self::Fate(count as i64));
            }
            dice.extend(vec![
                sides
                    .parse()
                    .ok()
                    .filter(|sides| (1..=LARGEST).contains(sides))?;
                count
            ]);
        }
        (dice.len() == 1 || dice.iter().all(|&sides| sides <= 20)).then_some(Self::Sum(dice, added))
    }

    /// The dice that books use for a table with these ends.
    pub(super) fn for_ends(first: i64, last: i64) -> Self {
        match (first, last) {
            (11, 66) => Self::D66,
            (2..=4, _) if last % first == 0 && [4, 6, 8, 10, 12, 20].contains(&(last / first)) => {
                Self::Sum(vec![last / first; first as usize], 0)
            }
            _ => Self::Even,
        }
    }

    /// Whether it can roll less than 1.
    pub(super) fn goes_below_one(&self) -> bool {
        match self {
            Self::Sum(dice, added) => dice.len() as i64 + added < 1,
            other => matches!(other, Self::Fate(_)),
        }
    }

    /// The lowest roll, and in how many ways each number from there up is rolled.
    pub(super) fn ways(&self, first: i64, last: i64) -> (i64, Vec<u64>) {
        let with_die = |before: Vec<u64>, &sides: &i64| {
            let mut ways = vec![0; before.len() + sides as usize - 1];
            for (total, count) in before.iter().enumerate() {
                for way in &mut ways[total..total + sides as usize] {
                    *way += count;
                }
            }
            ways
        };
        match self {
            Self::Even => (first, (first..=last).map(|_| 1).collect()),
            Self::D66 => (
                11,
                (11..=66)
                    .map(|number| u64::from((1..=6).contains(&(number % 10))))
                    .collect(),
            ),
            Self::Fate(count) => (
                -count,
                vec![3; *count as usize].iter().fold(vec![1], with_die),
            ),
            Self::Sum(dice, added) => (
                dice.len() as i64 + added,
                dice.iter().fold(vec![1], with_die),
            ),
        }
    }

    pub(super) fn notation(&self, first: i64, last: i64) -> String {
        match self {
            Self::D66 => "d66".into(),
            Self::Fate(count) => format!("{count}dF"),
            Self::Even if first == 1 => format!("1d{last}"),
            Self::Even => format!("{first}–{last}"),
            Self::Sum(dice, added) => {
                let pools = dice
                    .chunk_by(i64::eq)
                    .map(|pool| format!("{}d{}", pool.len(), pool[0]));
                pools.collect::<Vec<_>>().join("+")
                    + &if *added == 0 {
                        String::new()
                    } else {
                        format!("{added:+}")
                    }
            }
        }
    }
}

/// The weight and the text of `30% wolves`.
pub(super) fn percentage(entry: &str) -> Option<(u64, &str)> {
    let weight = |number: &str| {
        fold(number)
            .trim()
            .parse()
            .ok()
            .filter(|weight| (1..=100).contains(weight))
    };
    let leading = || {
        let (number, text) = entry.split_once('%')?;
        Some((weight(number)?, text.trim_start_matches([' ', ':', '-'])))
    };
    let trailing = || {
        let (text, number) = entry
            .trim_end_matches(')')
            .strip_suffix('%')?
            .trim_end()
            .rsplit_once([' ', '('])?;
        Some((weight(number)?, text.trim_end_matches([' ', ':', '-'])))
    };
    leading().or_else(trailing)
}

/// The entries of a table that is printed in two columns, one column after the other.
pub(super) fn in_one_column<'a>(entries: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut expected = Numbered::of(entries.last()?)?.last + 1;
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for &entry in entries {
        let second = entry.match_indices(' ').find_map(|(space, _)| {
            let row = Numbered::of(&entry[space + 1..])
                .filter(|row| row.first == expected && !row.text.is_empty())?;
            let first = Numbered::of(&entry[..space]).filter(|first| !first.text.is_empty());
            first.map(|_| (space, row.last))
        });
        left.push(second.map_or(entry, |(space, _)| &entry[..space]));
        if let Some((space, last)) = second {
            right.push(&entry[space + 1..]);
            expected = last + 1;
        }
    }
    // The second column may be one row short.
    (right.len() > 1 && right.len() + 1 >= left.len()).then(|| [left, right].concat())
}

/// The rows of a table whose columns are pairs of a number and its entry, one pair after the other.
pub(super) fn in_one_pair(rows: &[Vec<String>]) -> Option<Vec<Vec<String>>> {
    let range = |cell: &str| {
        Numbered::signed(cell)
            .filter(|range| range.text.is_empty())
            .map(|range| (range.first, range.last))
    };
    let above = rows
        .iter()
        .position(|row| row.first().and_then(|cell| range(cell)).is_some())?;
    let filled: Vec<Vec<&String>> = rows[above..]
        .iter()
        .map(|row| row.iter().filter(|cell| !cell.is_empty()).collect())
        .collect();
    let pairs = (0..filled[0].len().div_ceil(2))
        .flat_map(|pair| filled.iter().filter_map(move |row| row.chunks(2).nth(pair)));
    let (ranges, pairs): (Vec<_>, Vec<Vec<String>>) = pairs
        .map(|pair| {
            Some((
                range(pair[0])?,
                vec![pair[0].clone(), (*pair.get(1)?).clone()],
            ))
        })
        .collect::<Option<_>>()?;
    // A d66 goes on from 16 to 21.
    let follows = ranges
        .windows(2)
        .all(|two| two[1].0 == two[0].1 + 1 || (two[0].1 % 10 == 6 && two[1].0 == two[0].1 + 5));
    let is_whole = filled.iter().all(|row| row.len() <= filled[0].len());
    (follows && is_whole && pairs.len() > filled.len())
        .then(|| [&rows[..above], &pairs[..]].concat())
}
