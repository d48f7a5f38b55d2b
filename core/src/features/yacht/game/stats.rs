//! `/game stats`: the caller's record, and the server's leaderboards.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::Rules;
use tablewright_yacht::hosted::Tally;

use super::record::{Guests, Record};
use crate::features::yacht::common::{RULES, rules_name};
use crate::framework::{Answer, Args, CommandSpec, Context, Response};
use crate::reply::{Family, Reply};

pub(super) const STATS: CommandSpec = CommandSpec::new("game stats", run)
    .options(&[RULES.spec])
    .examples(&["/game stats"]);

const LEADERS_OF_ONE_GAME: usize = 10;
const LEADERS_OF_EACH_GAME: usize = 5;

/// Both maps are by the id of the rules.
#[derive(Serialize)]
struct StatsResult {
    record: BTreeMap<String, Tally>,
    leaderboards: BTreeMap<&'static str, Vec<Leader>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    guests: Guests,
}

#[derive(Serialize)]
struct Leader {
    user: String,
    name: String,
    best: u32,
    games: u64,
    #[serde(skip)]
    points: u64,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let caller = context.caller;
    let folder = Record::folder(caller.server);
    let mut on_server = Vec::new();
    if caller.server.is_some() {
        context
            .store
            .scan(&folder, |record| on_server.push(record))?;
    }
    let own = context.store.load(&folder.join(caller.user))?;
    let (games, most) = match args.get(RULES) {
        Some(rules) => (vec![rules], LEADERS_OF_ONE_GAME),
        None => (Rules::ALL.to_vec(), LEADERS_OF_EACH_GAME),
    };
    let (record, guests) = own
        .map(|record| (record.by_rules, record.guests))
        .unwrap_or_default();
    let result = StatsResult {
        record,
        guests,
        leaderboards: games
            .iter()
            .map(|rules| (rules.id, leaders(&on_server, rules, most)))
            .collect(),
    };
    let reply = view(context.language, &caller.name, &games, &result);
    Ok(Response::Message(reply.with_result(result)))
}

fn leaders(records: &[Record], rules: &Rules, most: usize) -> Vec<Leader> {
    let mut ranked: Vec<_> = records
        .iter()
        .filter_map(|record| Some((record, record.by_rules.get(rules.id)?)))
        .collect();
    ranked.sort_by_key(|(record, tally)| (tally.rank(), record.user));
    let leader = |(record, tally): (&Record, &Tally)| Leader {
        user: record.user.to_string(),
        name: record.name.clone(),
        best: tally.best,
        games: tally.games,
        points: tally.points,
    };
    ranked.into_iter().take(most).map(leader).collect()
}

fn view(language: Language, name: &str, games: &[&Rules], result: &StatsResult) -> Reply {
    let average = |sum: f64, games: u64| Text::decimal(sum / games.max(1) as f64, 1);
    let mut reply = Reply::new(language, Family::Yacht, msg!("stats-title", name = name));
    for rules in games {
        if let Some(tally) = result.record.get(rules.id) {
            reply.line(msg!(
                "stats-record",
                rules = rules_name(rules),
                best = tally.best,
                average = average(tally.points as f64, tally.games),
                games = tally.games,
                wins = tally.wins,
                lost = average(tally.points_lost, tally.games)
            ));
        }
        let lines = result
            .leaderboards
            .get(rules.id)
            .into_iter()
            .flatten()
            .map(|leader| {
                msg!(
                    "stats-leader",
                    best = leader.best,
                    name = &leader.name,
                    average = average(leader.points as f64, leader.games),
                    games = leader.games
                )
            });
        reply.field(
            msg!("stats-leaders", rules = rules_name(rules)),
            Text::lines(lines),
        );
        let guests = result
            .guests
            .iter()
            .filter_map(|(name, by_rules)| Some((name, by_rules.get(rules.id)?)))
            .sorted_by_key(|(_, tally)| tally.rank())
            .take(LEADERS_OF_ONE_GAME);
        let lines = guests.map(|(name, tally)| {
            msg!(
                "stats-leader",
                best = tally.best,
                name = name,
                average = average(tally.points as f64, tally.games),
                games = tally.games
            )
        });
        reply.field(
            msg!("stats-guests", rules = rules_name(rules)),
            Text::lines(lines),
        );
    }
    if reply.description.is_empty() {
        reply.line(msg!("stats-none"));
    }
    reply
}
