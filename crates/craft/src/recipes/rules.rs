//! The hand-written part of a pack, whose comments in `config/recipes/rules.toml` give the syntax.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::pack::Pack;
use crate::pattern::IdPattern;
use crate::{Item, Station};

/// A mistake in a pack's files.
#[derive(Debug, thiserror::Error)]
#[error("in the recipe pack, at \"{place}\": {problem}")]
pub struct PackError {
    place: String,
    problem: String,
}

pub(super) fn mistake(place: &str, problem: impl ToString) -> PackError {
    PackError {
        place: place.into(),
        problem: problem.to_string(),
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rules {
    pub raw: Vec<String>,
    pub prefer: Vec<String>,
    pub cut: Vec<String>,
    pub never_cut: Vec<String>,
    pub any_order: Vec<String>,
    pub fillers: Vec<String>,
    pub lookalikes: Vec<(String, String)>,
    pub kits: Vec<String>,
    pub items: BTreeMap<String, Vec<String>>,
    pub returns: BTreeMap<String, String>,
    pub defaults: BTreeMap<String, String>,
    each: BTreeMap<String, Vec<String>>,
    pub tags: BTreeMap<String, Vec<String>>,
    pub common_tags: BTreeMap<String, Vec<String>>,
    pub recipes: BTreeMap<Station, Vec<String>>,
    pub aliases: BTreeMap<String, String>,
    pub assumed: BTreeMap<String, String>,
    pub slang: BTreeMap<String, String>,
    pub generic: BTreeMap<String, String>,
    pub spellings: BTreeMap<String, String>,
}

impl Rules {
    /// The line once for each combination of the lists that it names.
    pub(super) fn repeated(&self, line: &str) -> Vec<String> {
        let mut lines = vec![line.to_owned()];
        if !line.contains('{') {
            return lines;
        }
        for (name, words) in &self.each {
            let first = format!("{{{name}}}");
            if line.contains(&first) {
                let second = format!("{{{name}.2}}");
                let fill = |line: &String, word: &String| {
                    let (a, b) = word.split_once('/').unwrap_or((word, word));
                    line.replace(&first, a).replace(&second, b)
                };
                lines = lines
                    .iter()
                    .flat_map(|line| words.iter().map(|word| fill(line, word)))
                    .collect();
            }
        }
        lines
    }

    /// The same for a table's key and value, which are filled in together.
    pub(super) fn repeated_pair(&self, key: &str, value: &str) -> Vec<(String, String)> {
        let lines = self.repeated(&format!("{key}={value}"));
        let pairs = lines.iter().filter_map(|line| line.split_once('='));
        pairs
            .map(|(key, value)| (key.into(), value.into()))
            .collect()
    }
}

pub(super) fn known(pack: &Pack, id: &str) -> Result<Item, PackError> {
    pack.item(id)
        .ok_or_else(|| mistake(id, "no item has this id"))
}

/// The items that ids, `#tags` and `*` patterns between bars stand for, each once.
pub(super) fn members(pack: &Pack, names: &str) -> Result<Vec<Item>, PackError> {
    let mut members = Vec::new();
    for name in names.split('|').filter(|name| !name.is_empty()) {
        let found = if let Some(tag) = name.strip_prefix('#') {
            pack.tags.get(tag).cloned().unwrap_or_default()
        } else if name.contains('*') {
            let pattern = IdPattern(name.into());
            pack.items()
                .filter(|&item| pattern.matches(pack.id(item)))
                .collect()
        } else {
            vec![known(pack, name)?]
        };
        if found.is_empty() {
            return Err(mistake(name, "it matches no item"));
        }
        for item in found {
            if !members.contains(&item) {
                members.push(item);
            }
        }
    }
    Ok(members)
}

pub(super) fn count(text: &str, line: &str) -> Result<u64, PackError> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| mistake(line, "expected a count above 0"))
}

/// `4 stick`, or `stick` for one.
pub(super) fn counted<'a>(text: &'a str, line: &str) -> Result<(u64, &'a str), PackError> {
    match text.trim().split_once(' ') {
        Some((number, name)) => Ok((count(number, line)?, name.trim())),
        None => Ok((1, text.trim())),
    }
}
