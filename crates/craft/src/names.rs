//! The index from what someone typed to items.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use tablewright_text::{fold, name_key, nearest, work};

use super::Item;
use super::game::Game;
use super::lexicon::{Lexicon, MOST_WORDS, Meaning, Respelling};

/// English endings, each with what it may become in the other grammatical number.
pub(super) const NUMBER_ENDINGS: [(&str, &str); 9] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("i", "us"),
    ("", "s"),
    ("f", "ves"),
    ("y", "ies"),
];

/// How well a name identifies an item, from the best. A better match hides the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    Id,
    Name,
    /// The name could mean other items too, as "bed" could any colour.
    Assumed,
    /// The name or bare id of a mod's item, which never takes one from a built-in item.
    Added,
    /// What players call it, which gives way to a mod's item.
    Slang,
    /// The same for a name that could mean other items too, as "planks" could any wood.
    Generic,
}

/// What a name was taken for.
pub struct Named {
    pub(crate) meaning: Meaning,
    /// It could have meant something else too.
    pub is_assumed: bool,
}

fn the_one((quality, items): &(Match, Vec<Item>)) -> Option<Named> {
    let [item] = items[..] else { return None };
    Some(Named {
        meaning: Meaning::Item(item),
        is_assumed: matches!(quality, Match::Assumed | Match::Generic),
    })
}

#[derive(Debug, Clone, Default)]
pub(crate) struct NameIndex {
    game: &'static Game,
    pub lexicon: Arc<Lexicon>,
    by_key: Arc<HashMap<String, (Match, Vec<Item>)>>,
    /// In the order of the items.
    searchable: Arc<Vec<Searchable>>,
}

#[derive(Debug, Clone)]
struct Searchable {
    item: Item,
    /// The name in lower case, with a space before each word.
    words: String,
    id_key: String,
}

/// Makes a name out of an id: `music_disc_cat` becomes `Music Disc Cat`.
pub fn name_from_id(id: &str) -> String {
    let capitalised = |(index, word): (usize, &str)| {
        if index > 0 && ["of", "the"].contains(&word) {
            return word.to_owned();
        }
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    id.rsplit([':', '/'])
        .next()
        .unwrap_or(id)
        .split('_')
        .enumerate()
        .map(capitalised)
        .join(" ")
}

impl NameIndex {
    pub(crate) fn of(game: &'static Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }
    /// Items must be added in their order.
    pub(crate) fn add_item(&mut self, item: Item, id: &str, name: &str) {
        self.add_name(id, Match::Id, item);
        if let Some((_, bare_id)) = id.split_once(':') {
            self.add_name(bare_id, Match::Added, item);
            self.add_name(name, Match::Added, item);
        } else {
            self.add_name(name, Match::Name, item);
        }
        let words = self.phrase(name);
        Arc::make_mut(&mut self.searchable).push(Searchable {
            item,
            words,
            id_key: name_key(id),
        });
    }

    pub(crate) fn add_name(&mut self, name: &str, quality: Match, item: Item) {
        let (best, items) = Arc::make_mut(&mut self.by_key)
            .entry(name_key(name))
            .or_insert((quality, Vec::new()));
        if quality < *best {
            *best = quality;
            items.clear();
        }
        if quality == *best && !items.contains(&item) {
            items.push(item);
        }
    }

    /// The items that have this name, in any letter case, spacing or grammatical number.
    pub(crate) fn called(&self, name: &str) -> Option<&(Match, Vec<Item>)> {
        self.by_words(&self.words(name))
    }

    /// What a name means as it is spelt.
    pub(crate) fn exactly(&self, name: &str) -> Option<Named> {
        self.called(name).and_then(the_one)
    }

    /// What a name means with its words in another order or spelling.
    pub(crate) fn loosely(&self, name: &str) -> Option<Named> {
        let respellings = self.lexicon.respellings(&self.words(name));
        respellings.iter().enumerate().find_map(
            |(
                index,
                Respelling {
                    words,
                    is_shortened,
                },
            )| {
                // The first is the name itself.
                let in_order = (index > 0).then(|| self.by_words(words).and_then(the_one));
                let mut named = in_order.flatten().or_else(|| {
                    let meaning = self.lexicon.in_any_order(words)?.clone();
                    Some(Named {
                        meaning,
                        is_assumed: false,
                    })
                })?;
                named.is_assumed |= is_shortened;
                Some(named)
            },
        )
    }

    fn by_words(&self, words: &[String]) -> Option<&(Match, Vec<Item>)> {
        let mut key = words.concat();
        let as_typed = self.by_key.get(&key);
        if as_typed.is_some_and(|(quality, _)| *quality < Match::Slang) || words.len() > MOST_WORDS
        {
            return as_typed;
        }
        // The last word first, as in "oak logs", then others, as in "eyes of ender".
        let mut end = key.len();
        for word in words.iter().rev() {
            for (ending, other) in NUMBER_ENDINGS
                .iter()
                .filter(|(ending, _)| word.len() > ending.len() && word.ends_with(ending))
            {
                let start = end - ending.len();
                key.replace_range(start..end, other);
                // A mod's "Log" is what "logs" means on its server.
                if let Some(found) = self.by_key.get(&key)
                    && (as_typed.is_none() || found.0 == Match::Added)
                {
                    return Some(found);
                }
                key.replace_range(start..start + other.len(), ending);
            }
            end -= word.len();
        }
        as_typed
    }

    /// Up to `most` items whose names are a small typing mistake away.
    pub(crate) fn misspelt(&self, name: &str, most: usize) -> Vec<Item> {
        let keys = self.searchable.iter().flat_map(|entry| {
            // Most names are spelt as their ids are, and comparing is what takes the time.
            let differs = !entry
                .words
                .chars()
                .filter(|&c| c != ' ')
                .eq(entry.id_key.chars());
            let name_key = differs.then(|| Cow::from(entry.words.replace(' ', "")));
            name_key
                .into_iter()
                .chain([Cow::from(&entry.id_key)])
                .map(|key| (key, entry.item))
        });
        nearest(&self.words(name).concat(), keys, most)
    }

    /// The items with each typed word among theirs, in the singular or the plural.
    pub(crate) fn with_words(&self, typed: &str) -> Vec<Item> {
        let stems = self
            .words(typed)
            .iter()
            .map(|word| format!(" {}", word.trim_end_matches('s')))
            .collect_vec();
        self.with_all(&stems, |name, stem| {
            name.match_indices(stem).any(|(at, _)| {
                name[at + stem.len()..]
                    .trim_start_matches('s')
                    .chars()
                    .next()
                    .is_none_or(|c| c == ' ')
            })
        })
    }

    /// The items with each typed word at the start of one of theirs.
    pub(crate) fn with_words_starting(&self, typed: &str) -> Vec<Item> {
        let starts = self
            .words(typed)
            .iter()
            .map(|word| format!(" {word}"))
            .collect_vec();
        self.with_all(&starts, |name, start| name.contains(start))
    }

    pub(crate) fn with_id_starting(&self, typed: &str) -> Vec<Item> {
        let key = self.words(typed).concat();
        self.searchable
            .iter()
            .filter(|entry| entry.id_key.starts_with(&key))
            .map(|entry| entry.item)
            .collect()
    }

    /// A name in the form that [`Self::phrase_of`] gives.
    pub(crate) fn phrase(&self, name: &str) -> String {
        format!(" {}", self.words(name).join(" "))
    }

    /// The item's name in lower case, with a space before each word.
    pub(crate) fn phrase_of(&self, item: Item) -> &str {
        &self.searchable[item.index()].words
    }

    fn with_all(&self, words: &[String], has: impl Fn(&str, &str) -> bool) -> Vec<Item> {
        work::spend(4 * self.searchable.len());
        let has_all = |entry: &&Searchable| {
            !words.is_empty() && words.iter().all(|word| has(&entry.words, word))
        };
        self.searchable
            .iter()
            .filter(has_all)
            .map(|entry| entry.item)
            .collect()
    }

    pub(crate) fn words(&self, text: &str) -> Vec<String> {
        let folded = fold(text);
        let name = folded
            .trim()
            .strip_prefix(&self.game.namespace)
            .unwrap_or(&folded);
        name.split(|c: char| !c.is_alphanumeric() && c != '\'')
            .map(name_key)
            .filter(|word| !word.is_empty())
            .collect()
    }
}
