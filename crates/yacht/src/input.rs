//! Reads five dice and a category as people type them.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::{fold, fold_char, name_key, nearest};

use super::category::{NAMES, in_english};
use super::scoring::ScoreBox;
use super::spoken::read_groups;
use super::{Category, Dice, Rules};

/// Why typed dice or a category cannot be read. A span is the bytes of the input at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    Face {
        typed: u8,
        span: Range<usize>,
    },
    /// There are this many dice instead of five.
    Count(usize),
    /// The last number could be a sixth die, or the number of this category.
    SixthDie {
        number: u8,
        dice: Vec<u8>,
        category: Category,
        span: Range<usize>,
    },
    /// The game has no such category. `near` are those that it may have meant.
    Category {
        typed: String,
        near: Vec<Category>,
    },
}

/// A run of digits, with its bytes in the input.
struct Number {
    digits: Vec<(u8, Range<usize>)>,
}

impl Number {
    fn text(&self) -> String {
        self.digits.iter().map(|(digit, _)| digit).join("")
    }
}

/// The keys of the `[real_dice]` section of the vocabulary.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Remark {
    FirstRoll,
}

static REMARKS: LazyLock<Vocabulary<Remark>> = LazyLock::new(|| Vocabulary::load("real_dice"));

/// The text without the words that say that the dice came on the first roll, and whether it had them.
pub fn without_first_roll(text: &str) -> (String, bool) {
    let found = text
        .char_indices()
        .filter(|&(at, _)| !text[..at].ends_with(char::is_alphabetic))
        .find_map(|(at, _)| Some(at..at + REMARKS.starting(&text[at..])?.1));
    let mut rest = text.to_owned();
    rest.replace_range(found.clone().unwrap_or_default(), " ");
    (rest.trim().into(), found.is_some())
}

/// Five dice, with a category's name or number before or after them if there is one.
pub fn read_roll(text: &str, rules: &Rules) -> Result<(Dice, Option<&'static ScoreBox>), Error> {
    read_listed(text, rules).or_else(|error| {
        let (dice, name) = read_groups(text, face_named).ok_or(error)?;
        let score_box = (!name.is_empty()).then(|| read_category(&name, rules));
        Ok((dice, score_box.transpose()?))
    })
}

/// Whether the text gives five dice as so many of each face.
pub(super) fn has_groups(text: &str) -> bool {
    read_groups(text, face_named).is_some()
}

/// The face in `3`, `3s` or `threes`, which are also the names of its box.
fn face_named(word: &str) -> Option<u8> {
    Some(known(word)? as u8 + 1).filter(|&face| face <= 6)
}

/// A roll whose dice are given one by one.
fn read_listed(text: &str, rules: &Rules) -> Result<(Dice, Option<&'static ScoreBox>), Error> {
    let is_letter = |c: char| fold_char(c).is_some_and(char::is_alphabetic);
    let words = text
        .find(is_letter)
        .map_or(text.len()..text.len(), |start| {
            start..text.trim_end_matches(|c| !is_letter(c)).len()
        });
    let mut before = numbers(text, 0..words.start);
    let after = numbers(text, words.end..text.len());
    let digits = |numbers: &[Number]| {
        numbers
            .iter()
            .map(|number| number.digits.len())
            .sum::<usize>()
    };

    let mut name = text[words].to_owned();
    if name.is_empty() {
        name = category_number(&mut before)?.unwrap_or_default();
    } else if known(&name).is_none() || digits(&before) + digits(&after) > 5 {
        // The digit before the words may be part of the name, as in `4 of a kind` or `6s`.
        let longer = before
            .last()
            .and_then(|number| number.digits.last())
            .map(|(digit, _)| format!("{digit}{name}"));
        if let Some(longer) = longer
            && known(&longer).is_some()
            && let Some(number) = before.last_mut()
        {
            number.digits.pop();
            name = longer;
        }
    }
    let score_box = (!name.is_empty())
        .then(|| read_category(&name, rules))
        .transpose()?;

    let mut faces = Vec::new();
    for (face, span) in before
        .into_iter()
        .chain(after)
        .flat_map(|number| number.digits)
    {
        if !(1..=6).contains(&face) {
            return Err(Error::Face { typed: face, span });
        }
        faces.push(face);
    }
    let dice = <[u8; 5]>::try_from(faces.as_slice())
        .ok()
        .and_then(Dice::new)
        .ok_or(Error::Count(faces.len()))?;
    Ok((dice, score_box))
}

fn numbers(text: &str, range: Range<usize>) -> Vec<Number> {
    let mut found = vec![Number { digits: Vec::new() }];
    for (offset, c) in text[range.clone()].char_indices() {
        let digit = match fold_char(c) {
            None => continue,
            Some(face @ '⚀'..='⚅') => Some(u32::from(face) - u32::from('⚀') + 1),
            Some(other) => other.to_digit(10),
        };
        let start = range.start + offset;
        match (digit, found.last_mut()) {
            (Some(digit), Some(number)) => number
                .digits
                .push((digit as u8, start..start + c.len_utf8())),
            _ => found.push(Number { digits: Vec::new() }),
        }
    }
    found.retain(|number| !number.digits.is_empty());
    found
}

/// Takes out the number that stands beside five dice, if it can only be a category.
fn category_number(numbers: &mut Vec<Number>) -> Result<Option<String>, Error> {
    let total: usize = numbers.iter().map(|number| number.digits.len()).sum();
    let beside_five = |number: &&Number| total == number.digits.len() + 5;
    let is_face = |number: &Number| matches!(number.digits[..], [(1..=6, _)]);
    let first = numbers.first().filter(beside_five);
    let last = numbers.last().filter(beside_five);
    match (first, last) {
        (_, Some(last)) if !is_face(last) && last.digits.len() <= 2 => {
            Ok(numbers.pop().map(|number| number.text()))
        }
        (Some(first), _) if first.digits.len() <= 2 && (!is_face(first) || numbers.len() == 2) => {
            Ok(Some(numbers.remove(0).text()))
        }
        (_, Some(last)) if is_face(last) => {
            let (number, span) = last.digits[0].clone();
            let dice = numbers
                .iter()
                .flat_map(|number| &number.digits)
                .take(5)
                .map(|&(digit, _)| digit)
                .collect();
            Err(Error::SixthDie {
                number,
                dice,
                category: NAMES[usize::from(number) - 1].0,
                span,
            })
        }
        _ => Ok(None),
    }
}

fn keys() -> impl Iterator<Item = (String, Category)> {
    NAMES.iter().flat_map(|(category, id, others)| {
        others
            .iter()
            .chain([id])
            .map(|name| (name_key(name), *category))
    })
}

fn known(name: &str) -> Option<Category> {
    let key = name_key(in_english(name));
    NAMES
        .iter()
        .find(|(_, id, others)| {
            others.contains(&key.as_str()) || id.chars().filter(|&c| c != '_').eq(key.chars())
        })
        .map(|(category, ..)| *category)
}

fn lookup(name: &str, rules: &Rules) -> Option<&'static ScoreBox> {
    let by_own_name = || {
        rules
            .boxes()
            .find(|score_box| name_key(score_box.id) == name_key(in_english(name)))
    };
    known(name)
        .and_then(|category| rules.score_box(category))
        .or_else(by_own_name)
}

/// A box of these rules, by any game's name for it or by its number.
pub fn read_category(name: &str, rules: &Rules) -> Result<&'static ScoreBox, Error> {
    // A suggestion's label, which Discord can send as the value, is `Fours: 16 points`.
    let name = match name.split_once(':') {
        Some((name, score)) if score.contains(char::is_numeric) => name,
        _ => name,
    };
    if let Some(score_box) = lookup(name, rules) {
        return Ok(score_box);
    }
    let key = name_key(in_english(name));
    let mut near = nearest(
        name,
        keys().filter(|(key, _)| key.len() > 2 && known(name).is_none()),
        2,
    );
    if near.is_empty() && key.len() > 2 {
        near = rules
            .boxes()
            .filter(|score_box| name_key(score_box.id).contains(&key))
            .map(|score_box| score_box.category)
            .collect();
    }
    near.retain(|&category| rules.score_box(category).is_some());
    Err(Error::Category {
        typed: name.into(),
        near,
    })
}

/// Boxes between commas or only spaces. At each word, the longest name that starts there is taken.
pub(crate) fn read_categories(text: &str, rules: &Rules) -> Result<Vec<Category>, Error> {
    let mut categories = Vec::new();
    for entry in fold(text).split([',', ';']) {
        let words: Vec<&str> = entry
            .split_whitespace()
            .filter(|word| *word != "and")
            .collect();
        let mut rest = &words[..];
        while !rest.is_empty() {
            let name = |length: usize| rest[..length].join(" ");
            let length = (1..=rest.len().min(4))
                .rev()
                .find(|&length| lookup(&name(length), rules).is_some())
                .unwrap_or(rest.len());
            categories.push(read_category(&name(length), rules)?.category);
            rest = &rest[length..];
        }
    }
    if categories.is_empty() {
        read_category(text, rules).map(|score_box| vec![score_box.category])
    } else {
        Ok(categories)
    }
}

/// The boxes that a half-typed name could become.
pub fn categories_starting(typed: &str, rules: &Rules) -> Vec<&'static ScoreBox> {
    let typed = name_key(typed);
    let fits = |score_box: &&ScoreBox| {
        name_key(score_box.id).contains(&typed)
            || keys()
                .any(|(key, category)| category == score_box.category && key.starts_with(&typed))
    };
    rules.boxes().filter(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<([u8; 5], Option<Category>), Error> {
        read_roll(text, Rules::YACHT)
            .map(|(dice, score_box)| (dice.faces(), score_box.map(|score_box| score_box.category)))
    }

    #[test]
    fn takes_dice_and_names_in_any_shape() {
        let shapes = [
            "44446 four of a kind",
            "[4, 4, 4, 4, 6] FOUR_OF_A_KIND",
            "4-4-4-4-6 4 of a kind",
            "4 of a kind 44446",
            "⚃⚃⚃⚃⚅ 10",
            "10 ۴ ۴ ۴ ۴ ۶",
            "4444 6 4oak",
        ];
        for text in shapes {
            assert_eq!(
                read(text),
                Ok(([4, 4, 4, 4, 6], Some(Category::FourOfAKind))),
                "{text}"
            );
        }
        assert_eq!(read("4 4 4 4 6 6s").unwrap().1, Some(Category::Sixes));
        assert_eq!(read("3 44446").unwrap().1, Some(Category::Threes));
        assert_eq!(read("4️⃣4️⃣4️⃣4️⃣6️⃣").unwrap().1, None);
    }

    #[test]
    fn refuses_what_is_not_one_roll() {
        assert!(matches!(
            read("1 2 3 4 5 6"),
            Err(Error::SixthDie {
                category: Category::Sixes,
                ..
            })
        ));
        assert_eq!(read("4 4 4 4 yacht"), Err(Error::Count(4)));
        assert_eq!(read("444466"), Err(Error::Count(6)));
        assert_eq!(
            read("4 4 4 4 7"),
            Err(Error::Face {
                typed: 7,
                span: 8..9
            })
        );
        let unknown = [
            ("ful_hose", vec![Category::FullHouse]),
            (
                "straight",
                vec![Category::LittleStraight, Category::BigStraight],
            ),
            ("12", vec![]),
        ];
        for (typed, near) in unknown {
            assert_eq!(
                read(&format!("44446 {typed}")),
                Err(Error::Category {
                    typed: typed.into(),
                    near
                })
            );
        }
    }
}
