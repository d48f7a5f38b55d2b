//! A channel's scores as they are stored.

use serde::Serialize;
use tablewright_table::scores::{Counter, ScoreSheet, Who};

use crate::framework::{ANONYMOUS, Document};

impl Document for ScoreSheet {
    const KIND: &str = "scores";

    fn people(&self) -> Vec<u64> {
        let counters = self.history.steps.iter().flatten().chain(&self.counters);
        counters.filter_map(|counter| counter.who.user).collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        let counters = self.history.steps.iter().flatten().chain(&self.counters);
        counters
            .filter(|counter| counter.who.user == Some(user))
            .collect::<Vec<&Counter>>()
    }

    fn without(mut self, user: u64) -> Option<Self> {
        let mut names = (1..).map(|number| Who::named(format!("{ANONYMOUS} {number}")));
        let unused = names.find(|who| self.find(who).is_none())?;
        for counter in self
            .history
            .steps
            .iter_mut()
            .flatten()
            .chain(&mut self.counters)
        {
            if counter.who.user == Some(user) {
                counter.who = unused.clone();
            }
        }
        Some(self)
    }
}
