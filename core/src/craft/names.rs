//! From what someone typed to an item.

use std::borrow::Cow;
use std::collections::HashMap;

use super::{Error, Item, Pack};
use crate::text::{did_you_mean, fold, name_key, nearest, quoted};

const SUGGESTIONS: usize = 3;

/// How well a name identifies an item. A better claim hides the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Id,
    Name,
    Assumed,
    /// The name or bare id of a mod's item, which never takes one from a built-in item.
    Added,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Names {
    by_key: HashMap<String, (Claim, Vec<Item>)>,
    /// Each item's name in lower case with a space before each word, and the key of its id.
    searchable: Vec<(String, String)>,
}

impl Names {
    fn claim(&mut self, name: &str, claim: Claim, item: Item) {
        let (best, items) = self.by_key.entry(name_key(name)).or_insert((claim, Vec::new()));
        if claim < *best {
            (*best, *items) = (claim, vec![item]);
        } else if claim == *best && !items.contains(&item) {
            items.push(item);
        }
    }
}

/// An item, and whether it was the only thing that the name could mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Found {
    pub item: Item,
    pub assumed: bool,
}

/// `music_disc_cat` as `Music Disc Cat`.
pub fn name_from_id(id: &str) -> String {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    id.rsplit([':', '/']).next().unwrap_or(id).split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}

fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let name = folded.trim().strip_prefix("minecraft:").unwrap_or(&folded);
    name.split(|c: char| !c.is_alphanumeric() && c != '\'').map(name_key).filter(|word| !word.is_empty()).collect()
}

/// The word in the other grammatical number, in each way that English might have formed it.
fn other_numbers(word: &str) -> impl Iterator<Item = String> {
    let endings = [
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
    endings.into_iter().filter_map(move |(ending, other)| Some(format!("{}{other}", word.strip_suffix(ending)?)))
}

impl Pack {
    pub(super) fn index_names(&mut self, aliases: Vec<(String, Item)>, assumed: Vec<(String, Item)>) {
        for item in self.items().skip(self.names.searchable.len()) {
            let entry = &self.entries[item.index()];
            self.names.claim(&entry.id, Claim::Id, item);
            match entry.id.split_once(':') {
                Some((_, bare)) => {
                    [bare, &entry.name].into_iter().for_each(|name| self.names.claim(name, Claim::Added, item))
                }
                None => self.names.claim(&entry.name, Claim::Name, item),
            }
            self.names.searchable.push((format!(" {}", words(&entry.name).join(" ")), name_key(&entry.id)));
        }
        aliases.into_iter().for_each(|(name, item)| self.names.claim(&name, Claim::Name, item));
        assumed.into_iter().for_each(|(name, item)| self.names.claim(&name, Claim::Assumed, item));
    }

    fn claims(&self, name: &str) -> Option<&(Claim, Vec<Item>)> {
        let words = words(name);
        let look_up = |words: &[String]| self.names.by_key.get(&words.concat());
        look_up(&words).or_else(|| {
            // The last word first, as in "oak logs", then others, as in "eyes of ender".
            (0..words.len().min(8)).rev().find_map(|index| {
                other_numbers(&words[index])
                    .find_map(|word| look_up(&[&words[..index], &[word], &words[index + 1..]].concat()))
            })
        })
    }

    /// The one item that a name means, in any letter case, spacing or number.
    pub(crate) fn recognise(&self, name: &str) -> Option<Found> {
        if let Some(item) = self.item(name) {
            return Some(Found { item, assumed: false });
        }
        match self.claims(name)? {
            (claim, items) if items.len() == 1 => Some(Found { item: items[0], assumed: *claim == Claim::Assumed }),
            _ => None,
        }
    }

    /// Says why [`Self::recognise`] found nothing.
    pub(crate) fn unrecognised(&self, name: &str) -> Error {
        if let Some((_, items)) = self.claims(name) {
            let ids: Vec<&str> = items.iter().take(SUGGESTIONS * 2).map(|&item| self.id(item)).collect();
            return Error::Item(format!("Several items are called {}.{}", quoted(name), did_you_mean(&ids)));
        }
        let mut near = self.containing(name, true);
        near.sort_by_key(|&item| {
            (self.preference(item), !self.id(item).ends_with("_ingot"), self.name(item).split(' ').count())
        });
        let family = near.len();
        if near.is_empty() {
            near = self.misspelt(name);
        }
        if near.is_empty() {
            near = self.containing(name, false);
        }
        let names: Vec<&str> = near.iter().take(SUGGESTIONS).map(|&item| self.name(item)).collect();
        let more =
            if family > SUGGESTIONS { format!(" There are {family} with that name in theirs.") } else { String::new() };
        Error::Item(format!("No item is called {}.{}{more}", quoted(name), did_you_mean(&names)))
    }

    pub(crate) fn find(&self, name: &str) -> Result<Found, Error> {
        self.recognise(name).ok_or_else(|| self.unrecognised(name))
    }

    fn misspelt(&self, name: &str) -> Vec<Item> {
        let keys = self.items().zip(&self.names.searchable).flat_map(|(item, (words, id))| {
            // Most names are spelt as their ids are, and comparing is what takes the time.
            let differs = !words.chars().filter(|&c| c != ' ').eq(id.chars());
            differs
                .then(|| Cow::from(words.replace(' ', "")))
                .into_iter()
                .chain([id.into()])
                .map(move |key| (key, item))
        });
        nearest(&words(name).concat(), keys, SUGGESTIONS)
    }

    /// Items with each typed word among theirs, or only at the start of one of theirs.
    fn containing(&self, typed: &str, whole_words: bool) -> Vec<Item> {
        let typed: Vec<String> = words(typed)
            .iter()
            .map(|word| format!(" {}", if whole_words { word.trim_end_matches('s') } else { word }))
            .collect();
        let has = |name: &str, word: &str| match whole_words {
            true => name
                .match_indices(word)
                .any(|(at, _)| name[at + word.len()..].trim_start_matches('s').chars().next().is_none_or(|c| c == ' ')),
            false => name.contains(word),
        };
        let matching = self
            .items()
            .zip(&self.names.searchable)
            .filter(|(_, (name, _))| !typed.is_empty() && typed.iter().all(|word| has(name, word)));
        matching.map(|(item, _)| item).collect()
    }

    /// What a half-typed name could become, the likeliest first.
    pub(crate) fn completions(&self, typed: &str) -> Vec<Item> {
        let (key, phrase) = (words(typed).concat(), format!(" {}", words(typed).join(" ")));
        let mut found = self.containing(typed, false);
        found.extend(
            self.items().zip(&self.names.searchable).filter(|(_, (_, id))| id.starts_with(&key)).map(|(item, _)| item),
        );
        let exact = self.recognise(typed).map(|found| found.item);
        found.extend(exact);
        found.sort_by_cached_key(|&item| {
            let name = &self.names.searchable[item.index()].0;
            (Some(item) != exact, !name.starts_with(&phrase), self.entry(item).default.is_none(), name.len(), item)
        });
        found.dedup();
        if found.is_empty() { self.misspelt(typed) } else { found }
    }
}
