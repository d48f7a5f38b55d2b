//! The words that people type, from the tables in `crates/text/words`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::str::FromStr;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use itertools::Itertools;

use crate::{fold, fold_char, is_unspaced, list, work};

static WORDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");
static NUMBERS: LazyLock<Vocabulary<i64>> = LazyLock::new(|| Vocabulary::load("numbers"));

static TABLES: LazyLock<Vec<BTreeMap<String, Section>>> = LazyLock::new(|| {
    WORDS
        .files()
        .map(|file| toml::from_slice(file.contents()).expect("a table of words is valid"))
        .collect()
});

/// No phrase has more characters than this, with what must be seen after it.
const LONGEST_PHRASE: usize = 48;

/// Each meaning's phrases.
type Section = BTreeMap<String, Vec<String>>;

/// The phrases of one subject in every language, each with its meaning.
pub struct Vocabulary<M> {
    /// The longest come first.
    by_first_letter: HashMap<char, Vec<(Vec<char>, M)>>,
}

impl<M: Copy + FromStr> Vocabulary<M> {
    /// Reads a section of every table. Tests load them all, so a mistake in one cannot be released.
    pub fn load(section: &str) -> Self {
        let mut by_first_letter: HashMap<char, Vec<_>> = HashMap::new();
        for table in TABLES.iter() {
            for (name, phrases) in table.get(section).into_iter().flatten() {
                let meaning = name.parse().ok().expect("each key is a meaning");
                for spelling in phrases.iter().flat_map(|phrase| spellings(phrase)) {
                    let letters: Vec<char> = spelling.chars().collect();
                    by_first_letter
                        .entry(letters[0])
                        .or_default()
                        .push((letters, meaning));
                }
            }
        }
        for phrases in by_first_letter.values_mut() {
            phrases.sort_by_key(|(letters, _)| Reverse(letters.len()));
        }
        Self { by_first_letter }
    }

    /// The meaning of the longest phrase that folded text starts with, and how many characters it
    /// takes.
    pub fn at(&self, text: &[char]) -> Option<(M, usize)> {
        let phrases = self.by_first_letter.get(text.first()?)?;
        work::spend(phrases.len());
        phrases.iter().find_map(|(phrase, meaning)| {
            Some((*meaning, phrase_length(phrase.iter().copied(), text)?))
        })
    }

    /// The same for text as it was typed, with the phrase's length in bytes.
    pub fn starting(&self, text: &str) -> Option<(M, usize)> {
        work::spend(8 + text.len().min(LONGEST_PHRASE) / 2);
        let start: Vec<char> = text
            .chars()
            .take(LONGEST_PHRASE)
            .map(|c| fold_char(c).unwrap_or(c))
            .collect();
        let (meaning, length) = self.at(&start)?;
        Some((meaning, text.chars().take(length).map(char::len_utf8).sum()))
    }

    /// The meaning of a text that is one phrase and nothing more.
    pub fn meaning_of(&self, text: &str) -> Option<M> {
        let text = list::trim(text);
        let (meaning, length) = self.starting(text)?;
        (length == text.len()).then_some(meaning)
    }

    pub fn phrases(&self) -> impl Iterator<Item = (String, M)> {
        let all = self.by_first_letter.values().flatten();
        all.map(|(letters, meaning)| (letters.iter().collect(), *meaning))
    }
}

/// A phrase folded. Persian is typed with a half-space, a space or nothing between a word's parts.
fn spellings(phrase: &str) -> Vec<String> {
    let mut spellings = vec![fold(phrase)];
    if phrase.contains(|c| ('\u{600}'..='\u{6ff}').contains(&c)) {
        let with_half_space = phrase.chars().map(|c| fold_char(c).unwrap_or(c)).collect();
        spellings.extend([
            with_half_space,
            fold(&phrase.replace('\u{200c}', " ")),
            fold(&phrase.replace(' ', "")),
        ]);
    }
    spellings.into_iter().unique().collect()
}

/// How many characters `phrase` takes, if folded text starts with the whole of it.
pub fn phrase_length(phrase: impl IntoIterator<Item = char>, text: &[char]) -> Option<usize> {
    let mut length = 0;
    for letter in phrase {
        let matched = match letter {
            ' ' => text[length..]
                .iter()
                .take_while(|c| matches!(c, ' ' | '-'))
                .count(),
            _ => usize::from(text.get(length) == Some(&letter)),
        };
        if matched == 0 {
            return None;
        }
        length += matched;
    }
    let last = *text.get(length.checked_sub(1)?)?;
    let runs_on = match text[length..] {
        [next, ..] if is_unspaced(last) || is_unspaced(next) => false,
        ['-' | '\'', next, ..] => next.is_alphabetic(),
        [next, ..] => {
            next.is_alphabetic()
                || matches!(next, '_' | '\u{200c}')
                || (last.is_ascii_digit() && next.is_ascii_digit())
        }
        [] => false,
    };
    (!runs_on).then_some(length)
}

/// The number that folded text starts with in words, such as `twenty-five`, and how many characters
/// it takes.
pub fn spoken_number(text: &[char]) -> Option<(i64, usize)> {
    // A hyphen would otherwise make one word of `twenty-five` or `six-sided`.
    let start: Vec<char> = text
        .iter()
        .take(32)
        .map(|&c| if c == '-' { ' ' } else { c })
        .collect();
    let (number, length) = NUMBERS.at(&start)?;
    if matches!(number, 20..100)
        && start.get(length) == Some(&' ')
        && let Some((units @ 1..10, more)) = NUMBERS.at(&start[length + 1..])
    {
        return Some((number + units, length + 1 + more));
    }
    Some((number, length))
}

/// The number that a folded word is as a whole, in digits or spelt out.
pub fn number_in_word(word: &str) -> Option<usize> {
    let letters: Vec<char> = word.chars().collect();
    match spoken_number(&letters) {
        Some((number, length)) if length == letters.len() => number.try_into().ok(),
        _ => word.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_whole_words() {
        let read = |text: &str| spoken_number(&text.chars().collect::<Vec<_>>());
        assert_eq!(
            [
                "twenty-five x",
                "sixteen",
                "six sided",
                "tent",
                "one hundred"
            ]
            .map(read),
            [
                Some((25, 11)),
                Some((16, 7)),
                Some((6, 3)),
                None,
                Some((100, 11))
            ]
        );
    }

    #[test]
    fn no_phrase_has_two_meanings_in_a_section() {
        let mut meanings = HashMap::new();
        for file in WORDS.files() {
            let sections: BTreeMap<String, Section> = toml::from_slice(file.contents()).unwrap();
            for (section, table) in sections {
                for (meaning, phrases) in table {
                    for phrase in phrases {
                        let earlier =
                            meanings.insert((section.clone(), fold(&phrase)), meaning.clone());
                        assert!(earlier.is_none_or(|earlier| earlier == meaning), "{phrase}");
                    }
                }
            }
        }
    }
}
