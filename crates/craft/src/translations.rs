//! Items' names in the game's other languages. Each language is indexed when it is first needed.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::{fold, name_key};

use super::lexicon::MOST_WORDS;
use super::names::name_from_id;

/// After a remark and a header, each line has an id and its name in each language. A name in a later
/// table takes the place of one in an earlier table, and all are understood.
const TABLES: [&str; 3] = [
    include_str!("../games/spoken_item_names.tsv"),
    include_str!("../games/item_names.tsv"),
    include_str!("../games/added_item_names.tsv"),
];

/// How a word may end in the plural in one of the languages, and how it then ends in the singular.
const PLURALS: [(&str, &str); 17] = [
    ("s", ""),
    ("es", ""),
    ("x", ""),
    ("n", ""),
    ("en", ""),
    ("e", ""),
    ("er", ""),
    ("is", "il"),
    ("is", "l"),
    ("oes", "ao"),
    ("ns", "m"),
    ("ces", "z"),
    ("aux", "al"),
    ("ها", ""),
    ("های", ""),
    ("ات", ""),
    ("ات", "ه"),
];
/// Arabic's plurals that change a word inside, as its keys are spelt.
const BROKEN_PLURALS: [(&str, &str); 14] = [
    ("سیوف", "سیف"),
    ("معاول", "معول"),
    ("فووس", "فاس"),
    ("ابواب", "باب"),
    ("صنادیق", "صندوق"),
    ("افران", "فرن"),
    ("کتب", "کتاب"),
    ("مشاعل", "مشعل"),
    ("سلالم", "سلم"),
    ("مکابس", "مکبس"),
    ("اقماع", "قمع"),
    ("اسهم", "سهم"),
    ("سهام", "سهم"),
    ("دروع", "درع"),
];
/// The same for Arabic's dual, which says that there are two.
const DUALS: [(&str, &str); 4] = [("تین", "ه"), ("تان", "ه"), ("ین", ""), ("ان", "")];

static ALL: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let translation = |code| Translation {
        code,
        names: OnceLock::new(),
        ids: OnceLock::new(),
    };
    header(TABLES[1]).skip(1).map(translation).collect()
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
            let keys = |(id, name): (&'static str, &str)| {
                // People say "sword iron" for Arabic's and Persian's "sword of-iron".
                let plain = name
                    .starts_with(|c| ('\u{600}'..='\u{6ff}').contains(&c))
                    .then(|| words_of(name).concat());
                let noun = plain
                    .as_ref()
                    .filter(|_| name.contains(' '))
                    .and_then(|key| key.strip_suffix("یه").or(key.strip_suffix('ی')))
                    .map(String::from);
                // German's `Eichenholztür` is `Eichentür` too.
                let short = name
                    .split_once("holz")
                    .filter(|(_, rest)| !rest.is_empty())
                    .map(|(tree, rest)| name_key(&format!("{tree}{rest}")));
                [name_key(name)]
                    .into_iter()
                    .chain(short)
                    .chain(plain)
                    .chain(noun)
                    .dedup()
                    .map(move |key| (key.into(), id))
            };
            self.entries().flat_map(keys).into_group_map()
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
        let words = words_of(name);
        if words.is_empty() || words.len() > MOST_WORDS {
            return Self::exact(name);
        }
        let mut keys = vec![name_key(name), words.concat()];
        let broken = BROKEN_PLURALS
            .iter()
            .find(|(plural, _)| *plural == words[0])
            .map(|&(_, singular)| singular);
        // Arabic joins its `for` to the name.
        let first = broken.or_else(|| {
            ["لل", "ل"]
                .iter()
                .find_map(|to| words[0].strip_prefix(to))
                .filter(|stem| stem.chars().count() > 2)
        });
        let rest = words[1..].concat();
        keys.extend(first.into_iter().flat_map(|first| {
            [&rest, rest.trim_end_matches('ه')].map(|rest| format!("{first}{rest}"))
        }));
        for (ending, other) in PLURALS {
            let singular = |word: &'_ String| {
                word.strip_suffix(ending)
                    .filter(|stem| {
                        stem.len()
                            > if ending == "s" || !other.is_empty() {
                                2
                            } else {
                                3
                            }
                    })
                    .map(|stem| format!("{stem}{other}"))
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
            // In `pistones pegajosos`, the adjective has another ending than its noun.
            let adjectives = words[1..]
                .iter()
                .map(|word| word.strip_suffix('s').unwrap_or(word));
            keys.extend(singular(&words[0]).map(|noun| noun + &adjectives.collect::<String>()));
        }
        Self(keys.into_iter().unique().collect())
    }
}

/// The keys of a name's words, without Arabic's article and its `of`, which people add and drop freely.
fn words_of(name: &str) -> Vec<String> {
    let plain = |word: String| {
        word.strip_prefix("ال")
            .filter(|stem| stem.chars().count() > 2)
            .map_or_else(|| word.clone(), String::from)
    };
    fold(name)
        .split([' ', '-'])
        .map(name_key)
        .filter(|word| !word.is_empty() && word != "من")
        .map(plain)
        .collect()
}

/// The singular of a folded name whose first word is in Arabic's dual.
pub(crate) fn one_of_two(name: &str) -> Option<String> {
    let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
    DUALS
        .iter()
        .find_map(|(dual, one)| Some(format!("{}{one} {rest}", first.strip_suffix(dual)?)))
}
