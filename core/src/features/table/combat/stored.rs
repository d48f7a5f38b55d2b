//! A channel's fight as it is stored. One that has ended stays, so that its end can be undone.

use serde::Serialize;
use tablewright_table::fight::{Fight, Fighter};
use tablewright_table::profile::Profile;

use crate::framework::Document;

#[derive(Serialize)]
struct PersonalData<'a> {
    name: Option<&'a str>,
    run_by_you: bool,
    your_character: Option<&'a Fighter>,
    its_saves_and_actions: Option<&'a Profile>,
}

impl Document for Fight {
    const KIND: &str = "fight";

    fn people(&self) -> Vec<u64> {
        self.users()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        let own = self.encounter.entry_of(user);
        PersonalData {
            name: self.name.as_deref(),
            run_by_you: self.game_master == Some(user),
            your_character: own.map(|index| &self.encounter.fighters[index]),
            its_saves_and_actions: own
                .map(|index| self.profile_of(&self.encounter.fighters[index])),
        }
    }

    fn without(mut self, user: u64) -> Option<Self> {
        self.forget(user);
        (!self.users().is_empty()).then_some(self)
    }
}
