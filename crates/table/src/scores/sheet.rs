//! Named counters, with their latest changes for undoing.

use serde::{Deserialize, Serialize};
use tablewright_text::{length, name_id};

use crate::history::History;

pub const MOST_COUNTERS: usize = 50;
pub const LONGEST_NAME: usize = 40;
const MOST_UNDONE: usize = 10;
use tablewright_text::i18n::Language;

/// Programs that read JSON hold whole numbers exactly up to about this.
const LARGEST: i64 = 999_999_999_999_999;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ScoreSheet {
    /// The language of its board.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// In the order that they were first named.
    pub counters: Vec<Counter>,
    /// The counters before each of the latest changes.
    #[serde(flatten)]
    pub history: History<Vec<Counter>, MOST_UNDONE>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Counter {
    pub who: Who,
    pub points: i64,
}

/// Whose a counter is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub name: String,
    /// The person, if they were mentioned or said `me`.
    pub user: Option<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ScoreError {
    Full,
    NameTooLong(String),
    TooLarge,
}

impl Who {
    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            user: None,
        }
    }

    /// The name as it would be typed to mean only them.
    pub fn as_typed(&self) -> String {
        match self.user {
            Some(user) => format!("<@{user}>"),
            None => format!("\"{}\"", self.name),
        }
    }

    /// Whether nothing but a mention names them.
    pub fn is_mention(&self) -> bool {
        self.user
            .is_some_and(|user| self.name == format!("<@{user}>"))
    }
}

impl ScoreSheet {
    pub fn find(&self, who: &Who) -> Option<usize> {
        let id = name_id(&who.name);
        let position = |is_meant: &dyn Fn(&Who) -> bool| {
            self.counters
                .iter()
                .position(|counter| is_meant(&counter.who))
        };
        position(&|other| who.user.is_some() && other.user == who.user)
            .or_else(|| position(&|other| name_id(&other.name) == id))
    }

    /// Call it before each change.
    pub fn record(&mut self) {
        self.history.record(self.counters.clone());
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.history.undo() {
            self.counters = before;
        }
    }

    /// Gives a counter a value that follows from its old one, which for a new counter is 0. Returns
    /// its index.
    pub fn change(&mut self, who: &Who, new: impl FnOnce(i64) -> i64) -> Result<usize, ScoreError> {
        let index = match self.find(who) {
            Some(index) => index,
            None if self.counters.len() >= MOST_COUNTERS => return Err(ScoreError::Full),
            None if length(&who.name) > LONGEST_NAME => {
                return Err(ScoreError::NameTooLong(who.name.clone()));
            }
            None => {
                self.counters.push(Counter {
                    who: who.clone(),
                    points: 0,
                });
                self.counters.len() - 1
            }
        };
        let counter = &mut self.counters[index];
        counter.points = new(counter.points);
        if !(-LARGEST..=LARGEST).contains(&counter.points) {
            return Err(ScoreError::TooLarge);
        }
        Ok(index)
    }
}
