//! A server's own rules, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_table::history::History;

use crate::framework::{Bound, Document};

/// Each rule that a change touched, by its id, as it was before.
pub(super) type Before = BTreeMap<String, Option<HouseRule>>;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct HouseRules {
    /// By the ids of their titles.
    pub rules: BTreeMap<String, HouseRule>,
    #[serde(flatten)]
    pub history: History<Before, 1>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct HouseRule {
    pub title: String,
    pub text: String,
    /// Their id and name, unless they have had their data deleted.
    pub author: Option<(u64, String)>,
    /// In seconds since 1970.
    pub written: i64,
}

impl Document for HouseRules {
    const KIND: &str = "house_rules";
    const BOUND: Bound = Bound::Feature;

    fn people(&self) -> Vec<u64> {
        let earlier = self
            .history
            .steps
            .iter()
            .flat_map(BTreeMap::values)
            .flatten();
        self.rules
            .values()
            .chain(earlier)
            .filter_map(|rule| Some(rule.author.as_ref()?.0))
            .collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        self.rules
            .values()
            .filter(|rule| {
                rule.author
                    .as_ref()
                    .is_some_and(|(author, _)| *author == user)
            })
            .collect::<Vec<_>>()
    }

    /// The rules are the server's, and stay.
    fn without(mut self, user: u64) -> Option<Self> {
        for rule in self.rules.values_mut() {
            rule.author.take_if(|(author, _)| *author == user);
        }
        self.history.clear();
        Some(self)
    }
}

impl HouseRules {
    pub(super) fn titles(&self) -> Vec<&str> {
        self.rules
            .values()
            .map(|rule| rule.title.as_str())
            .collect()
    }
}
