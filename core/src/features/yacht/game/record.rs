//! What each player has achieved on a server, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::framework::{CommandError, Context, Document, Key};
use crate::yacht::hosted::Session;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub user: u64,
    pub name: String,
    /// A tally for each id of rules that they have played.
    pub by_rules: BTreeMap<String, Tally>,
}

/// Sums over someone's games. Its fields are also those of the JSON result of `/game stats`.
#[derive(Serialize, Deserialize, Default, Clone)]
pub(super) struct Tally {
    pub games: u64,
    pub wins: u64,
    pub best: u32,
    pub points: u64,
    /// The points lost to decisions.
    pub points_lost: f64,
    pub games_with_hints: u64,
}

#[derive(Serialize)]
struct PersonalData<'a> {
    name: &'a str,
    by_rules: &'a BTreeMap<String, Tally>,
}

impl Document for Record {
    const KIND: &str = "record";

    fn people(&self) -> Vec<u64> {
        vec![self.user]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        PersonalData {
            name: &self.name,
            by_rules: &self.by_rules,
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

/// Adds a finished game to its players' records. Typed dice cannot be checked, so they count for
/// nothing.
pub(super) fn add_game(context: &mut Context, session: &Session) -> Result<(), CommandError> {
    if session.real_dice {
        return Ok(());
    }
    let ranking = session.game.ranking(session.rules);
    for &(place, player) in ranking.iter().filter(|(_, player)| !player.is_guest) {
        let Some(user) = player.user else { continue };
        let key = Record::folder(context.caller.server).join(user);
        let mut by_rules = context
            .store
            .load(&key)?
            .map(|record| record.by_rules)
            .unwrap_or_default();
        let total = player.total(session.rules);
        let tally = by_rules.entry(session.rules.id.into()).or_default();
        tally.games += 1;
        tally.wins += u64::from(place == 1 && ranking.len() > 1);
        tally.best = tally.best.max(total);
        tally.points += u64::from(total);
        tally.points_lost += player.points_lost();
        tally.games_with_hints += u64::from(player.hints > 0);
        context.store.save(
            &key,
            &Record {
                user,
                name: player.name.clone(),
                by_rules,
            },
        )?;
    }
    Ok(())
}
