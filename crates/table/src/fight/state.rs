//! A fight with its game master, and its latest changes for undoing.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tablewright_text::i18n::Language;

use super::encounter::Encounter;
use super::fighter::{Fighter, Rank};
use crate::damage::Damage;
use crate::health::Health;
use crate::history::History;
use crate::profile::Profile;

const MOST_UNDONE: usize = 15;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Fight {
    pub name: Option<String>,
    /// The language of its board.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub language: Language,
    /// What everyone rolls for initiative.
    pub dice: String,
    /// There is none after they have had their data deleted.
    pub game_master: Option<u64>,
    pub encounter: Encounter,
    /// They stand apart from the fighters, so that the history does not repeat them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub profiles: BTreeMap<u32, Profile>,
    #[serde(flatten)]
    pub history: History<Step, MOST_UNDONE>,
    /// Counts the passing of turns. Next carries it, and so is not made stale by damage.
    pub turns: i64,
    /// The count of changes at its start. Both counts go on from the channel's last fight.
    pub started_at: i64,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Step {
    pub by: u64,
    pub action: Action,
    /// The table was not told of it.
    pub is_secret: bool,
    before: Encounter,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Add,
    Join,
    Edit,
    Remove,
    Turn,
    Damage,
    Heal,
    Condition,
    End,
    Attack,
    Save,
}

impl Action {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Fight {
    /// Call it before each change.
    pub fn record(&mut self, by: u64, action: Action, is_secret: bool) {
        let before = self.encounter.clone();
        self.history.record(Step {
            by,
            action,
            is_secret,
            before,
        });
        self.turns += i64::from(action == Action::Turn);
    }

    pub fn profile_of(&self, fighter: &Fighter) -> &Profile {
        static NONE: LazyLock<Profile> = LazyLock::new(Profile::default);
        fighter
            .profile
            .and_then(|key| self.profiles.get(&key))
            .unwrap_or(&NONE)
    }

    /// Adds to what is known of a fighter.
    pub fn describe(&mut self, index: usize, more: &Profile) {
        if more.is_empty() {
            return;
        }
        let mut profile = self.profile_of(&self.encounter.fighters[index]).clone();
        profile.merge(more);
        let same = self
            .profiles
            .iter()
            .find(|(_, other)| **other == profile)
            .map(|(&key, _)| key);
        let key = same.unwrap_or_else(|| self.profiles.keys().last().map_or(0, |last| last + 1));
        self.profiles.insert(key, profile);
        self.encounter.fighters[index].profile = Some(key);
    }

    /// Deals what gets through a fighter's defences.
    pub fn hurt(&mut self, index: usize, damage: &Damage, is_critical: bool) {
        let amount = damage.against(&self.profile_of(&self.encounter.fighters[index]).defences);
        self.encounter.fighters[index].hurt(amount, is_critical);
    }

    /// Drops what no longer has a use. Call it after each change.
    pub fn tidy(&mut self) {
        let used: BTreeSet<u32> = self
            .encounters()
            .flat_map(|encounter| &encounter.fighters)
            .filter_map(|fighter| fighter.profile)
            .collect();
        self.profiles.retain(|key, _| used.contains(key));
        for fighter in &mut self.encounter.fighters {
            fighter.settle();
        }
    }

    fn encounters(&self) -> impl Iterator<Item = &Encounter> {
        self.history
            .steps
            .iter()
            .map(|step| &step.before)
            .chain([&self.encounter])
    }

    /// Gives a fighter the hit points that its sheet has now. Undo will not take that back.
    pub fn catch_up(&mut self, index: usize, health: Health) {
        let fighter = &mut self.encounter.fighters[index];
        let (old, player) = (
            std::mem::replace(&mut fighter.health, health),
            fighter.player,
        );
        fighter.settle();
        let earlier = self
            .history
            .steps
            .iter_mut()
            .flat_map(|step| &mut step.before.fighters);
        for same in
            earlier.filter(|other| other.player == player && other.character == fighter.character)
        {
            same.health.follow(old, health);
        }
    }

    /// Removes fighters. If one has the turn, that passes on.
    pub fn remove(&mut self, indexes: &[usize]) {
        self.turns += i64::from(
            self.encounter
                .turn
                .is_some_and(|turn| indexes.contains(&turn)),
        );
        self.encounter.remove(indexes);
    }

    /// Gives a fighter a new initiative, which passes the turn on if it delays.
    pub fn set_initiative(&mut self, index: usize, initiative: Rank) {
        let before = self.whose_turn();
        self.encounter.set_initiative(index, initiative);
        self.turns += i64::from(self.whose_turn() != before);
    }

    fn whose_turn(&self) -> Option<String> {
        self.encounter.current().map(|fighter| fighter.name.clone())
    }

    /// Takes back the latest change, and returns it.
    pub fn undo(&mut self) -> Option<Step> {
        let step = self.history.undo()?;
        let before = self.whose_turn();
        self.encounter = step.before.clone();
        self.turns += i64::from(
            matches!(step.action, Action::Turn | Action::Remove) || self.whose_turn() != before,
        );
        Some(step)
    }

    /// The history is dropped, so that the old game master cannot undo their way to its secrets.
    pub fn hand_over(&mut self, successor: u64) {
        self.game_master = Some(successor);
        self.history.clear();
    }

    /// Everyone whom the fight or its history names.
    pub fn users(&self) -> Vec<u64> {
        self.encounters()
            .flat_map(|encounter| &encounter.fighters)
            .filter_map(|fighter| fighter.player)
            .chain(self.history.steps.iter().map(|step| step.by))
            .chain(self.game_master)
            .collect()
    }

    /// Takes a person out, with the history that could bring them back.
    pub fn forget(&mut self, user: u64) {
        self.game_master.take_if(|game_master| *game_master == user);
        let entry = self.encounter.entry_of(user);
        self.remove(entry.as_slice());
        self.history.clear();
        self.tidy();
    }
}
