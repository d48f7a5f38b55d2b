//! Hit points.

use serde::{Deserialize, Serialize};

/// Without a maximum, damage is only added up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub most: Option<i64>,
    pub damage: i64,
    /// These are lost first, and never healed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub temporary: i64,
}

impl Health {
    pub fn current(self) -> Option<i64> {
        self.most.map(|most| most - self.damage)
    }

    /// Takes damage, or heals for an amount below 0.
    pub fn take(&mut self, amount: i64) {
        let absorbed = amount.clamp(0, self.temporary.max(0));
        self.temporary -= absorbed;
        let amount = amount - absorbed;

        self.damage = self
            .damage
            .saturating_add(amount)
            .min(self.most.unwrap_or(i64::MAX))
            .max(0);
    }

    /// Temporary hit points do not add up. The larger number stands.
    pub fn shield(&mut self, amount: i64) {
        self.temporary = self.temporary.max(amount);
    }

    /// Makes the change that took `old` to `new`. A snapshot for undoing follows what happened elsewhere so.
    pub fn follow(&mut self, old: Self, new: Self) {
        if old.most != new.most {
            self.most = new.most;
        }
        self.damage = self
            .damage
            .saturating_add(new.damage - old.damage)
            .min(self.most.unwrap_or(i64::MAX))
            .max(0);
        self.temporary = self
            .temporary
            .saturating_add(new.temporary - old.temporary)
            .max(0);
    }

    /// Sets the hit points. Unless a maximum is given, it rises to them and never falls.
    pub fn set(&mut self, current: i64, most: Option<i64>) {
        let most = most.or(self.most).unwrap_or(0).max(current);
        *self = Self {
            most: Some(most),
            damage: most - current,
            ..*self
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

pub(crate) fn is_zero<N: Default + PartialEq>(number: &N) -> bool {
    *number == N::default()
}
