//! A RollTable as Foundry exports it.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};
use serde::Deserialize;

use super::read::read_entries;
use super::rows::{Reading, TableError};

/// An inline roll, a link with its label, an HTML tag, or an entity.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[\[(?:/\w+ )?([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?|@\w+\[[^\]]*\]\{([^}]*)\}|</?[a-z][^>]*>|&(amp|nbsp|quot|#39);").expect("the pattern is valid")
});

#[derive(Deserialize)]
struct RollTable {
    #[serde(default)]
    formula: Option<String>,
    results: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    range: (i32, i32),
    /// Version 13 has a name and a description in its place.
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
}

/// `None` if it is no such file.
pub fn read_foundry(json: &str) -> Option<Result<Reading, TableError>> {
    let table: RollTable = serde_json::from_str(json).ok()?;
    let words = |entry: &Entry| {
        [&entry.text, &entry.name, &entry.description]
            .into_iter()
            .flatten()
            .map(|text| plain(text))
            .filter(|text| !text.is_empty())
            .unique()
            .join(": ")
    };
    // Results with one range are drawn together.
    let by_range = table
        .results
        .iter()
        .into_group_map_by(|entry| entry.range)
        .into_iter()
        .sorted_by_key(|(range, _)| *range);
    let rows = by_range.map(|((first, last), entries)| {
        format!(
            "{first}-{last} {}",
            entries.into_iter().map(words).join(", ")
        )
    });
    Some(read_entries(
        &table
            .formula
            .filter(|formula| !formula.trim().is_empty())
            .into_iter()
            .chain(rows)
            .collect_vec(),
        false,
    ))
}

fn plain(html: &str) -> String {
    let replace = |found: &Captures| match (
        found.get(1),
        found.get(2),
        found.get(3).map(|entity| entity.as_str()),
    ) {
        (Some(dice), ..) => format!("{{{}}}", dice.as_str().trim()),
        (_, Some(label), _) => label.as_str().into(),
        (.., Some("amp")) => "&".into(),
        (.., Some("quot")) => "\"".into(),
        (.., Some("#39")) => "'".into(),
        _ => " ".into(),
    };
    MARKUP
        .replace_all(html, replace)
        .split_whitespace()
        .join(" ")
}
