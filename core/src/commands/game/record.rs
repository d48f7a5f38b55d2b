//! What each player has achieved on a server, and the leaderboard.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::session::Session;
use crate::command::{Answer, Args, Command, Context, Document, Stop};
use crate::commands::yacht::{RULES, rules_in};
use crate::reply::{Family, Reply};
use crate::text::markdown::escape;
use crate::text::{counted, decimal, joined};
use crate::yacht::Rules;

const LEADERS: usize = 10;

pub const STATS: Command = Command {
    details: "It counts games finished on this server with the bot's dice. A win needs an opponent. Guests have no record.",
    options: &[RULES],
    examples: &["/game stats"],
    ..Command::new("game stats", "Your record, and this server's leaderboard", stats)
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    user: u64,
    name: String,
    by_rules: BTreeMap<String, Tally>,
}

#[derive(Serialize, Deserialize, Default, Clone)]
struct Tally {
    games: u64,
    wins: u64,
    best: u32,
    points: u64,
    /// To decisions.
    points_lost: f64,
    games_with_hints: u64,
}

impl Tally {
    fn average(&self, sum: f64) -> String {
        decimal(sum / self.games.max(1) as f64, 1)
    }
}

impl Document for Record {
    const KIND: &str = "record";

    fn people(&self) -> Vec<u64> {
        vec![self.user]
    }

    fn about(&self, _: u64) -> Value {
        json!({ "name": self.name, "by_rules": self.by_rules })
    }
}

/// Games outside any server share the place 0, which has no leaderboard.
fn place(context: &Context) -> u64 {
    context.caller.server.unwrap_or(0)
}

/// Adds a finished game to its players' records. Typed dice cannot be checked, so they count for nothing.
pub fn add(context: &mut Context, session: &Session) -> Result<(), Stop> {
    let rules = session.rules();
    let ranking = session.game.ranking(rules);
    for (rank, player) in &ranking {
        let Some(user) = player.user.filter(|_| !player.is_guest && !session.real_dice) else { continue };
        let path = format!("{}/{user}", place(context));
        let by_rules = context.load::<Record>(&path)?.map(|record| record.by_rules).unwrap_or_default();
        let mut record = Record { user, name: player.name.clone(), by_rules };
        let tally = record.by_rules.entry(rules.id.into()).or_default();
        tally.games += 1;
        tally.wins += u64::from(*rank == 1 && ranking.len() > 1);
        tally.best = tally.best.max(player.total(rules));
        tally.points += u64::from(player.total(rules));
        tally.points_lost += player.points_lost();
        tally.games_with_hints += u64::from(player.hints > 0);
        context.save(&path, &record)?;
    }
    Ok(())
}

fn stats(context: &mut Context, args: &Args) -> Answer {
    let (place, user) = (place(context), context.caller.user);
    let records: Vec<Record> = if place == 0 {
        context.load(&format!("{place}/{user}"))?.into_iter().collect()
    } else {
        context.list(&place.to_string())?
    };
    let own =
        records.iter().find(|record| record.user == user).map(|record| record.by_rules.clone()).unwrap_or_default();
    let asked = |rules: &&&Rules| !args.has("rules") || rules.id == rules_in(args).id;

    let mut reply = Reply::new(Family::Yacht, format!("{}'s record", escape(&context.caller.name)));
    let mut leaderboards = BTreeMap::new();
    for rules in Rules::ALL.iter().filter(asked) {
        if let Some(tally) = own.get(rules.id) {
            let (average, lost) = (tally.average(tally.points as f64), tally.average(tally.points_lost));
            reply.line(format!(
                "**{}**: best {}, average {average}. {}, {} won, {lost} points a game lost to decisions.",
                rules.name,
                tally.best,
                counted(tally.games, "game"),
                tally.wins
            ));
        }
        let mut leaders: Vec<(&Record, &Tally)> = records
            .iter()
            .filter_map(|record| Some((record, record.by_rules.get(rules.id).filter(|_| place != 0)?)))
            .collect();
        leaders.sort_by_key(|(record, tally)| (std::cmp::Reverse(tally.best), tally.games, record.user));
        leaders.truncate(if args.has("rules") { LEADERS } else { LEADERS / 2 });
        let line = |(record, tally): &(&Record, &Tally)| {
            format!(
                "**{}** {}: average {} in {}",
                tally.best,
                escape(&record.name),
                tally.average(tally.points as f64),
                counted(tally.games, "game")
            )
        };
        reply.field(format!("Best at {}", rules.name), joined(leaders.iter().map(line), "\n"));
        let entry = |(record, tally): &(&Record, &Tally)| json!({ "user": record.user.to_string(), "name": record.name, "best": tally.best, "games": tally.games });
        leaderboards.insert(rules.id, leaders.iter().map(entry).collect::<Vec<_>>());
    }
    if reply.description.is_empty() {
        reply.line("No finished games yet. Try `/game start`.");
    }
    Ok(reply.with_result(json!({ "record": own, "leaderboards": leaderboards })))
}
