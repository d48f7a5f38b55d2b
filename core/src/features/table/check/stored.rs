//! A group roll as it is stored.

use serde::{Deserialize, Serialize};
use tablewright_table::group_roll::{Entry, GroupRoll, Turn};
use tablewright_table::health::Health;
use tablewright_text::i18n::Language;

use crate::framework::{ANONYMOUS, DAY, Document};

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredCheck {
    title: String,
    dice: String,
    target: Option<i64>,
    #[serde(default)]
    is_under: bool,
    #[serde(default)]
    is_game: bool,
    asker: Option<u64>,
    entries: Vec<StoredEntry>,
    turn: Option<StoredTurn>,
    steps: i64,
    /// Where its board is. An older document may lack that.
    #[serde(default)]
    pub(super) channel: Option<u64>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub(super) language: Language,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    user: Option<u64>,
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_anonymous: bool,
    total: i64,
    detail: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skill: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outcome: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    passed: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    health: Option<Health>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    armour: Option<i64>,
}

#[derive(Serialize, Deserialize)]
struct StoredTurn {
    round: i64,
    entry: usize,
}

#[derive(Serialize)]
struct PersonalData<'a> {
    title: &'a str,
    asked_by_you: bool,
    your_roll: Option<&'a StoredEntry>,
}

impl Document for StoredCheck {
    const KIND: &str = "check";
    const LIFETIME: Option<i64> = Some(30 * DAY);

    fn people(&self) -> Vec<u64> {
        self.entries
            .iter()
            .filter_map(|entry| entry.user)
            .chain(self.asker)
            .collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        PersonalData {
            title: &self.title,
            asked_by_you: self.asker == Some(user),
            your_roll: self.entries.iter().find(|entry| entry.user == Some(user)),
        }
    }

    fn without(mut self, user: u64) -> Option<Self> {
        self.asker.take_if(|asker| *asker == user);
        for entry in self
            .entries
            .iter_mut()
            .filter(|entry| entry.user == Some(user))
        {
            entry.user = None;
            entry.is_anonymous = true;
            entry.name = ANONYMOUS.into();
        }
        (!self.people().is_empty()).then_some(self)
    }
}

impl StoredCheck {
    pub(super) fn new(roll: GroupRoll, channel: Option<u64>, language: Language) -> Self {
        let entry = |entry: Entry| StoredEntry {
            user: entry.user,
            name: entry.name,
            is_anonymous: entry.is_anonymous,
            total: entry.total,
            detail: entry.detail,
            skill: entry.skill,
            outcome: entry.outcome,
            passed: entry.passed,
            health: entry.health.most.is_some().then_some(entry.health),
            armour: entry.armour,
        };
        Self {
            title: roll.title,
            dice: roll.dice,
            target: roll.target,
            is_under: roll.is_under,
            is_game: roll.is_game,
            asker: roll.asker,
            entries: roll.entries.into_iter().map(entry).collect(),
            turn: roll
                .turn
                .map(|Turn { round, entry }| StoredTurn { round, entry }),
            steps: roll.steps,
            channel,
            language,
        }
    }
}

impl From<StoredCheck> for GroupRoll {
    fn from(stored: StoredCheck) -> Self {
        let entry = |entry: StoredEntry| Entry {
            user: entry.user,
            name: entry.name,
            is_anonymous: entry.is_anonymous,
            total: entry.total,
            detail: entry.detail,
            skill: entry.skill,
            outcome: entry.outcome,
            passed: entry.passed,
            health: entry.health.unwrap_or_default(),
            armour: entry.armour,
        };
        Self {
            title: stored.title,
            dice: stored.dice,
            target: stored.target,
            is_under: stored.is_under,
            is_game: stored.is_game,
            asker: stored.asker,
            entries: stored.entries.into_iter().map(entry).collect(),
            turn: stored
                .turn
                .map(|StoredTurn { round, entry }| Turn { round, entry }),
            steps: stored.steps,
        }
    }
}
