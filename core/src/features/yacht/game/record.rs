//! What each player has achieved on a server, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_text::name_id;
use tablewright_yacht::hosted::{Session, Tally};

use crate::framework::{Bound, CommandError, Context, Document, Key};

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub user: u64,
    pub name: String,
    /// A tally for each id of rules that they have played.
    pub by_rules: BTreeMap<String, Tally>,
    /// The same for each of their guests, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub guests: Guests,
}

pub(super) type Guests = BTreeMap<String, BTreeMap<String, Tally>>;

const MOST_GUESTS: usize = 100;

#[derive(Serialize)]
struct PersonalData<'a> {
    name: &'a str,
    by_rules: &'a BTreeMap<String, Tally>,
    guests: &'a Guests,
}

impl Document for Record {
    const KIND: &str = "record";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        vec![self.user]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        PersonalData {
            name: &self.name,
            by_rules: &self.by_rules,
            guests: &self.guests,
        }
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl Record {
    /// Games outside any server share one folder, which has no leaderboard.
    pub(super) fn folder(server: Option<u64>) -> Key<Self> {
        Key::root().join(server.unwrap_or(0))
    }
}

/// Adds a finished game to its players' records.
pub(super) fn add_game(context: &mut Context, session: &Session) -> Result<(), CommandError> {
    for (user, player, tally) in session.tallies() {
        let key = Record::folder(context.caller.server).join(user);
        let mut record = context.store.load(&key)?.unwrap_or(Record {
            user,
            name: String::new(),
            by_rules: BTreeMap::new(),
            guests: Guests::new(),
        });
        let known = record
            .guests
            .keys()
            .find(|name| name_id(name) == name_id(&player.name))
            .cloned();
        let by_rules = match known {
            _ if !player.is_guest => {
                record.name.clone_from(&player.name);
                &mut record.by_rules
            }
            None if record.guests.len() >= MOST_GUESTS => continue,
            known => record
                .guests
                .entry(known.unwrap_or(player.name.clone()))
                .or_default(),
        };
        by_rules
            .entry(session.rules.id.into())
            .or_default()
            .add(&tally);
        context.store.save(&key, &record)?;
    }
    Ok(())
}
