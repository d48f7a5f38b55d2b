//! Requests that are worded as sentences: `how much iron for 10 hoppers?`.

use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::{Common, Scanner};

use super::choices::{read_choices, read_wood};
use super::entry::{Reader, bare};
use crate::{Item, Pack};

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("requests"));

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    Opening,
    HowMuch,
    Link,
    Verb,
    CanMake,
    Stock,
    Stonecutter,
    Loaded,
    Except,
    Fuel,
}

pub(super) enum Question<'a> {
    /// What do these items take? With a subject, how much of that?
    Cost {
        subject: Option<&'a str>,
        items: &'a str,
    },
    /// How many can be made from some stock?
    Yield,
}

/// What a folded entry asks, if it has words around its items.
pub(super) fn question(entry: &str) -> Option<Question<'_>> {
    let mut subject = None;
    let mut rest = entry;
    while let Some((word, length)) = WORDS.starting(rest) {
        rest = rest[length..].trim_start();
        match word {
            Word::CanMake | Word::Stock => return Some(Question::Yield),
            Word::HowMuch => {
                let end = subject_end(rest)?;
                subject = Some(rest[..end].trim_end()).filter(|subject| !subject.is_empty());
                rest = &rest[end..];
            }
            Word::Stonecutter | Word::Loaded | Word::Except | Word::Fuel => return None,
            Word::Opening | Word::Link | Word::Verb => {}
        }
    }
    while let Some(end) = word_starts(rest).skip(1).find(|&at| {
        WORDS.meaning_of(&rest[at..]).is_some_and(|word| {
            !matches!(
                word,
                Word::Stonecutter | Word::Loaded | Word::Except | Word::Fuel
            )
        })
    }) {
        rest = rest[..end].trim_end();
    }
    (rest.len() < entry.len()).then_some(Question::Cost {
        subject,
        items: rest,
    })
}

/// Where the `iron` of `how much iron for a hopper` ends. A lone link may be part of it, as in
/// `lingots de fer pour`, if another follows.
fn subject_end(text: &str) -> Option<usize> {
    let mut words = word_starts(text).filter_map(|at| Some((at, WORDS.starting(&text[at..])?)));
    let is_inside = |&(at, (word, length)): &(usize, (Word, usize))| {
        let after = text[at + length..].trim_start();
        word == Word::Link
            && length <= 2
            && after.starts_with(char::is_alphabetic)
            && WORDS.starting(after).is_none()
    };
    let first = words.next()?;
    Some(
        words
            .find(|word| is_inside(&first) && !is_inside(word))
            .unwrap_or(first)
            .0,
    )
}

/// An entry's items, and the options that it says in words.
pub(super) struct InWords<'a> {
    pub items: &'a str,
    /// What there is already.
    pub stock: &'a str,
    pub stonecutter: bool,
}

impl<'a> InWords<'a> {
    pub(super) fn none(items: &'a str) -> Self {
        Self {
            items,
            stock: "",
            stonecutter: false,
        }
    }
}

/// Takes `with stonecutter` and `i have 30 iron` off a folded entry. Stock comes after some items.
pub(super) fn in_words(entry: &str, follows_items: bool) -> InWords<'_> {
    let mut said = InWords::none(entry);
    let find = |text: &str, wanted| {
        word_starts(text).find_map(|at| {
            WORDS
                .starting(&text[at..])
                .filter(|&(word, _)| word == wanted)
                .map(|(_, length)| (at, at + length))
        })
    };
    if let Some((start, end)) = find(entry, Word::Stock)
        .filter(|&(start, end)| (start > 0 || follows_items) && end < entry.len())
    {
        (said.items, said.stock) = (
            entry[..start].trim_end(),
            entry[end..].trim_start_matches([' ', ':']),
        );
    }
    for words in [&mut said.items, &mut said.stock] {
        match find(words, Word::Stonecutter) {
            Some((0, end)) => *words = words[end..].trim_start(),
            Some((start, end)) if end == words.len() => *words = words[..start].trim_end(),
            _ => continue,
        }
        said.stonecutter = true;
    }
    said
}

/// What stands before and after the `no` of `diamond armor no helmet`.
pub(super) fn at_except(entry: &str) -> Option<(&str, &str)> {
    word_starts(entry)
        .skip(1)
        .find_map(|at| match WORDS.starting(&entry[at..])? {
            (Word::Except, length) => {
                Some((entry[..at].trim_end(), entry[at + length..].trim_start()))
            }
            _ => None,
        })
}

/// Each way to cut an entry before a word such as `with` or `for`.
pub(super) fn afterthoughts(entry: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_link = |at: &usize| {
        matches!(
            WORDS.starting(&entry[*at..]),
            Some((
                Word::CanMake | Word::Link | Word::Stock | Word::Stonecutter,
                _
            ))
        )
    };
    word_starts(entry)
        .skip(1)
        .filter(is_link)
        .map(|at| (entry[..at].trim_end(), &entry[at..]))
}

/// What the end of a list says that its items are made with.
pub enum Means<'a> {
    Wood(&'a str),
    Fuel(&'a str),
    /// A choice of recipe, as `use:` takes it.
    Choice(String),
}

/// Takes `out of birch` or `using lava buckets as fuel` off a list.
pub fn means_in_words<'a>(pack: &Pack, list: &'a str) -> Option<(&'a str, Means<'a>)> {
    let (items, words) = afterthoughts(list).last()?;
    let (Word::CanMake | Word::Link, length) = WORDS.starting(words)? else {
        return None;
    };
    let name = words[length..].trim_start();
    if let Some(end) =
        word_starts(name).find(|&at| WORDS.meaning_of(&name[at..]) == Some(Word::Fuel))
    {
        return Some((items, Means::Fuel(name[..end].trim_end())));
    }
    let reader = Reader::new(pack);
    if let Some(item) = reader
        .entry(&bare(pack, items))
        .ok()
        .flatten()
        .and_then(|list| list.wanted.into_iter().exactly_one().ok())
        && pack.recognise(name).is_some()
    {
        let choice = format!("{}={name}", pack.id(item.item));
        // In `hoppers with chests`, the usual ingredient is more likely wanted besides.
        let is_unusual = |(item, chosen): &(Item, _)| pack.default_choice(*item) != *chosen;
        if read_choices(reader, &choice).is_ok_and(|choices| choices.iter().all(is_unusual))
            && read_wood(pack, name).is_err()
        {
            return Some((items, Means::Choice(choice)));
        }
    }
    // In `with spruce doors`, the doors are wanted too.
    let is_timber = pack.recognise(name).is_none_or(|found| {
        ["_log", "_planks", "_wood", "_stem"]
            .iter()
            .any(|ending| pack.id(found.item).ends_with(ending))
    });
    (is_timber
        && !name.contains(char::is_numeric)
        && Keyword::For.strip(words).is_none()
        && read_wood(pack, name).is_ok())
    .then_some((items, Means::Wood(name)))
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    [0].into_iter()
        .chain(text.match_indices(' ').map(|(at, _)| at + 1))
}

/// Whether a word before an amount may change what the amount means.
pub(super) fn is_loaded(word: &str) -> bool {
    matches!(
        WORDS.meaning_of(word),
        Some(Word::Loaded | Word::Except | Word::Stock | Word::CanMake)
    ) || Scanner::new(word, Language::ENGLISH).eat_denial()
    // The 3 of `level 3 bronze axe` counts nothing.
    || Scanner::new(word, Language::ENGLISH).eat_common(&[Common::Numbered])
}
