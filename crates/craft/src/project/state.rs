//! A project's targets and running totals. It is stored in this form, so its fields keep their
//! names.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::Language;

use super::counts::{decrease, increase, total};
use super::{Listed, ProjectError};
use crate::item::Counts;
use crate::request::{Preferences, Request};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    pub id: String,
    pub name: String,
    pub creator: Option<u64>,
    pub is_closed: bool,
    /// Its completion has been announced, which happens only once.
    pub was_celebrated: bool,
    pub targets: Counts,
    /// Names in its file that were no item's.
    pub unknown: Counts,
    /// The game that it is in, unless it is in Minecraft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// That game is a built-in one, and stays so if the server starts its own of that name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_built_in: bool,
    /// The language of its board.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    #[serde(flatten)]
    pub preferences: Preferences,
    /// What is in its chests: the sum of the entries that stand.
    pub stock: Counts,
    pub members: BTreeMap<u64, Member>,
    /// What was delivered by people who have had their data deleted.
    pub anonymous: Counts,
    /// The number of its latest ledger entry.
    pub entries: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    /// It is empty if the lead has acted for them, and Discord did not say their name.
    pub name: String,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub claims: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub delivered: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub made: Counts,
    /// Ingredients of their claims that they have put in the stock already. A claim promises only
    /// the rest.
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub toward_claims: Counts,
    /// Where the chain of their entries starts, from the latest. Some in it may have been undone.
    pub last_entry: Option<u64>,
}

/// How many items someone has delivered and made.
pub struct Contributor<'a> {
    /// `None` stands for everyone who has had their data deleted.
    pub user: Option<u64>,
    pub delivered: &'a Counts,
    pub gave: u64,
    pub made: u64,
}

impl Project {
    /// Takes a request's targets in place of its own.
    pub fn set_targets(&mut self, request: &Request) {
        self.targets.clear();
        self.unknown.clear();
        self.add_targets(request);
    }

    /// Adds a request's targets to its own, and returns them.
    pub fn add_targets(&mut self, request: &Request) -> Counts {
        let added = request.pack.counts(&request.order.targets);
        increase(&mut self.targets, &added);
        increase(
            &mut self.unknown,
            &request.unknown.clone().unwrap_or_default(),
        );
        added
    }

    /// Takes away from the targets, and returns how much that was. Without an amount, all of an
    /// item goes.
    pub fn remove_targets(&mut self, list: &[Listed]) -> Result<Counts, ProjectError> {
        let mut removed = Counts::new();
        for Listed { id, amount } in list {
            let from = if self.targets.contains_key(id) {
                &mut self.targets
            } else {
                &mut self.unknown
            };
            let taken = decrease(from, &[(id.clone(), amount.unwrap_or(u64::MAX))].into());
            if taken.is_empty() {
                return Err(ProjectError::NotATarget(id.clone()));
            }
            increase(&mut removed, &taken);
        }
        Ok(removed)
    }

    /// Removes a person. Their deliveries stay, without their name.
    pub fn forget(&mut self, user: u64) {
        self.creator.take_if(|creator| *creator == user);
        if let Some(member) = self.members.remove(&user) {
            increase(&mut self.anonymous, &member.delivered);
        }
    }

    /// Everyone who has delivered or made something, the most first.
    pub fn contributors(&self) -> Vec<Contributor<'_>> {
        let members = self
            .members
            .iter()
            .map(|(&user, member)| (Some(user), &member.delivered, total(&member.made)));
        let mut all: Vec<Contributor> = members
            .chain([(None, &self.anonymous, 0)])
            .map(|(user, delivered, made)| Contributor {
                user,
                delivered,
                gave: total(delivered),
                made,
            })
            .filter(|contributor| contributor.gave > 0 || contributor.made > 0)
            .collect();
        all.sort_by_key(|contributor| Reverse((contributor.gave, contributor.made)));
        all
    }
}
