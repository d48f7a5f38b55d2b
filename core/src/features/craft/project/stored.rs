//! A project as it is stored. The project holds targets and running totals, and each ledger entry
//! is a document of its own, so that a delivery costs the same however long the ledger is.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tablewright_craft::item::Counts;
use tablewright_craft::project::{Action, Change, Delta, Entry, Member, Project};

use crate::framework::Document;

#[derive(Serialize)]
struct PersonalPart<'a> {
    name: &'a str,
    created_by_you: bool,
    your_part: Option<&'a Member>,
}

#[derive(Serialize)]
struct PersonalEntry<'a> {
    time: i64,
    action: Action,
    items: &'a Counts,
    inputs: Counts,
    undone: bool,
    for_someone_else: bool,
}

impl Document for Project {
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

    fn without(mut self, user: u64) -> Option<Self> {
        self.forget(user);
        Some(self)
    }
}

impl Document for Entry {
    const KIND: &str = "entry";
    const FORMAT: i64 = 2;

    fn people(&self) -> Vec<u64> {
        self.people().collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        PersonalEntry {
            time: self.time,
            action: self.action,
            items: &self.items,
            inputs: self.change.stock.lost(),
            undone: self.is_undone,
            for_someone_else: self.user != Some(user),
        }
    }

    fn without(mut self, user: u64) -> Option<Self> {
        self.forget(user);
        Some(self)
    }

    fn upgrade(_: i64, mut body: Value) -> serde_json::Result<Value> {
        body["change"] = serde_json::to_value(FirstEntry::deserialize(&body)?.change())?;
        Ok(body)
    }
}

/// What an entry of format 1 has in place of its change.
#[derive(Deserialize)]
struct FirstEntry {
    action: Action,
    items: Counts,
    /// What crafting took from the stock.
    inputs: Counts,
    /// What it took off the member's claims.
    settled: Counts,
}

impl FirstEntry {
    fn change(self) -> Change {
        let none = Counts::new();
        let gained = Delta::between(&none, &self.items);
        if self.action == Action::Claim {
            return Change {
                claims: gained,
                ..Change::default()
            };
        }
        let mut change = Change {
            claims: Delta::between(&self.settled, &none),
            ..Change::default()
        };
        if self.action != Action::Release {
            change.stock = Delta::between(&self.inputs, &self.items);
            // It does not say whose ingredients a craft used, so they are taken as the crafter's.
            let unsettled = Delta::between(&self.settled, &self.items).gained();
            change.toward_claims = Delta::between(&self.inputs, &unsettled);
            *if self.action == Action::Give {
                &mut change.delivered
            } else {
                &mut change.made
            } = gained;
        }
        change
    }
}
