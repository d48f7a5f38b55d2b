//! The words that people type, from the tables in `crates/text/words`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::str::FromStr;

use include_dir::{Dir, File, include_dir};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use crate::{fold, fold_char, is_unspaced, length, list, work};

static WORDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");

/// A section of one table. Parsing only what is needed saves most of a first answer's time.
fn section_in(file: &File, name: &str) -> Section {
    let mut sections = file.contents_utf8().unwrap_or_default().split("\n[");
    let text = sections.find_map(|text| text.strip_prefix(name)?.strip_prefix(']'));
    toml::from_str(text.unwrap_or_default()).expect("a table of words is valid")
}
/// What Arabic joins to the start of a word: and, with, to and the, the longest first.
const ATTACHED: [&str; 8] = ["وبال", "وال", "بال", "لل", "ال", "و", "ب", "ل"];
/// A shorter word would be found inside too many others.
const SHORTEST_STEM: usize = 3;
const SHORTEST_WITHOUT_ACCENTS: usize = 6;

/// No phrase has more characters than this, with what must be seen after it.
const LONGEST_PHRASE: usize = 48;

/// The steps of work in finding the phrases to try.
const LOOK_UP: usize = 10;

/// Each meaning's phrases.
type Section = BTreeMap<String, Vec<String>>;

/// The phrases of one subject in every language, each with its meaning.
pub struct Vocabulary<M> {
    /// The longest come first.
    by_start: BTreeMap<Start, Vec<(Vec<char>, M)>>,
}

/// A phrase's first letter, and its second if it has one.
type Start = (char, Option<char>);

fn start_of(text: &[char]) -> Option<Start> {
    let second = text.get(1).map(|&c| if c == '-' { ' ' } else { c });
    Some((*text.first()?, second))
}

impl<M: Copy + FromStr> Vocabulary<M> {
    /// Reads a section of every table, and those keys of `[common]` that are meanings here. Where both
    /// have a phrase, the section's meaning wins. Tests load them all, so a mistake in one cannot be released.
    pub fn load(section: &str) -> Self {
        let entries = |section| {
            WORDS
                .files()
                .flat_map(move |file| section_in(file, section))
        };
        let own = (section != "common").then(|| entries(section));
        Self::of(
            own.into_iter()
                .flatten()
                .chain(entries("common").filter(|(key, _)| key.parse::<M>().is_ok())),
        )
    }

    /// Reads a section of one language's table.
    pub fn load_in(language: Language, section: &str) -> Self {
        let file = WORDS.get_file(format!("{}.toml", language.tag()));
        Self::of(file.into_iter().flat_map(|file| section_in(file, section)))
    }

    fn of(entries: impl Iterator<Item = (String, Vec<String>)>) -> Self {
        let mut by_start: BTreeMap<Start, Vec<_>> = BTreeMap::new();
        let entries = entries
            .map(|(name, phrases)| (name.parse().ok().expect("each key is a meaning"), phrases))
            .collect_vec();
        // A phrase as it is written wins over another that has lost its accents.
        for ((meaning, phrases), spell) in [spellings, without_accents]
            .into_iter()
            .flat_map(|spell| entries.iter().map(move |entry| (entry, spell)))
        {
            for spelling in phrases.iter().flat_map(|phrase| spell(phrase)) {
                let letters: Vec<char> = spelling.chars().collect();
                by_start
                    .entry(start_of(&letters).expect("no phrase is empty"))
                    .or_default()
                    .push((letters, *meaning));
            }
        }
        for phrases in by_start.values_mut() {
            phrases.sort_by_key(|(letters, _)| Reverse(letters.len()));
        }
        Self { by_start }
    }
}

impl<M: Copy> Vocabulary<M> {
    /// The meaning of the longest phrase that folded text starts with, and how many characters it
    /// takes.
    pub fn at(&self, text: &[char]) -> Option<(M, usize)> {
        let whole = |text: &[char]| self.matching(text, |length| ends_word(text, length));
        whole(text).or_else(|| {
            let prefixes = ATTACHED
                .iter()
                .filter(|_| text.first().is_some_and(|c| !c.is_ascii()));
            prefixes
                .filter_map(|prefix| prefix_length(prefix.chars(), text))
                .find_map(|start| {
                    whole(&text[start..])
                        .filter(|&(_, length)| length >= SHORTEST_STEM)
                        .map(|(meaning, length)| (meaning, start + length))
                })
        })
    }

    /// The same for a phrase that may end inside a word.
    pub fn prefix_of(&self, text: &[char]) -> Option<(M, usize)> {
        self.matching(text, |_| true)
    }

    fn matching(&self, text: &[char], may_end_at: impl Fn(usize) -> bool) -> Option<(M, usize)> {
        let start = start_of(text)?;
        let phrases = [start, (start.0, None)]
            .into_iter()
            .filter_map(|start| self.by_start.get(&start));
        work::spend(LOOK_UP);
        phrases
            .inspect(|phrases| work::spend(phrases.len()))
            .flatten()
            .find_map(|(phrase, meaning)| {
                let length = prefix_length(phrase.iter().copied(), text)?;
                may_end_at(length).then_some((*meaning, length))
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
        let all = self.by_start.values().flatten();
        all.map(|(letters, meaning)| (letters.iter().collect(), *meaning))
    }
}

/// A phrase folded. Persian is typed with a half-space, a space or nothing between a word's parts,
/// and Arabic often without the dots of a final letter.
fn spellings(phrase: &str) -> Vec<String> {
    if !phrase.contains(|c| ('\u{600}'..='\u{6ff}').contains(&c)) {
        return vec![fold(phrase)];
    }
    let with_half_space = phrase.chars().map(|c| fold_char(c).unwrap_or(c)).collect();
    let mut spellings = vec![
        fold(phrase),
        with_half_space,
        fold(&phrase.replace('\u{200c}', " ")),
        fold(&phrase.replace(' ', "")),
        fold(&phrase.replace('ة', "ه")),
    ];
    spellings.sort();
    spellings.dedup();
    spellings
}

/// Phones drop accents, from any of the words. Without them, a short word would be too many others.
fn without_accents(phrase: &str) -> Vec<String> {
    let plain = |text: &str| -> String { text.nfd().filter(|&c| !is_combining_mark(c)).collect() };
    let is_latin = !phrase.is_ascii() && phrase.chars().all(|c| c < '\u{250}' || c == '’');
    if !is_latin || length(phrase) < SHORTEST_WITHOUT_ACCENTS {
        return Vec::new();
    }
    let folded = fold(phrase);
    let words = folded
        .split(' ')
        .map(|word| [word.into(), plain(word)].into_iter().dedup().collect_vec());
    // The first is the phrase as it is.
    words
        .multi_cartesian_product()
        .skip(1)
        .map(|words| words.join(" "))
        .collect()
}

/// How many characters `phrase` takes, if folded text starts with the whole of it.
pub fn phrase_length(phrase: impl IntoIterator<Item = char>, text: &[char]) -> Option<usize> {
    prefix_length(phrase, text).filter(|&length| ends_word(text, length))
}

fn prefix_length(phrase: impl IntoIterator<Item = char>, text: &[char]) -> Option<usize> {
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
    Some(length)
}

/// Whether a word ends after so many characters of a folded text.
pub fn ends_word(text: &[char], length: usize) -> bool {
    let Some(&last) = length.checked_sub(1).and_then(|last| text.get(last)) else {
        return false;
    };
    let runs_on = match text[length..] {
        // French joins its small words to the next with an apostrophe.
        _ if last == '\'' => false,
        [next, ..] if is_unspaced(last) || is_unspaced(next) => false,
        ['-' | '\'', next, ..] => next.is_alphabetic(),
        [next, ..] => {
            next.is_alphabetic()
                || matches!(next, '_' | '\u{200c}')
                || (last.is_ascii_digit() && next.is_ascii_digit())
        }
        [] => false,
    };
    !runs_on
}

/// An Arabic word as it may be without what is joined to its start.
pub fn stems(word: &str) -> impl Iterator<Item = &str> {
    ATTACHED
        .iter()
        .filter_map(|prefix| word.strip_prefix(prefix))
        .filter(|stem| stem.chars().count() >= SHORTEST_STEM)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_phrase_has_two_meanings_in_a_section() {
        let mut meanings = BTreeMap::new();
        for file in WORDS.files() {
            let sections: BTreeMap<String, Section> = toml::from_slice(file.contents()).unwrap();
            // Each language has its numbers to itself.
            for (section, table) in sections
                .into_iter()
                .filter(|(section, _)| section != "numbers")
            {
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

    #[test]
    fn a_section_is_read_as_the_whole_table_has_it() {
        for file in WORDS.files() {
            let sections: BTreeMap<String, Section> = toml::from_slice(file.contents()).unwrap();
            for (name, section) in sections {
                assert_eq!(
                    section_in(file, &name),
                    section,
                    "{name} in {:?}",
                    file.path()
                );
            }
        }
    }
}
