//! Items' names in the game's other languages. Each language is indexed when it is first needed.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::{fold, name_key};

use super::lexicon::MOST_WORDS;
use super::names::name_from_id;

/// After a remark and a header, each line has an id and its name in each language. A name in the
/// second table takes the place of one in the first, and both are understood.
const TABLES: [&str; 2] = [
    include_str!("../games/item_names.tsv"),
    include_str!("../games/added_item_names.tsv"),
];

/// What a word may gain in the plural, in one of the languages.
const PLURALS: [&str; 9] = ["s", "es", "x", "n", "en", "e", "er", "ها", "های"];

static ALL: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let translation = |code| Translation {
        code,
        names: OnceLock::new(),
        ids: OnceLock::new(),
    };
    header(TABLES[0]).skip(1).map(translation).collect()
});

fn header(table: &'static str) -> impl Iterator<Item = &'static str> {
    table.lines().nth(1).unwrap_or_default().split('\t')
}

#[derive(Debug)]
pub(crate) struct Translation {
    code: &'static str,

    names: OnceLock<HashMap<&'static str, &'static str>>,
    /// By the key of a name.
    ids: OnceLock<HashMap<Box<str>, Vec<&'static str>>>,
}

impl Translation {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter()
    }

    pub(crate) fn of(language: Language) -> Option<&'static Self> {
        let code = language.item_column()?;
        Self::all().find(|translation| translation.code == code)
    }

    pub(crate) fn name(&self, id: &str) -> Option<&'static str> {
        self.names
            .get_or_init(|| self.entries().collect())
            .get(id)
            .copied()
    }

    /// The ids that have this name, as it is or in the other grammatical number.
    pub(crate) fn ids(&self, spellings: &Spellings) -> &[&'static str] {
        spellings
            .0
            .iter()
            .find_map(|key| self.index().get(key.as_str()))
            .map_or(&[], Vec::as_slice)
    }

    /// The key of each name, with its item's id.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.index()
            .iter()
            .flat_map(|(key, ids)| ids.iter().map(move |&id| (&**key, id)))
    }

    fn index(&self) -> &HashMap<Box<str>, Vec<&'static str>> {
        self.ids.get_or_init(|| {
            self.entries()
                .map(|(id, name)| (name_key(name).into(), id))
                .into_group_map()
        })
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let in_table = |table: &'static str| {
            let column = header(table).position(|code| code == self.code)?;
            let entry = move |line: &'static str| {
                let mut cells = line.split('\t');
                cells.next().zip(cells.nth(column - 1))
            };
            Some(table.lines().skip(2).filter_map(entry))
        };
        TABLES
            .into_iter()
            .filter_map(in_table)
            .flatten()
            .filter(|(_, name)| !name.is_empty())
    }
}

/// The name for an id, where no pack is at hand.
pub fn translated_name(language: Language, id: &str) -> String {
    let name = Translation::of(language).and_then(|translation| translation.name(id));
    name.map_or_else(|| name_from_id(id), String::from)
}

/// The keys to look a typed name up by, the likeliest first.
pub(crate) struct Spellings(Vec<String>);

impl Spellings {
    pub(crate) fn exact(name: &str) -> Self {
        Self(vec![name_key(name)])
    }

    /// It may be in the other number: `Bücher`, `lingotes de hierro`, `blocs rouges`.
    pub(crate) fn in_any_number(name: &str) -> Self {
        let words = fold(name)
            .split([' ', '-'])
            .map(name_key)
            .filter(|word| !word.is_empty())
            .collect_vec();
        if words.is_empty() || words.len() > MOST_WORDS {
            return Self::exact(name);
        }
        let mut keys = vec![words.concat()];
        for ending in PLURALS {
            let singular = |word: &'_ String| {
                word.strip_suffix(ending)
                    .filter(|stem| stem.len() > if ending == "s" { 2 } else { 3 })
                    .map(String::from)
            };
            for index in [0, words.len() - 1].into_iter().dedup() {
                let changed = singular(&words[index])
                    .or_else(|| (ending == "s").then(|| words[index].clone() + ending));
                keys.extend(changed.map(|word| {
                    [words[..index].concat(), word, words[index + 1..].concat()].concat()
                }));
            }
            keys.push(
                words
                    .iter()
                    .map(|word| singular(word).unwrap_or_else(|| word.clone()))
                    .collect(),
            );
        }
        Self(keys.into_iter().unique().collect())
    }
}
