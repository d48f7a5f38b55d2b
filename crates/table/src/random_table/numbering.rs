//! The numbers before a table's entries, and how likely each one is.

use std::sync::LazyLock;

use regex::Regex;
use tablewright_dice::parse::DIE_LETTERS;
use tablewright_text::{fold, fold_char};

use crate::words::{WORDS, Word};

/// The largest number that a table can be numbered up to.
const LARGEST: u64 = 999_999;
/// With 20 sides each, their rolls can still be numbered one by one.
const MOST_DICE: usize = 4;

static RANGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^([0-9]{1,6})(?: ?(?:-|to|\.\.) ?([0-9]{1,6})|(?:,[0-9]{1,2})*,([0-9]{1,2})|([-+]))?(?:[.):]? +(?:[-:=] +)?|[.):]?$|[):])",
    )
    .expect("the pattern is valid")
});

/// An entry that starts with `4` or `1-3`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Numbered<'a> {
    pub first: u64,
    pub last: u64,
    /// It takes every lower roll too, as in `6-` or `2 or less`.
    pub is_open_below: bool,
    pub is_open_above: bool,
    pub text: &'a str,
}

impl<'a> Numbered<'a> {
    pub(super) fn of(entry: &'a str) -> Option<Self> {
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
            Some("0") => 10,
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
    /// The sum of dice with these sides.
    Sum(Vec<u64>),
    /// Two six-sided dice, for tens and units.
    D66,
    /// Every number in the table is as likely as any other.
    Even,
}

impl Dice {
    /// Reads a heading's `d20`, `2d6` or `d8+d12`.
    pub(super) fn read(word: &str) -> Option<Self> {
        let word = fold(word);
        let word = word.trim_matches(|c: char| !c.is_alphanumeric() && c != '%');
        if word == "d66" {
            return Some(Self::D66);
        }
        let mut dice = Vec::new();
        for term in word.replace('%', "100").split('+') {
            let (count, sides) = term.split_once(DIE_LETTERS)?;
            let count = if count.is_empty() {
                1
            } else {
                count.parse().ok()?
            };
            let sides = sides
                .parse()
                .ok()
                .filter(|sides| (1..=LARGEST).contains(sides))?;
            if count == 0 || count > MOST_DICE - dice.len() {
                return None;
            }
            dice.extend(vec![sides; count]);
        }
        (dice.len() == 1 || dice.iter().all(|&sides| sides <= 20)).then_some(Self::Sum(dice))
    }

    /// The dice that books use for a table with these ends.
    pub(super) fn for_ends(first: u64, last: u64) -> Self {
        match (first, last) {
            (11, 66) => Self::D66,
            (2..=4, _)
                if last.is_multiple_of(first)
                    && [4, 6, 8, 10, 12, 20].contains(&(last / first)) =>
            {
                Self::Sum(vec![last / first; first as usize])
            }
            _ => Self::Even,
        }
    }

    /// In how many ways each number from 0 up is rolled.
    pub(super) fn ways(&self, first: u64, last: u64) -> Vec<u64> {
        match self {
            Self::Even => (0..=last)
                .map(|number| u64::from(number >= first))
                .collect(),
            Self::D66 => (0..=66)
                .map(|number| u64::from(number > 10 && (1..=6).contains(&(number % 10))))
                .collect(),
            Self::Sum(dice) => dice.iter().fold(vec![1], |before, &sides| {
                let mut ways = vec![0; before.len() + sides as usize];
                for (total, count) in before.iter().enumerate() {
                    for way in &mut ways[total + 1..=total + sides as usize] {
                        *way += count;
                    }
                }
                ways
            }),
        }
    }

    pub(super) fn notation(&self, first: u64, last: u64) -> String {
        match self {
            Self::D66 => "d66".into(),
            Self::Even if first == 1 => format!("1d{last}"),
            Self::Even => format!("{first}–{last}"),
            Self::Sum(dice) => {
                let pools = dice
                    .chunk_by(u64::eq)
                    .map(|pool| format!("{}d{}", pool.len(), pool[0]));
                pools.collect::<Vec<_>>().join("+")
            }
        }
    }
}

/// The weight and the text of `30% wolves`.
pub(super) fn percentage(entry: &str) -> Option<(u64, &str)> {
    let (number, text) = entry.split_once('%')?;
    let weight = fold(number)
        .trim()
        .parse()
        .ok()
        .filter(|weight| (1..=100).contains(weight))?;
    Some((weight, text.trim_start_matches([' ', ':', '-'])))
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
