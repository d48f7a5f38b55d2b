//! One entry in the order of a fight.

use serde::{Deserialize, Serialize};
use tablewright_text::name_id;

pub const MOST_CONDITIONS: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub name: String,
    /// Whose character it is. The game master's creatures have no player.
    pub player: Option<u64>,
    pub initiative: i64,
    /// The decimals of its initiative, in millionths.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub tiebreak: u32,
    pub health: Health,
    pub armour: Option<i64>,
    pub is_hidden: bool,
    pub conditions: Vec<Condition>,
}

/// Without a maximum, damage is only added up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub most: Option<i64>,
    pub damage: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    /// How many more of the fighter's turns it lasts.
    pub turns_left: Option<u32>,
}

impl Health {
    pub fn current(self) -> Option<i64> {
        self.most.map(|most| most - self.damage)
    }

    /// Takes damage, or heals for an amount below 0.
    pub fn take(&mut self, amount: i64) {
        self.damage = self
            .damage
            .saturating_add(amount)
            .min(self.most.unwrap_or(i64::MAX))
            .max(0);
    }

    /// Sets the hit points. Unless a maximum is given, it rises to them and never falls.
    pub fn set(&mut self, current: i64, most: Option<i64>) {
        let most = most.or(self.most).unwrap_or(0).max(current);
        *self = Self {
            most: Some(most),
            damage: most - current,
        };
    }

    pub fn is_down(self) -> bool {
        self.current() == Some(0)
    }

    /// Whether half or more is gone.
    pub fn is_badly_hurt(self) -> bool {
        self.current().is_some_and(|current| self.damage >= current)
    }
}

impl Condition {
    /// Whether it is the same condition, perhaps at another level: `exhaustion 2`.
    pub fn replaces(&self, other: &Self) -> bool {
        let kind = |name: &str| name_id(name.trim_end_matches(|c: char| c.is_ascii_digit()));
        name_id(&self.name) == name_id(&other.name)
            || (!kind(&self.name).is_empty() && kind(&self.name) == kind(&other.name))
    }
}

impl Fighter {
    /// What the order goes by.
    pub fn rank(&self) -> (i64, u32) {
        (self.initiative, self.tiebreak)
    }

    /// A player at 0 keeps their turn, because many games have them roll to survive.
    pub fn takes_turns(&self) -> bool {
        self.player.is_some() || !self.health.is_down()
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

fn is_zero<N: Default + PartialEq>(number: &N) -> bool {
    *number == N::default()
}
