//! A channel's scores as they are stored.

use serde::Serialize;
use tablewright_table::scores::{Counter, ScoreSheet, Who};

use crate::framework::{ANONYMOUS, CommandError, Context, DAY, Document, Key};

impl Document for ScoreSheet {
    const KIND: &str = "scores";
    const LIFETIME: Option<i64> = Some(90 * DAY);

    fn people(&self) -> Vec<u64> {
        let counters = self.history.iter().flatten().chain(&self.counters);
        counters.filter_map(|counter| counter.who.user).collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        let counters = self.history.iter().flatten().chain(&self.counters);
        counters
            .filter(|counter| counter.who.user == Some(user))
            .collect::<Vec<&Counter>>()
    }

    fn without(mut self, user: u64) -> Option<Self> {
        let mut names = (1..).map(|number| Who::named(format!("{ANONYMOUS} {number}")));
        let unused = names.find(|who| self.find(who).is_none())?;
        for counter in self.history.iter_mut().flatten().chain(&mut self.counters) {
            if counter.who.user == Some(user) {
                counter.who = unused.clone();
            }
        }
        Some(self)
    }
}

pub(super) fn load(context: &mut Context) -> Result<ScoreSheet, CommandError> {
    let mut sheet: ScoreSheet = context
        .store
        .load(&Key::root().join(context.caller.channel))?
        .unwrap_or_default();
    // An empty sheet is a new board.
    if sheet.counters.is_empty() {
        sheet.language = context.language;
    }
    context.language = sheet.language;
    Ok(sheet)
}

pub(super) fn save(context: &mut Context, sheet: &ScoreSheet) -> Result<(), CommandError> {
    context
        .store
        .save(&Key::root().join(context.caller.channel), sheet)
}
