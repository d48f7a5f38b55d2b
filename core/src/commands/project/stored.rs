//! A project's documents. The project holds targets and running totals, and each ledger entry is a
//! document of its own, so that a delivery costs the same however long the ledger is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::command::{Context, Document, Refusal, Stop};
use crate::text::{listed, name_key, quoted};

/// By item id. None is 0.
pub type Counts = BTreeMap<String, u64>;

pub fn increase(counts: &mut Counts, by: &Counts) {
    for (id, &count) in by.iter().filter(|(_, count)| **count > 0) {
        let total = counts.entry(id.clone()).or_default();
        *total = total.saturating_add(count);
    }
}

/// Stops at 0, and returns what was really taken.
pub fn decrease(counts: &mut Counts, by: &Counts) -> Counts {
    let taken: Counts = by.iter().filter_map(|(id, &count)| Some((id.clone(), count.min(*counts.get(id)?)))).collect();
    counts.retain(|id, count| {
        *count -= taken.get(id).unwrap_or(&0);
        *count > 0
    });
    taken
}

#[derive(Serialize, Deserialize, Default)]
pub struct Project {
    pub id: String,
    pub name: String,
    pub creator: Option<u64>,
    pub is_closed: bool,
    pub was_celebrated: bool,
    pub targets: Counts,
    /// Names in its file that were no item's.
    pub unknown: Counts,
    /// As `use:` takes them.
    pub choices: Vec<String>,
    pub stonecutter: bool,
    /// What is in its chests: the starting stock and deliveries, as crafting has changed them.
    pub stock: Counts,
    pub members: BTreeMap<u64, Member>,
    /// What people who have had their data deleted delivered.
    pub anonymous: Counts,
    /// The number of its latest ledger entry.
    pub entries: u64,
}

#[derive(Serialize, Deserialize, Default)]
#[serde(default)]
pub struct Member {
    pub name: String,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub claims: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub delivered: Counts,
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub made: Counts,
    /// Ingredients of their claims that they have put in the stock already. A claim promises only the rest.
    #[serde(skip_serializing_if = "Counts::is_empty")]
    pub toward_claims: Counts,
    /// Their latest entry that stands.
    pub last_entry: Option<u64>,
}

impl Document for Project {
    const KIND: &str = "project";

    fn people(&self) -> Vec<u64> {
        self.members.keys().copied().chain(self.creator).collect()
    }

    fn about(&self, user: u64) -> Value {
        json!({ "name": self.name, "created_by_you": self.creator == Some(user), "your_part": self.members.get(&user) })
    }

    fn forgetting(mut self, user: u64) -> Option<Self> {
        self.creator.take_if(|creator| *creator == user);
        increase(&mut self.anonymous, &self.members.remove(&user).unwrap_or_default().delivered);
        Some(self)
    }
}

#[derive(Serialize, Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Claim,
    Release,
    Give,
    Made,
}

impl Action {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Claim => "claimed",
            Self::Release => "released",
            Self::Give => "gave",
            Self::Made => "made",
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub number: u64,
    pub time: i64,
    pub user: Option<u64>,
    pub action: Action,
    pub items: Counts,
    /// What crafting took from the stock.
    pub inputs: Counts,
    /// What it took off the member's claims.
    pub settled: Counts,
    /// The member's entry before it.
    pub previous: Option<u64>,
    pub is_undone: bool,
}

impl Document for Entry {
    const KIND: &str = "entry";

    fn people(&self) -> Vec<u64> {
        self.user.into_iter().collect()
    }

    fn about(&self, _: u64) -> Value {
        json!({ "time": self.time, "action": self.action, "items": self.items, "inputs": self.inputs, "undone": self.is_undone })
    }

    fn forgetting(self, _: u64) -> Option<Self> {
        Some(Self { user: None, previous: None, ..self })
    }
}

/// A server's projects, the oldest first.
#[derive(Serialize, Deserialize, Default)]
pub struct Index {
    pub projects: Vec<Listing>,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub channel: u64,
    pub is_closed: bool,
}

impl Document for Index {
    const KIND: &str = "projects";
}

/// Every path starts with the server, so no server can reach another's projects.
pub fn path(context: &Context, rest: &str) -> Result<String, Stop> {
    Ok(format!("{}/{rest}", context.server("/project")?))
}

impl Index {
    pub fn load(context: &mut Context) -> Result<Self, Stop> {
        Ok(context.load(&context.server("/project")?.to_string())?.unwrap_or_default())
    }

    pub fn save(&self, context: &mut Context) -> Result<(), Stop> {
        context.save(&context.server("/project")?.to_string(), self)
    }

    pub fn open(&self) -> impl Iterator<Item = &Listing> {
        self.projects.iter().filter(|listing| !listing.is_closed)
    }

    /// The latest with that name. Without a name: the only open one in this channel, or else on the server.
    pub fn find(&self, name: Option<&str>, channel: u64) -> Result<&Listing, Refusal> {
        let here: Vec<&Listing> = self.open().filter(|listing| listing.channel == channel).collect();
        let usual = [here, self.open().collect(), self.projects.iter().rev().collect()]
            .into_iter()
            .find(|listings| !listings.is_empty())
            .unwrap_or_default();
        let names = listed(usual.iter().take(15).map(|listing| quoted(&listing.name)), "or");
        match (name, &usual[..]) {
            (_, []) => Err(Refusal::new("project", "This server has no projects. Start one with /project new.")),
            (None, [only]) => Ok(only),
            (None, _) => Err(Refusal::new("ambiguous", format!("Which project? Add project: with {names}."))),
            (Some(name), _) => {
                let found = self.projects.iter().rev().find(|listing| same_name(&listing.name, name));
                found.ok_or_else(|| {
                    Refusal::new("project", format!("No project is called {}. Try {names}.", quoted(name)))
                })
            }
        }
    }
}

pub fn same_name(a: &str, b: &str) -> bool {
    a == b || (!name_key(a).is_empty() && name_key(a) == name_key(b))
}

impl Project {
    pub fn load(context: &mut Context, id: &str) -> Result<Self, Stop> {
        context
            .load(&path(context, id)?)?
            .ok_or_else(|| Refusal::new("project", "This server has no such project.").into())
    }

    pub fn save(&self, context: &mut Context) -> Result<(), Stop> {
        context.save(&path(context, &self.id)?, self)
    }

    pub fn entry_path(&self, context: &Context, number: u64) -> Result<String, Stop> {
        path(context, &format!("{}/{number}", self.id))
    }

    pub fn require_open(&self) -> Result<(), Refusal> {
        match self.is_closed {
            true => {
                Err(Refusal::new("closed", format!("{} is closed. It can still be shown and exported.", self.name)))
            }
            false => Ok(()),
        }
    }

    /// `doing` starts the sentence that says who may.
    pub fn require_lead(&self, context: &Context, doing: &str) -> Result<(), Refusal> {
        self.require_open()?;
        match context.caller.manages_server || self.creator == Some(context.caller.user) {
            true => Ok(()),
            false => Err(Refusal::new(
                "permission",
                format!("{doing} is for the project's creator, or someone with Manage Server."),
            )),
        }
    }
}
