//! A project as it is stored. The project holds targets and running totals, and each ledger entry
//! is a document of its own, so that a delivery costs the same however long the ledger is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::craft::item::Counts;
use crate::craft::project::{Action, Entry, Member, Project};
use crate::craft::request::Preferences;
use crate::framework::Document;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredProject {
    id: String,
    name: String,
    creator: Option<u64>,
    is_closed: bool,
    was_celebrated: bool,
    targets: Counts,
    unknown: Counts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(flatten)]
    preferences: Preferences,
    stock: Counts,
    members: BTreeMap<u64, StoredMember>,
    anonymous: Counts,
    entries: u64,
}

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
struct StoredMember {
    name: String,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    claims: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    delivered: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    made: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    toward_claims: Counts,
    last_entry: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEntry {
    number: u64,
    time: i64,
    user: Option<u64>,
    action: StoredAction,
    items: Counts,
    inputs: Counts,
    settled: Counts,
    previous: Option<u64>,
    is_undone: bool,
}

#[derive(Serialize, Deserialize, Clone, Copy)]
#[serde(rename_all = "snake_case")]
enum StoredAction {
    Claim,
    Release,
    Give,
    Made,
}

#[derive(Serialize)]
struct PersonalPart<'a> {
    name: &'a str,
    created_by_you: bool,
    your_part: Option<&'a StoredMember>,
}

#[derive(Serialize)]
struct PersonalEntry<'a> {
    time: i64,
    action: StoredAction,
    items: &'a Counts,
    inputs: &'a Counts,
    undone: bool,
}

impl Document for StoredProject {
    const KIND: &str = "project";
    const FORMAT: i64 = 2;

    fn people(&self) -> Vec<u64> {
        self.members.keys().copied().chain(self.creator).collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        PersonalPart {
            name: &self.name,
            created_by_you: self.creator == Some(user),
            your_part: self.members.get(&user),
        }
    }

    fn without(self, user: u64) -> Option<Self> {
        let mut project = Project::from(self);
        project.forget(user);
        Some(project.into())
    }
}

impl Document for StoredEntry {
    const KIND: &str = "entry";

    fn people(&self) -> Vec<u64> {
        self.user.into_iter().collect()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        PersonalEntry {
            time: self.time,
            action: self.action,
            items: &self.items,
            inputs: &self.inputs,
            undone: self.is_undone,
        }
    }

    fn without(self, _: u64) -> Option<Self> {
        Some(Self {
            user: None,
            previous: None,
            ..self
        })
    }
}

impl From<Project> for StoredProject {
    fn from(project: Project) -> Self {
        let member = |member: Member| StoredMember {
            name: member.name,
            claims: member.claims,
            delivered: member.delivered,
            made: member.made,
            toward_claims: member.toward_claims,
            last_entry: member.last_entry,
        };
        Self {
            id: project.id,
            name: project.name,
            creator: project.creator,
            is_closed: project.is_closed,
            was_celebrated: project.was_celebrated,
            targets: project.targets,
            unknown: project.unknown,
            game: project.game,
            preferences: project.preferences,
            stock: project.stock,
            members: project
                .members
                .into_iter()
                .map(|(user, their)| (user, member(their)))
                .collect(),
            anonymous: project.anonymous,
            entries: project.entries,
        }
    }
}

impl From<StoredProject> for Project {
    fn from(stored: StoredProject) -> Self {
        let member = |stored: StoredMember| Member {
            name: stored.name,
            claims: stored.claims,
            delivered: stored.delivered,
            made: stored.made,
            toward_claims: stored.toward_claims,
            last_entry: stored.last_entry,
        };
        Self {
            id: stored.id,
            name: stored.name,
            creator: stored.creator,
            is_closed: stored.is_closed,
            was_celebrated: stored.was_celebrated,
            targets: stored.targets,
            unknown: stored.unknown,
            game: stored.game,
            preferences: stored.preferences,
            stock: stored.stock,
            members: stored
                .members
                .into_iter()
                .map(|(user, their)| (user, member(their)))
                .collect(),
            anonymous: stored.anonymous,
            entries: stored.entries,
        }
    }
}

impl From<Entry> for StoredEntry {
    fn from(entry: Entry) -> Self {
        let action = match entry.action {
            Action::Claim => StoredAction::Claim,
            Action::Release => StoredAction::Release,
            Action::Give => StoredAction::Give,
            Action::Made => StoredAction::Made,
        };
        Self {
            number: entry.number,
            time: entry.time,
            user: entry.user,
            action,
            items: entry.items,
            inputs: entry.inputs,
            settled: entry.settled,
            previous: entry.previous,
            is_undone: entry.is_undone,
        }
    }
}

impl From<StoredEntry> for Entry {
    fn from(stored: StoredEntry) -> Self {
        let action = match stored.action {
            StoredAction::Claim => Action::Claim,
            StoredAction::Release => Action::Release,
            StoredAction::Give => Action::Give,
            StoredAction::Made => Action::Made,
        };
        Self {
            number: stored.number,
            time: stored.time,
            user: stored.user,
            action,
            items: stored.items,
            inputs: stored.inputs,
            settled: stored.settled,
            previous: stored.previous,
            is_undone: stored.is_undone,
        }
    }
}
