//! An amount of one item, as a recipe writes it: `2 Wood`, `Tin x3`, `500gp`.

use std::fmt::{self, Display};

use itertools::Itertools;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::{Limits, fold, is_invisible, length};

use super::words::{WORDS, Word};
use crate::amount::{Amount, TIMES};
use crate::units::Units;
use crate::{Exact, ReadError};

const LONGEST_NAME: usize = 60;
/// The bot writes it between an amount and a name, which is then read as it stands.
pub(super) const SIGN: &str = " × ";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub count: Exact,
    pub name: String,
}

/// What a number in a name is told from an amount by.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub limits: &'a Limits,
    /// Whether the game has an item of exactly this name.
    pub is_known: &'a dyn Fn(&str) -> bool,
}

pub(super) fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words
        .map(|word| word.trim_matches(is_invisible))
        .filter(|word| !word.is_empty())
        .collect()
}

pub(crate) fn checked_name(name: &str) -> Result<String, ReadError> {
    let name = words(name).join(" ");
    // It must read back from a line.
    let has_signs = name.contains([';', '=', '＝', '@', '＠', '→'])
        || ["->", " + ", SIGN].iter().any(|sign| name.contains(sign));
    if !name.contains(char::is_alphabetic) || has_signs || length(&name) > LONGEST_NAME {
        return Err(ReadError::recipe(msg!(
            "recipe-bad-name",
            typed = Text::quoted(&name),
            most = LONGEST_NAME
        )));
    }
    Ok(name)
}

/// The word without its times sign, if it is written like an amount.
fn as_number(word: &str) -> Option<String> {
    let number = fold(word)
        .trim_matches(TIMES)
        .trim_matches(['(', ')'])
        .to_owned();
    // Dice are an amount too, if not one that can be planned.
    let digits = number.replacen('d', "", usize::from(number.ends_with(char::is_numeric)));
    let is_number = number.contains(char::is_numeric)
        && !digits.contains(|c: char| c.is_alphabetic() || matches!(c, '+' | '°'));
    is_number.then_some(number)
}

/// `a` or `two`. With a capital it starts a name, as in One Ring.
fn in_words(word: &str) -> Option<String> {
    let letters: Vec<char> = word.chars().collect();
    let amount = Amount::whole(&letters, &Units::default(), Language::ENGLISH)?;
    Some(amount.count(1)?.to_string())
}

fn is_rank(word: &str) -> bool {
    WORDS.meaning_of(word.trim_end_matches('.')) == Some(Word::Rank)
}

pub(super) fn starts_with_amount(text: &str) -> bool {
    words(text)
        .first()
        .is_some_and(|word| as_number(word).is_some())
}

impl Reader<'_> {
    /// An ingredient or a by-product.
    pub(crate) fn part(self, text: &str) -> Result<Part, ReadError> {
        self.read(text, false)
    }

    /// With `is_new`, numbers after the first word belong to the name.
    pub(crate) fn read(self, text: &str, is_new: bool) -> Result<Part, ReadError> {
        let refused =
            |problem: fn(Text) -> Text| Err(ReadError::recipe(problem(Text::quoted(text.trim()))));
        if let Some((count, name)) = text.split_once(SIGN)
            && let Some(count) = Exact::read(&fold(count.trim()))
        {
            return self.exactly(Some(count), name);
        }
        let is_times = |word: &str| fold(word).trim_matches(TIMES).is_empty();
        let words = words(text);
        let glued = words
            .iter()
            .exactly_one()
            .ok()
            .filter(|_| !is_new)
            .and_then(|word| {
                let (amount, unit) = word.split_at(word.find(char::is_alphabetic)?);
                unit.chars()
                    .all(char::is_alphabetic)
                    .then_some((as_number(amount)?, [unit]))
            });
        let (amount, name) = match &words[..] {
            name if (self.is_known)(text) => (None, name),
            [first, times, name @ ..] if as_number(first).is_some() && is_times(times) => {
                (as_number(first), name)
            }
            [first, name @ ..] if as_number(first).is_some() => (as_number(first), name),
            [name @ .., times, last] if as_number(last).is_some() && is_times(times) => {
                (as_number(last), name)
            }
            [name @ .., last] if as_number(last).is_some_and(|number| number != fold(last)) => {
                (as_number(last), name)
            }
            // `Wood 20` and `Uranium 235` look alike.
            [.., before, last] if as_number(last).is_some() && !is_new && !is_rank(before) => {
                return refused(|typed| msg!("recipe-amount-first", typed = typed));
            }
            [first, name @ ..] if !name.is_empty() && in_words(first).is_some() => {
                (in_words(first), name)
            }
            name => glued.as_ref().map_or((None, name), |(amount, unit)| {
                (Some(amount.clone()), &unit[..])
            }),
        };
        // `Pole 2 m` has a measure in it, but `Wood and 3 Stone` is two items.
        let starts_another = |(before, word, after): (&&str, &&str, &&str)| {
            as_number(word).is_some()
                && !is_rank(before)
                && after.chars().take_while(|c| c.is_alphabetic()).count() > 1
        };
        let whole = name.join(" ");
        if name.iter().tuple_windows().any(starts_another)
            && !(is_new && amount.is_none())
            && !(self.is_known)(&whole)
        {
            return refused(|typed| msg!("recipe-plus-missing", typed = typed));
        }
        self.exactly(
            amount.map_or(Some(Exact::ONE), |amount| Exact::read(&amount)),
            &whole,
        )
    }

    /// For an amount and a name that are apart already.
    pub(crate) fn exactly(self, count: Option<Exact>, name: &str) -> Result<Part, ReadError> {
        let most = self.limits.plan_amount;
        match count.filter(|&count| Exact::ZERO < count && count <= most.into()) {
            Some(count) => Ok(Part {
                count,
                name: checked_name(name)?,
            }),
            None => Err(ReadError::recipe(msg!(
                "recipe-bad-amount",
                typed = Text::quoted(name.trim()),
                most = most
            ))),
        }
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{SIGN}{}", self.count, self.name)
    }
}
