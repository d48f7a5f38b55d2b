//! A group roll as it is stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::command::{DAY, Document, SOMEONE};

#[derive(Serialize, Deserialize)]
pub struct Check {
    pub title: String,
    /// In normal form.
    pub dice: String,
    pub target: Option<i64>,
    pub asker: Option<u64>,
    /// From the highest. Of equal totals, the earlier roll stands first.
    pub entries: Vec<Entry>,
    /// Once the asker has begun to step through an initiative order.
    pub turn: Option<Turn>,
    /// How often the asker has stepped. The buttons carry it, so that a double click counts once.
    pub steps: i64,
}

#[derive(Serialize, Deserialize, Clone, Copy)]
pub struct Turn {
    pub round: i64,
    pub entry: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// A monster has none.
    pub user: Option<u64>,
    pub name: String,
    pub total: i64,
    /// The dice, in markdown.
    pub detail: String,
}

impl Check {
    pub fn add(&mut self, entry: Entry) {
        let place = self.entries.partition_point(|other| other.total >= entry.total);
        self.entries.insert(place, entry);
        // A late arrival does not change whose turn it is.
        if let Some(turn) = self.turn.as_mut().filter(|turn| turn.entry >= place) {
            turn.entry += 1;
        }
    }

    /// Moves the turn forward or back. Before the first turn there is none.
    pub fn step(&mut self, by: i64) {
        let count = self.entries.len() as i64;
        let position = self.turn.map_or(-1, |turn| (turn.round - 1) * count + turn.entry as i64) + by;
        self.turn = (position >= 0 && count > 0)
            .then(|| Turn { round: position / count + 1, entry: (position % count) as usize });
        self.steps += 1;
    }
}

impl Document for Check {
    const KIND: &str = "check";
    const LIFETIME: Option<i64> = Some(30 * DAY);

    fn people(&self) -> Vec<u64> {
        self.entries.iter().filter_map(|entry| entry.user).chain(self.asker).collect()
    }

    fn about(&self, user: u64) -> Value {
        json!({ "title": self.title, "asked_by_you": self.asker == Some(user), "your_roll": self.entries.iter().find(|entry| entry.user == Some(user)) })
    }

    fn forgetting(mut self, user: u64) -> Option<Self> {
        self.asker.take_if(|asker| *asker == user);
        for entry in self.entries.iter_mut().filter(|entry| entry.user == Some(user)) {
            (entry.user, entry.name) = (None, SOMEONE.into());
        }
        Some(self).filter(|check| !check.people().is_empty())
    }
}
