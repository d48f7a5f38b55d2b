//! Snapshots from before the latest changes, for undoing them.

use serde::{Deserialize, Serialize};

/// It keeps the `MOST` latest. Documents flatten it into their own fields.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct History<S, const MOST: usize> {
    #[serde(rename = "history")]
    pub steps: Vec<S>,
    /// Counts changes. Undo carries it, so that a double click takes back only one.
    pub changes: i64,
}

impl<S, const MOST: usize> Default for History<S, MOST> {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            changes: 0,
        }
    }
}

impl<S, const MOST: usize> History<S, MOST> {
    /// Call it before each change.
    pub fn record(&mut self, snapshot: S) {
        if self.steps.len() >= MOST {
            self.steps.remove(0);
        }
        self.steps.push(snapshot);
        self.changes += 1;
    }

    /// The snapshot to go back to.
    pub fn undo(&mut self) -> Option<S> {
        let snapshot = self.steps.pop()?;
        self.changes += 1;
        Some(snapshot)
    }

    /// Counts a change that cannot be undone, and so ends the undoing of those before it.
    pub fn clear(&mut self) {
        self.steps.clear();
        self.changes += 1;
    }

    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }
}
