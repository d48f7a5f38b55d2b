//! The boxes of a score card by the names that people type, and why a line cannot be read.

use std::ops::Range;
use std::sync::LazyLock;

use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::{Common, Scanner, Style};
use tablewright_text::{fold, name_key, nearest};

use super::category::{NAMES, in_english};
use super::scoring::ScoreBox;
use super::{Category, Rules};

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
        rules: &'static Rules,
    },
    /// It can be read in each of these ways.
    Unclear(Vec<String>),
}

pub(super) static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("yacht"));

/// The keys of the `[yacht]` section of the vocabulary.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Word {
    NoRollsLeft,
    OneRollLeft,
    TwoRollsLeft,
    OneOf,
    TwoOf,
    ThreeOf,
    FourOf,
    FiveOf,
    Times,
    Filler,
    All,
    Except,
    Open,
    Used,
    Throws,
    Left,
    LastRoll,
    Aim,
}

fn keys() -> impl Iterator<Item = (String, Category)> {
    NAMES.iter().flat_map(|(category, id, others)| {
        others
            .iter()
            .chain([id])
            .map(|name| (name_key(name), *category))
    })
}

pub(super) fn known(name: &str) -> Option<Category> {
    let key = name_key(in_english(name));
    NAMES
        .iter()
        .find(|(_, id, others)| {
            others.contains(&key.as_str()) || id.chars().filter(|&c| c != '_').eq(key.chars())
        })
        .map(|(category, ..)| *category)
}

fn lookup(name: &str, rules: &'static Rules) -> Option<&'static ScoreBox> {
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
pub fn read_category(name: &str, rules: &'static Rules) -> Result<&'static ScoreBox, Error> {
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
        rules,
    })
}

/// Boxes between commas or only spaces. At each word, the longest name that starts there is taken.
pub(crate) fn read_categories(text: &str, rules: &'static Rules) -> Result<Vec<Category>, Error> {
    let mut categories = Vec::new();
    for entry in fold(text).split([',', ';']) {
        let words: Vec<&str> = entry
            .split_whitespace()
            .filter(|word| !Keyword::And.is(word))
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
pub fn categories_starting(typed: &str, rules: &'static Rules) -> Vec<&'static ScoreBox> {
    let typed = name_key(typed);
    let fits = |score_box: &&ScoreBox| {
        name_key(score_box.id).contains(&typed)
            || keys()
                .any(|(key, category)| category == score_box.category && key.starts_with(&typed))
    };
    rules.boxes().filter(fits).collect()
}

/// The open boxes: a list of them, `all`, or `all but` a list.
pub fn read_open(text: &str, rules: &'static Rules) -> Result<Vec<Category>, Error> {
    let mut scanner = Scanner::new(text, Language::ENGLISH);
    let mut take = |wanted: Word| {
        let is_there = scanner.eat_phrase(&WORDS, |word| word == wanted).is_some();
        scanner.skip_while(|c| matches!(c, ' ' | ','));
        is_there
    };
    let (has_all, has_except) = (take(Word::All), take(Word::Except));
    let rest = scanner.folded(scanner.position..scanner.characters.len());
    let closed = match (has_all && rest.is_empty(), has_except) {
        (true, false) => Vec::new(),
        (_, true) => read_categories(&rest, rules)?,
        _ => return read_categories(text, rules),
    };
    Ok(rules
        .boxes()
        .map(|score_box| score_box.category)
        .filter(|category| !closed.contains(category))
        .collect())
}

/// Reads `fives 15` or `25 in full house`.
pub fn read_points(text: &str, rules: &'static Rules) -> Option<(Category, u32)> {
    let text = fold(text);
    let is_filler = |word: &&str| {
        matches!(WORDS.meaning_of(word), Some(Word::Filler | Word::Throws))
            && !["of", "the"].contains(word)
    };
    let words = text
        .split([' ', ':', '=', ','])
        .filter(|word| !word.is_empty() && !is_filler(word))
        .collect::<Vec<_>>();
    let read = |(points, name): (&&str, &[&str])| {
        let name = name.join(" ");
        let score_box = read_category(&name, rules).ok().filter(|_| {
            name.contains(char::is_alphabetic) && name.matches(char::is_numeric).count() < 2
        })?;
        Some((
            score_box.category,
            points.parse().ok().filter(|_| points.len() < 4)?,
        ))
    };
    words
        .split_last()
        .and_then(read)
        .or_else(|| words.split_first().and_then(read))
}

/// Takes `second roll`, or a count of throws with a word for `left` on either side.
pub(super) fn eat_rolls_left(scanner: &mut Scanner) -> Option<u8> {
    let eat = |scanner: &mut Scanner, wanted: &[Word]| {
        scanner.eat_phrase(&WORDS, |word| wanted.contains(&word))
    };
    let named = eat(
        scanner,
        &[Word::NoRollsLeft, Word::OneRollLeft, Word::TwoRollsLeft],
    );
    named.map(|word| word as u8).or_else(|| {
        scanner.attempt(|next| {
            let mut is_left = eat(next, &[Word::Left, Word::Open]).is_some();
            next.skip_spaces();
            let count = match eat(next, &[Word::OneOf]) {
                Some(_) => 1,
                None => next
                    .eat_number(Style::Listed)?
                    .whole()
                    .filter(|&count| count <= 2)?,
            };
            next.eat_common(&[Common::Counter]);
            is_left |= eat(next, &[Word::Left]).is_some();
            eat(next, &[Word::Throws])?;
            (eat(next, &[Word::Left, Word::Open]).is_some() || is_left).then_some(count as u8)
        })
    })
}

/// Whether the text says `last roll`, which may have been made or be still to come.
pub fn says_last_roll(text: &str) -> bool {
    let mut starts = [0]
        .into_iter()
        .chain(text.match_indices([' ', ',']).map(|(at, _)| at + 1));
    starts.any(|at| matches!(WORDS.starting(&text[at..]), Some((Word::LastRoll, _))))
}

/// Parts `22256, only chance and twos open` into the roll and the open boxes, as [`read_open`] takes
/// them.
pub fn split_boxes(text: &str) -> (String, Option<String>) {
    let mut scanner = Scanner::new(text, Language::ENGLISH);
    // The roll ends where the clause that has the word for open or used starts, or with its last die.
    let (mut roll_end, mut digits, mut said) = (None, 0, None);
    let (mut names, mut rolls_left) = (String::new(), String::new());
    while let Some(c) = scanner.peek() {
        let start = scanner.position;
        if c.is_alphanumeric()
            && (digits >= 5 || !c.is_numeric())
            && eat_rolls_left(&mut scanner).is_some()
        {
            if said.is_some() {
                rolls_left = format!(", {}", scanner.typed(start));
            } else {
                roll_end = roll_end.map(|_| scanner.position);
                names.clear();
            }
            continue;
        }
        match scanner.eat_phrase(&WORDS, |_| c.is_alphabetic()) {
            Some(word @ (Word::Open | Word::Used)) if said.is_none_or(|first| first == word) => {
                let leads = scanner
                    .rest()
                    .iter()
                    .take_while(|&&c| c != ',')
                    .any(|c| c.is_alphanumeric())
                    && !scanner.next_is(|next| eat_rolls_left(next).is_some());
                if said.is_none()
                    && (roll_end.is_none()
                        || (leads && !scanner.text(0..start).contains([',', ';', '.'])))
                {
                    names.clear();
                    roll_end = Some(start);
                }
                said = Some(word);
            }
            Some(Word::LastRoll) if said.is_none() => {
                roll_end = roll_end.map(|_| scanner.position);
                names.clear();
            }
            Some(Word::Filler | Word::Throws | Word::LastRoll) => names.push(' '),
            Some(_) => names += scanner.typed(start),
            None => {
                scanner.position += 1;
                scanner.skip_while(|next| c.is_alphabetic() && next.is_alphabetic());
                names += scanner.typed(start);
                digits += usize::from(c.is_ascii_digit());
                if said.is_none() && (",;.".contains(c) || (c.is_ascii_digit() && digits == 5)) {
                    roll_end = Some(scanner.position);
                    names.clear();
                }
            }
        }
    }
    let names = names.trim_matches([' ', ',']);
    match said.zip(roll_end).filter(|_| !names.is_empty()) {
        Some((word, end)) => {
            let roll = scanner.text(0..end).trim_end_matches([' ', ',', ';', '.']);
            (
                format!("{roll}{rolls_left}"),
                Some(if word == Word::Used {
                    format!("all but {names}")
                } else {
                    names.into()
                }),
            )
        }
        None => (text.into(), None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn open_boxes_can_be_named_by_what_is_not() {
        let count = |text| read_open(text, Rules::YACHT).unwrap().len();
        assert_eq!(
            [
                "all",
                "all but sixes",
                "everything except ones and yacht",
                "sixes"
            ]
            .map(count),
            [12, 11, 10, 1]
        );
    }
}
