//! Losing the gateway, and getting it back.

use serde_json::json;

use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

fn assert_answers(discord: &Discord) {
    let reply = discord.slash(Person::member(1), "range", json!({ "expression": "3d6+2" }));
    assert_says(&reply.text(), "5 to 20");
}

/// No heartbeat and no timer of the bot's could end the outage while the test lasts.
fn recovers_from(code: Option<u16>, refused_connections: usize) -> String {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().heartbeat = Some(600_000);
    let bot = discord.serve(&sandbox);
    bot.await_health("gateway", "up");
    discord.world().refused_connections = refused_connections;
    discord.disconnect(code);
    bot.await_health("gateway", "down");
    discord.await_session();
    bot.await_health("gateway", "up");
    assert_answers(&discord);
    bot.log()
}

#[test]
fn close_4003_is_reported_logged_and_survived() {
    assert_says(&recovers_from(Some(4003), 0), "restarting the gateway");
}

#[test]
fn close_4011_is_reported_logged_and_survived() {
    assert_says(&recovers_from(Some(4011), 0), "restarting the gateway");
}

#[test]
fn a_dropped_connection_is_resumed_even_if_the_first_try_is_refused() {
    let log = recovers_from(None, 1);
    assert_says(&log, "resumed");
    assert!(!log.contains("restarting"), "{log}");
}

#[test]
fn a_connection_whose_heartbeats_go_unanswered_is_resumed() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().heartbeat = Some(300);
    let bot = discord.serve(&sandbox);
    discord.world().ignores_heartbeats = true;
    bot.await_log("a heartbeat was not answered");
    discord.world().ignores_heartbeats = false;
    bot.await_log("resumed");
    assert_eq!(discord.world().identifies.len(), 1);
}

#[test]
fn each_shard_identifies_once_and_health_waits_for_them_all() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().more_shards = 1;
    let bot = discord.launch(&sandbox, &["serve", "--status", "127.0.0.1:0"]);
    bot.await_health("gateway", "up");
    let mut shards: Vec<_> = discord
        .world()
        .identifies
        .iter()
        .map(|identify| identify["shard"].to_string())
        .collect();
    shards.sort();
    assert_eq!(shards, ["[0,2]", "[1,2]"]);
}

#[test]
fn a_gateway_that_stays_dead_is_reported_and_restarted_within_the_identify_limit() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("tablewright.toml", "gateway.restart_after_seconds = 2");
    let bot = discord.launch(&sandbox, &["serve", "--status", "127.0.0.1:0"]);
    bot.await_health("gateway", "up");

    discord.world().gateway_is_down = true;
    discord.world().identifies_used = 999;
    discord.disconnect(None);
    bot.await_health("gateway", "down");
    bot.await_log("daily limit");
    discord.world().gateway_is_down = false;
    bot.await_health("gateway", "up");
    assert_answers(&discord);
}

#[test]
fn the_operator_is_told_what_keeps_interactions_away() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().refused_connections = 1_000;
    discord.world().application["interactions_endpoint_url"] =
        json!("https://bot.invalid/interactions");
    let bot = discord.launch(&sandbox, &["serve"]);
    let mut doctor = discord.launch(&sandbox, &["doctor"]);
    assert_eq!(doctor.exit_code(), Some(2));
    for program in [bot, doctor] {
        for words in ["endpoint URL is saved", "gateway cannot be reached", "503"] {
            program.await_log(words);
        }
    }
}

#[test]
fn a_command_that_is_replayed_too_late_to_answer_changes_nothing() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    let options = json!([{ "type": 3, "name": "name", "value": "late" }, { "type": 3, "name": "expression", "value": "1d4" }]);
    let save = json!({ "id": "1", "type": 1, "name": "macro", "options": [{ "type": 1, "name": "save", "options": options }] });
    // An id this small is from 2015.
    discord
        .world()
        .missed
        .push(Person::member(1).interaction(77, 2, save));
    discord.disconnect(None);
    bot.await_log("resumed");
    assert_answers(&discord);
    assert!(!bot.log().contains("macro save"), "{}", bot.log());
}

#[test]
fn a_close_code_that_would_come_again_ends_the_bot() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let mut bot = discord.serve(&sandbox);
    discord.disconnect(Some(4012));
    assert_eq!(bot.exit_code(), Some(2));
    bot.await_log("Upgrade it");
}
