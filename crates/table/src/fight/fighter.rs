//! One entry in the order of a fight.

use serde::{Deserialize, Serialize};
use tablewright_text::name_id;

use crate::damage::Damage;
use crate::health::{Health, is_zero};
use crate::strike::{OnSuccess, Save};
use crate::words::{WORDS, Word};

pub const MOST_CONDITIONS: usize = 8;
pub const MOST_OWED: usize = 10;
/// So many successes or failures end the death saves.
const DECISIVE: u8 = 3;

/// An initiative, its decimals in millionths, and its modifier.
pub type Rank = (i64, u32, i64);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub name: String,
    /// Whose character it is. The game master's creatures have no player.
    pub player: Option<u64>,
    pub initiative: i64,
    /// The decimals of its initiative, in millionths.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub tiebreak: u32,
    /// What was added to its dice for initiative, which settles a tie.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub modifier: i64,
    pub health: Health,
    pub armour: Option<i64>,
    pub is_hidden: bool,
    pub conditions: Vec<Condition>,
    /// The key of its profile in the fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<u32>,
    /// The id of the player's character, if the sheet and the fight share its hit points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// Only a player in D&D has these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub death_saves: Option<DeathSaves>,
    /// The saves that it has yet to roll, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub owed: Vec<Owed>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeathSaves {
    pub successes: u8,
    pub failures: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owed {
    pub save: Save,
    /// With none, it is a save to keep concentrating.
    pub damage: Option<Damage>,
}

/// The start or the end of someone's next turn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Until {
    pub edge: Edge,
    pub of: String,
    /// That turn has begun.
    pub has_begun: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edge {
    Start,
    End,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    /// How many more of the fighter's turns it lasts.
    pub turns_left: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<Until>,
}

impl DeathSaves {
    pub fn is_stable(self) -> bool {
        self.successes >= DECISIVE
    }

    pub fn is_dead(self) -> bool {
        self.failures >= DECISIVE
    }
}

impl Condition {
    /// Whether it is the same condition, perhaps at another level: `exhaustion 2`.
    pub fn replaces(&self, other: &Self) -> bool {
        let kind = |name: &str| name_id(name.trim_end_matches(|c: char| c.is_ascii_digit()));
        name_id(&self.name) == name_id(&other.name)
            || (!kind(&self.name).is_empty() && kind(&self.name) == kind(&other.name))
    }

    fn is_concentration(&self) -> bool {
        matches!(WORDS.starting(&self.name), Some((Word::Concentrating, _)))
    }
}

impl Fighter {
    /// What the order goes by.
    pub fn rank(&self) -> Rank {
        (self.initiative, self.tiebreak, self.modifier)
    }

    /// A player at 0 keeps their turn, because many games have them roll to survive.
    pub fn takes_turns(&self) -> bool {
        self.player.is_some() || !self.health.is_down()
    }

    /// Takes damage that has got through its defences.
    pub fn hurt(&mut self, amount: i64, is_critical: bool) {
        let before = self.health;
        self.health.take(amount);
        let beyond = amount - before.temporary - before.current().unwrap_or(0);
        if let Some(saves) = self
            .death_saves
            .as_mut()
            .filter(|_| beyond > 0 && self.health.is_down())
        {
            let failures = match before.is_down() {
                _ if Some(beyond) >= before.most => DECISIVE,
                true => 1 + u8::from(is_critical),
                false => 0,
            };
            if saves.is_stable() {
                *saves = DeathSaves::default();
            }
            saves.failures = (saves.failures + failures).min(DECISIVE);
        }
        if self.health.is_down() {
            self.lose_concentration();
        } else if amount > 0
            && self.conditions.iter().any(Condition::is_concentration)
            && self.owed.len() < MOST_OWED
        {
            let save = Save {
                id: "con_save".into(),
                dc: (amount / 2).clamp(10, 30),
                on_success: OnSuccess::Nothing,
            };
            self.owed.push(Owed { save, damage: None });
        }
    }

    pub fn lose_concentration(&mut self) {
        self.conditions
            .retain(|condition| !condition.is_concentration());
        self.settle();
    }

    /// Drops the saves that no longer have a cause.
    pub fn settle(&mut self) {
        if !self.conditions.iter().any(Condition::is_concentration) {
            self.owed.retain(|owed| owed.damage.is_some());
        }
        if !self.health.is_down() {
            self.death_saves = self.death_saves.map(|_| DeathSaves::default());
        }
    }

    /// Its tally, if it is at 0 and neither stable nor dead.
    pub fn dying(&self) -> Option<DeathSaves> {
        self.death_saves
            .filter(|saves| self.health.is_down() && !saves.is_stable() && !saves.is_dead())
    }

    pub fn save_against_death(&mut self, d20: i64) {
        let Some(saves) = &mut self.death_saves else {
            return;
        };
        match d20 {
            20 => self.health.take(-1),
            10.. => saves.successes += 1,
            _ => saves.failures = (saves.failures + 1 + u8::from(d20 == 1)).min(DECISIVE),
        }
    }

    /// Takes a condition off, and returns it if it was on.
    pub fn take_off(&mut self, name: &str) -> Option<Condition> {
        let is_named = |condition: &Condition| name_id(&condition.name) == name_id(name);
        let index = self.conditions.iter().position(is_named)?;
        Some(self.conditions.remove(index))
    }

    /// Counts the conditions down, and returns the names of those that end.
    pub(super) fn end_turn(&mut self) -> Vec<String> {
        for condition in &mut self.conditions {
            condition.turns_left = condition.turns_left.map(|turns| turns.saturating_sub(1));
        }
        self.conditions
            .extract_if(.., |condition| condition.turns_left == Some(0))
            .map(|condition| condition.name)
            .collect()
    }
}
