//! What players say besides items' own names: other spellings, other word orders, and kits.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::Item;
use super::item::Amounts;

/// No name has more words, so a longer text is not tried in other spellings.
pub(super) const MOST_WORDS: usize = 8;
const LONGEST_PHRASE: usize = 3;
const MOST_RESPELLINGS: usize = 24;

/// What a name stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Meaning {
    Item(Item),
    Kit(Amounts),
}

#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    /// For a phrase in the singular, the words that may take its place.
    spellings: HashMap<String, Vec<Vec<String>>>,
    /// Words that a name in any order may have or lack.
    fillers: HashSet<String>,
    any_order: HashMap<String, Meaning>,
    /// For an item, another that people mean by nearly the same name.
    pub lookalikes: HashMap<Item, Item>,
}

/// A name with some of its words spelt as the game does.
pub(crate) struct Respelling {
    pub words: Vec<String>,
    /// Words were dropped, so it may say less than was meant.
    pub is_shortened: bool,
}

fn without_final_s(word: &str) -> &str {
    word.strip_suffix('s')
        .filter(|stem| !stem.is_empty() && !stem.ends_with('s'))
        .unwrap_or(word)
}

fn phrase_key(words: &[String]) -> String {
    words.iter().map(|word| without_final_s(word)).join(" ")
}

impl Lexicon {
    pub(crate) fn with_fillers(fillers: &[String]) -> Self {
        let fillers = fillers
            .iter()
            .map(|word| without_final_s(word).into())
            .collect();
        Self {
            fillers,
            ..Self::default()
        }
    }

    pub(crate) fn add_spelling(&mut self, typed: &[String], meant: Vec<String>) {
        self.spellings
            .entry(phrase_key(typed))
            .or_default()
            .push(meant);
    }

    /// Adds a name whose words may come in any order, unless those words are taken.
    pub(crate) fn add_in_any_order(&mut self, words: &[String], meaning: Meaning) {
        self.any_order
            .entry(self.unordered_key(words))
            .or_insert(meaning);
    }

    pub(crate) fn in_any_order(&self, words: &[String]) -> Option<&Meaning> {
        self.any_order.get(&self.unordered_key(words))
    }

    /// The words as they are, and then with each combination of their other spellings.
    pub(crate) fn respellings(&self, words: &[String]) -> Vec<Respelling> {
        if words.is_empty() || words.len() > MOST_WORDS {
            return Vec::new();
        }
        let mut places: Vec<Vec<&[String]>> = Vec::new();
        let mut rest = words;
        while !rest.is_empty() {
            let lengths = (1..=rest.len().min(LONGEST_PHRASE)).rev();
            let (length, others) = lengths
                .filter_map(|length| {
                    Some((
                        length,
                        &self.spellings.get(&phrase_key(&rest[..length]))?[..],
                    ))
                })
                .next()
                .unwrap_or((1, &[]));
            let (typed, after) = rest.split_at(length);
            places.push(
                [typed]
                    .into_iter()
                    .chain(others.iter().map(Vec::as_slice))
                    .collect(),
            );
            rest = after;
        }
        let combinations = places.into_iter().multi_cartesian_product();
        combinations
            .take(MOST_RESPELLINGS)
            .map(|phrases| Respelling {
                is_shortened: phrases.iter().any(|phrase| phrase.is_empty()),
                words: phrases.concat(),
            })
            .sorted_by_key(|respelling| respelling.is_shortened)
            .collect()
    }

    fn unordered_key(&self, words: &[String]) -> String {
        let words = words.iter().map(|word| without_final_s(word));
        words
            .filter(|word| !self.fillers.contains(*word))
            .sorted()
            .join(" ")
    }
}
