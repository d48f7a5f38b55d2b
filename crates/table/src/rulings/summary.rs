//! Rules in a few lines, from `data/rules.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use tablewright_dice::parse::Edition;

pub(super) static SUMMARIES: LazyLock<IndexMap<String, Summary>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/rules.toml")).expect("the built-in rules are valid")
});

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    pub title: String,
    text: Option<String>,
    text_2014: Option<String>,
    text_2024: Option<String>,
    /// It is a dice game, and no rule of D&D.
    #[serde(default)]
    pub is_game: bool,
    /// It comes up in questions about other topics, which then have the answer.
    #[serde(default)]
    pub(super) is_general: bool,
    /// What all the dice games have. They name the one that the table plays.
    #[serde(default)]
    pub(super) boxes: BTreeMap<String, Vec<String>>,
    pub(super) names: BTreeMap<String, Vec<String>>,
}

impl Summary {
    /// `None` if that edition has no such rule.
    pub fn text(&self, edition: Edition) -> Option<&str> {
        let own = match edition {
            Edition::Of2014 => &self.text_2014,
            Edition::Of2024 => &self.text_2024,
        };
        own.as_deref().or(self.text.as_deref()).map(str::trim)
    }

    pub fn differs(&self) -> bool {
        self.text.is_none()
    }
}
