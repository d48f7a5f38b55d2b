//! One recipe as a line of text.
//!
//! ```text
//! line = (part "=" parts | parts "->" part) ["@" station]
//! parts = part { ("+" | ",") part }
//! part = [amount ["x"]] name | name "x" amount
//! ```

use std::fmt::{self, Display};
use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::{Limits, fold, is_invisible, length, list, whole_number};

use crate::ReadError;
use crate::amount::{Amount, TIMES};
use crate::units::Units;

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("recipes"));

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    Rank,
    At,
}

const LONGEST_NAME: usize = 60;
const MOST_INGREDIENTS: usize = 30;
const ARROWS: [&str; 3] = ["->", "=>", "→"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub result: Part,
    pub ingredients: Vec<Part>,
    pub station: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub count: u64,
    pub name: String,
}

impl Line {
    /// Whether the text has two sides, as a recipe has and a heading has not.
    pub fn is_attempted(text: &str) -> bool {
        sides(text).is_some()
    }

    pub fn read(text: &str, limits: &Limits) -> Result<Self, ReadError> {
        let (recipe, station) = text.split_once(['@', '＠']).unwrap_or((text, ""));
        let is_one_side =
            |side: &str| !Self::is_attempted(side) && side.contains(char::is_alphanumeric);
        let (result, ingredients) = sides(recipe)
            .filter(|&(result, ingredients)| is_one_side(result) && is_one_side(ingredients))
            .filter(|_| !Self::is_attempted(station))
            .ok_or_else(|| ReadError::recipe(msg!("recipe-line-form")))?;
        let [result] = &pieces(result)[..] else {
            return Err(ReadError::recipe(msg!("recipe-by-products")));
        };
        let ingredients = pieces(ingredients);
        if ingredients.len() > MOST_INGREDIENTS {
            return Err(ReadError::recipe(msg!(
                "recipe-too-many-ingredients",
                most = MOST_INGREDIENTS
            )));
        }
        let station = words(station).join(" ");
        if let Some(last) = ingredients.last()
            && station.is_empty()
            && words(last)
                .into_iter()
                .any(|word| WORDS.meaning_of(word) == Some(Word::At))
        {
            return Err(ReadError::recipe(msg!(
                "recipe-at-missing",
                typed = Text::quoted(last.trim())
            )));
        }
        Ok(Self {
            result: Part::read(result, limits)?,
            ingredients: ingredients
                .iter()
                .map(|piece| Part::read(piece, limits))
                .try_collect()?,
            station: (!station.is_empty())
                .then(|| checked_name(station))
                .transpose()?,
        })
    }
}

/// The result's side, and the ingredients'.
fn sides(text: &str) -> Option<(&str, &str)> {
    match ARROWS.iter().find_map(|arrow| text.split_once(arrow)) {
        Some((ingredients, result)) => Some((result, ingredients)),
        None => text.split_once(['=', '＝']),
    }
}

/// Splits a side at its commas and plus signs, other than those of `Sword +1` and `2 +1 Arrows`.
fn pieces(side: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for entry in list::at_commas(side) {
        let start = pieces.len();
        for piece in entry.split(['+', '＋']) {
            let is_bonus = piece.starts_with(char::is_numeric);
            let has_name = |piece: &str| piece.contains(char::is_alphabetic);
            match pieces[start..].last_mut() {
                Some(last) if is_bonus && !(has_name(piece) && has_name(last)) => {
                    last.extend(["+", piece])
                }
                _ => pieces.push(piece.into()),
            }
        }
    }
    pieces.retain(|piece| !list::trim(piece).is_empty());
    pieces
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words
        .map(|word| word.trim_matches(is_invisible))
        .filter(|word| !word.is_empty())
        .collect()
}

fn checked_name(name: String) -> Result<String, ReadError> {
    if !name.contains(char::is_alphabetic) || name.contains(';') || length(&name) > LONGEST_NAME {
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
        && !digits.contains(|c: char| c.is_alphabetic() || c == '+');
    is_number.then_some(number)
}

/// `a` or `two`. With a capital it starts a name, as in One Ring.
fn in_words(word: &str) -> Option<String> {
    let letters: Vec<char> = word.chars().collect();
    let amount = Amount::whole(&letters, &Units::default(), Language::ENGLISH)?;
    Some(amount.count(1)?.to_string())
}

impl Part {
    fn read(text: &str, limits: &Limits) -> Result<Self, ReadError> {
        let is_times = |word: &str| fold(word).trim_matches(TIMES).is_empty();
        let words = words(text);
        let (amount, name) = match &words[..] {
            [first, times, name @ ..] if as_number(first).is_some() && is_times(times) => {
                (as_number(first), name)
            }
            [first, name @ ..] if as_number(first).is_some() => (as_number(first), name),
            [name @ .., times, last] if as_number(last).is_some() && is_times(times) => {
                (as_number(last), name)
            }
            [name @ .., last] if as_number(last).is_some() => {
                // `Wood 20` and `Rifle Mk 2` look alike.
                if as_number(last) == Some(fold(last)) {
                    return Err(ReadError::recipe(msg!(
                        "recipe-amount-first",
                        typed = Text::quoted(text.trim())
                    )));
                }
                (as_number(last), name)
            }
            [first, name @ ..] if !name.is_empty() && in_words(first).is_some() => {
                (in_words(first), name)
            }
            name => (None, name),
        };
        let is_amount = |(before, word, _): (&&str, &&str, &&str)| {
            as_number(word).is_some()
                && WORDS.meaning_of(before.trim_end_matches('.')) != Some(Word::Rank)
        };
        if name.iter().tuple_windows().any(is_amount) {
            return Err(ReadError::recipe(msg!(
                "recipe-plus-missing",
                typed = Text::quoted(text.trim())
            )));
        }
        let count = amount.map_or(Some(1), |amount| whole_number(&amount));
        let Some(count) = count.filter(|count| (1..=limits.plan_amount).contains(count)) else {
            let typed = Text::quoted(text.trim());
            return Err(ReadError::recipe(msg!(
                "recipe-bad-amount",
                typed = typed,
                most = limits.plan_amount
            )));
        };
        Ok(Self {
            count,
            name: checked_name(name.join(" "))?,
        })
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The sign shows where the name starts, as in `10 × Foot Pole`.
        write!(f, "{} × {}", self.count, self.name)
    }
}

/// It displays as a line that reads back.
impl Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} = {}",
            self.result,
            self.ingredients.iter().format(" + ")
        )?;
        self.station
            .iter()
            .try_for_each(|station| write!(f, " @ {station}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let line = Line::read(text, &Limits::default()).map_err(|error| error.to_string())?;
        assert_eq!(
            Line::read(&line.to_string(), &Limits::default()).as_ref(),
            Ok(&line)
        );
        Ok(line.to_string().replace("1 × ", "").replace("× ", ""))
    }

    #[test]
    fn recipes_are_read_as_people_write_them() {
        for (typed, meant) in [
            (
                "20 Bronze Nails=Bronze+2 Wood@Forge",
                "20 Bronze Nails = Bronze + 2 Wood @ Forge",
            ),
            ("2x Copper, Tin x 3 -> Bronze", "Bronze = 2 Copper + 3 Tin"),
            ("Crown = 1,000 Gold, Ruby (2)", "Crown = 1000 Gold + 2 Ruby"),
            ("Sword +2 = Sword +1 + Gem", "Sword +2 = Sword +1 + Gem"),
            ("2 +1 Arrows = Gem + +1 Twig", "2 +1 Arrows = Gem + +1 Twig"),
            (
                "One Ring = two Gold + a Tier 3 Gem",
                "One Ring = 2 Gold + Tier 3 Gem",
            ),
            ("1 Rifle Mk 2 = ۳ 10mm Rounds", "Rifle Mk 2 = 3 10mm Rounds"),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn what_is_unclear_is_refused() {
        for (typed, cause) in [
            ("Bronze + Slag = Ore", "By-products"),
            ("Cart = Wood 20", "amount first"),
            ("Cart = 0.5 Wood", "whole number"),
            ("Cart = 0 Wood", "whole number"),
            ("Pie = 1d4 Apples", "whole number"),
            ("Axe = 2 Wood and 3 Stone", "Put +"),
            ("Axe = 2 Wood at Forge", "put @"),
            ("Cart = ", "Write a recipe"),
            ("A = B = C", "Write a recipe"),
            ("Cart = 20", "name"),
        ] {
            assert!(read(typed).unwrap_err().contains(cause), "{typed}");
        }
    }
}
