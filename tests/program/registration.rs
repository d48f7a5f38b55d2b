//! Registering the commands.

use serde_json::{Value, json};

use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

fn registered(discord: &Discord, name: &str) -> Value {
    let commands = discord.world().commands.as_array().unwrap().clone();
    commands
        .into_iter()
        .find(|command| command["name"] == name)
        .unwrap()
}

#[test]
fn commands_are_sent_only_when_they_differ_and_offered_where_they_work() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.serve(&sandbox).await_log("are registered");
    assert_eq!(
        registered(&discord, "roll")["integration_types"],
        json!([0, 1])
    );
    let contexts =
        ["roll", "project", "pack"].map(|name| registered(&discord, name)["contexts"].take());
    assert_eq!(contexts, [json!([0, 1, 2]), json!([0]), json!([0])]);
    let agent = discord.world().user_agent.clone();
    assert!(
        agent.starts_with("DiscordBot (https://") && agent.contains("tablewright/"),
        "{agent}"
    );

    discord.world().commands[0]["id"] = json!("17");
    discord.serve(&sandbox).await_log("up to date");
    assert_eq!(discord.world().registrations, 1);

    discord.world().application = json!({ "integration_types_config": { "0": {} } });
    let bot = discord.serve(&sandbox);
    bot.await_log("are registered");
    assert_says(&bot.log(), "User Install");
    assert_eq!(
        registered(&discord, "roll")["integration_types"],
        json!([0])
    );
}

#[test]
fn a_failure_is_logged_in_discords_words_and_tried_again_while_the_bot_serves() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().faults = vec![("/commands", 400)];
    let bot = discord.serve(&sandbox);
    bot.await_log("BAD_FIELD");
    let reply = discord.slash(Person::member(1), "range", json!({ "expression": "2d6" }));
    assert_says(&reply.text(), "2 to 12");
    bot.await_log("are registered");
    assert!(!bot.log().contains("User Install"));
}

#[test]
fn a_refused_localisation_leaves_the_commands_in_english() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().refuses_localisations = true;
    let bot = discord.serve(&sandbox);
    bot.await_log("are registered");
    assert_says(&bot.log(), "English only");
    assert_eq!(
        registered(&discord, "roll")["options"][0]["name"],
        "expression"
    );
}
