//! Patterns of items' ids.

use serde::Deserialize;

/// An id in which one `*` may stand for anything.
#[derive(Debug, Default, Deserialize)]
pub struct IdPattern(pub String);

impl IdPattern {
    pub fn matches(&self, id: &str) -> bool {
        match self.0.split_once('*') {
            Some((start, end)) => id.starts_with(start) && id.ends_with(end),
            None => id == self.0,
        }
    }
}
