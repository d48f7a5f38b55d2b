//! A project's targets and running totals, and the entries of its ledger.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ProjectError;
use super::counts::{decrease, increase, total};
use crate::craft::Pack;
use crate::craft::item::Counts;
use crate::craft::read::Wanted;
use crate::craft::request::{Preferences, Request};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Project {
    pub id: String,
    pub name: String,
    pub creator: Option<u64>,
    pub is_closed: bool,
    /// Its completion has been announced, which happens only once.
    pub was_celebrated: bool,
    pub targets: Counts,
    /// Names in its file that were no item's.
    pub unknown: Counts,
    /// The server's own game that it is in, unless it is in Minecraft.
    pub game: Option<String>,
    pub preferences: Preferences,
    /// What is in its chests: the starting stock and deliveries, as crafting has changed them.
    pub stock: Counts,
    pub members: BTreeMap<u64, Member>,
    /// What was delivered by people who have had their data deleted.
    pub anonymous: Counts,
    /// The number of its latest ledger entry.
    pub entries: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Member {
    pub name: String,
    pub claims: Counts,
    pub delivered: Counts,
    pub made: Counts,
    /// Ingredients of their claims that they have put in the stock already. A claim promises only
    /// the rest.
    pub toward_claims: Counts,
    /// The number of their latest entry that has not been undone.
    pub last_entry: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub(crate) enum Action {
    Claim,
    Release,
    Give,
    Made,
}

impl Action {
    /// What the catalogue calls it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Claim => "claim",
            Self::Release => "release",
            Self::Give => "give",
            Self::Made => "made",
        }
    }
}

/// One action of one member, with what it takes to undo it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub number: u64,
    pub time: i64,
    pub user: Option<u64>,
    pub action: Action,
    pub items: Counts,
    /// What crafting took from the stock.
    pub inputs: Counts,
    /// What it took off the member's claims.
    pub settled: Counts,
    /// The number of the member's entry before it.
    pub previous: Option<u64>,
    pub is_undone: bool,
}

/// How many items someone has delivered and made.
pub(crate) struct Contributor<'a> {
    /// `None` stands for everyone who has had their data deleted.
    pub name: Option<&'a str>,
    pub gave: u64,
    pub made: u64,
}

impl Project {
    /// Takes a request's targets in place of its own.
    pub(crate) fn set_targets(&mut self, request: &Request) {
        self.targets = request.pack.counts(&request.order.targets);
        self.unknown = request.unknown.clone().unwrap_or_default();
    }

    pub(crate) fn add_targets(&mut self, added: &Counts) {
        increase(&mut self.targets, added);
    }

    /// Takes away from the targets, and returns how much that was. Without an amount, all of an
    /// item goes.
    pub(crate) fn remove_targets(
        &mut self,
        pack: &Pack,
        list: &[Wanted],
    ) -> Result<Counts, ProjectError> {
        let mut removed = Counts::new();
        for wanted in list {
            let taken = decrease(
                &mut self.targets,
                &pack.counts(&[(wanted.item, wanted.amount.unwrap_or(u64::MAX))]),
            );
            if taken.is_empty() {
                return Err(ProjectError::NotATarget(wanted.item));
            }
            increase(&mut removed, &taken);
        }
        Ok(removed)
    }

    /// Removes a person. Their deliveries stay, without their name.
    pub(crate) fn forget(&mut self, user: u64) {
        self.creator.take_if(|creator| *creator == user);
        if let Some(member) = self.members.remove(&user) {
            increase(&mut self.anonymous, &member.delivered);
        }
    }

    /// Everyone who has delivered or made something, the most first.
    pub(crate) fn contributors(&self) -> Vec<Contributor<'_>> {
        let mut all: Vec<Contributor> = self
            .members
            .values()
            .map(|member| Contributor {
                name: Some(&member.name),
                gave: total(&member.delivered),
                made: total(&member.made),
            })
            .collect();
        all.push(Contributor {
            name: None,
            gave: total(&self.anonymous),
            made: 0,
        });
        all.retain(|contributor| contributor.gave > 0 || contributor.made > 0);
        all.sort_by_key(|contributor| Reverse((contributor.gave, contributor.made)));
        all
    }
}
