//! What an entry did, found by comparing the project before and after it. Undoing any kind of entry
//! is then the same thing. It is stored in this form, so its fields keep their names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ProjectError;
use super::counts::{decrease, increase};
use super::state::{Member, Project};
use crate::item::Counts;
use crate::request::Preferences;

/// How far each count went up or down.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Delta(BTreeMap<String, i64>);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub stock: Delta,
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub targets: Delta,
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub unknown: Delta,
    // These four are of the entry's own member.
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub claims: Delta,
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub toward_claims: Delta,
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub delivered: Delta,
    #[serde(skip_serializing_if = "Delta::is_empty")]
    pub made: Delta,
    // These are the value before, and the value after.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<(String, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preferences: Option<(Preferences, Preferences)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_closed: Option<(bool, bool)>,
}

impl Delta {
    pub fn between(before: &Counts, after: &Counts) -> Self {
        let count = |counts: &Counts, id: &String| counts.get(id).copied().unwrap_or(0);
        let ids = before
            .keys()
            .chain(after.keys())
            .filter(|id| count(before, id) != count(after, id));
        let difference = |id| {
            count(after, id)
                .checked_signed_diff(count(before, id))
                .unwrap_or(i64::MAX)
        };
        Self(ids.map(|id| (id.clone(), difference(id))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, id: &str) -> i64 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn gained(&self) -> Counts {
        self.with_sign(1)
    }

    pub fn lost(&self) -> Counts {
        self.with_sign(-1)
    }

    /// Gives what it did to one item over to another change.
    pub(super) fn hand_over(&mut self, id: &str, other: &mut Self) {
        if let Some(by) = self.0.remove(id) {
            other.0.insert(id.into(), other.of(id).saturating_add(by));
        }
    }

    fn with_sign(&self, sign: i64) -> Counts {
        let changes = self.0.iter().filter(|(_, by)| by.signum() == sign);
        changes
            .map(|(id, by)| (id.clone(), by.unsigned_abs()))
            .collect()
    }

    /// Returns what it had added that is no longer there to take away.
    fn reverse(&self, counts: &mut Counts) -> Counts {
        increase(counts, &self.lost());
        let mut gone = self.gained();
        let taken = decrease(counts, &gone);
        decrease(&mut gone, &taken);
        gone
    }
}

fn changed<T: PartialEq + Clone>(before: &T, after: &T) -> Option<(T, T)> {
    (before != after).then(|| (before.clone(), after.clone()))
}

fn restore<T: PartialEq + Clone>(
    value: &mut T,
    change: Option<&(T, T)>,
) -> Result<(), ProjectError> {
    match change {
        Some((before, after)) if value == after => value.clone_from(before),
        Some(_) => return Err(ProjectError::ChangedSince),
        None => {}
    }
    Ok(())
}

impl Change {
    /// Each project comes with the entry's member.
    pub(super) fn between(
        (before, was): (&Project, &Member),
        (after, is): (&Project, &Member),
    ) -> Self {
        Self {
            stock: Delta::between(&before.stock, &after.stock),
            targets: Delta::between(&before.targets, &after.targets),
            unknown: Delta::between(&before.unknown, &after.unknown),
            claims: Delta::between(&was.claims, &is.claims),
            toward_claims: Delta::between(&was.toward_claims, &is.toward_claims),
            delivered: Delta::between(&was.delivered, &is.delivered),
            made: Delta::between(&was.made, &is.made),
            name: changed(&before.name, &after.name),
            preferences: changed(&before.preferences, &after.preferences),
            is_closed: changed(&before.is_closed, &after.is_closed),
        }
    }

    /// Takes it back, unless later entries have built on it. After an error, discard the project.
    pub(super) fn reverse(
        &self,
        project: &mut Project,
        user: Option<u64>,
    ) -> Result<(), ProjectError> {
        let used = self.stock.reverse(&mut project.stock);
        if !used.is_empty() {
            return Err(ProjectError::UsedSince(used));
        }
        if !self.targets.reverse(&mut project.targets).is_empty() {
            return Err(ProjectError::ChangedSince);
        }
        self.unknown.reverse(&mut project.unknown);
        restore(&mut project.name, self.name.as_ref())?;
        restore(&mut project.preferences, self.preferences.as_ref())?;
        restore(&mut project.is_closed, self.is_closed.as_ref())?;
        let Some(member) = user.and_then(|user| project.members.get_mut(&user)) else {
            self.delivered.reverse(&mut project.anonymous);
            return Ok(());
        };
        self.claims.reverse(&mut member.claims);
        self.toward_claims.reverse(&mut member.toward_claims);
        self.delivered.reverse(&mut member.delivered);
        self.made.reverse(&mut member.made);
        if member.claims.is_empty() {
            member.toward_claims.clear();
        }
        Ok(())
    }
}
