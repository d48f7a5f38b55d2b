//! What a character spends and gets back.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// A long rest gives all that a short one does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rest {
    Short,
    Long,
}

/// It displays as it is typed: `2/3 long rest`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    pub left: i64,
    pub most: i64,
    /// The shortest rest that refills it.
    pub rest: Option<Rest>,
}

impl Counter {
    pub fn set(&mut self, left: i64) {
        self.left = left.min(self.most).max(0);
    }
}

impl Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest = match self.rest {
            Some(Rest::Short) => " short rest",
            Some(Rest::Long) => " long rest",
            None => "",
        };
        write!(f, "{}/{}{rest}", self.left, self.most)
    }
}
