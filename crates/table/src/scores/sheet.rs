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
        position(&|other| who.user.is_some() && other.user == who.user).or_else(|| {
            position(&|other| {
                name_id(&other.name) == id && (who.user.is_none() || other.user.is_none())
            })
        })
    }

    /// The people on the sheet who go by this name, of whom all but the first have a number.
    pub fn namesakes(&self, name: &str) -> Vec<&Who> {
        let goes_by_it = |who: &&Who| {
            let stem = who
                .name
                .strip_suffix(')')
                .and_then(|rest| rest.rsplit_once(" ("))
                .filter(|(_, number)| number.parse::<u8>().is_ok());
            who.user.is_some() && name_id(stem.map_or(&who.name, |(stem, _)| stem)) == name_id(name)
        };
        self.counters
            .iter()
            .map(|counter| &counter.who)
            .filter(goes_by_it)
            .collect()
    }

    /// The person under a name that no counter has yet.
    fn told_apart(&self, who: &Who) -> Who {
        let numbered = (2..).map(|number| format!("{} ({number})", who.name));
        let mut names = [who.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| self.find(&Who::named(name)).is_none());
        Who {
            name: name.unwrap_or_default(),
            user: who.user,
        }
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
            // From now on it is theirs, and not a namesake's.
            Some(index) if who.user.is_some() => {
                if self.counters[index].who.is_mention() && !who.is_mention() {
                    self.counters[index].who = self.told_apart(who);
                }
                self.counters[index].who.user = who.user;
                index
            }
            Some(index) => index,
            None if self.counters.len() >= MOST_COUNTERS => return Err(ScoreError::Full),
            None if length(&who.name) > LONGEST_NAME => {
                return Err(ScoreError::NameTooLong(who.name.clone()));
            }
            None => {
                self.counters.push(Counter {
                    who: self.told_apart(who),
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
