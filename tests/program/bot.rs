//! `serve`, over the gateway.

use std::time::Duration;

use serde_json::json;

use crate::support::database::Database;
use crate::support::discord::{TOKEN, wait_for};
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox, Seen};

const ANN: Person = Person::member(1);

fn range(discord: &Discord) -> Seen {
    discord.slash(ANN, "range", json!({ "expression": "3d6+2" }))
}

/// A plan whose request is too long for an id or a footer.
fn long_plan(discord: &Discord) -> Seen {
    let colours = [
        "orange", "magenta", "yellow", "lime", "pink", "gray", "cyan", "purple", "blue", "brown",
        "green", "red",
    ];
    let list: String = colours
        .map(|colour| format!("{colour}_stained_glass_pane 16, {colour}_concrete_powder 8, "))
        .concat();
    let plan = discord.slash(ANN, "craft", json!({ "item": list + "stick 4" }));
    assert!(plan.files.contains_key("request.txt"));
    plan
}

#[test]
fn answers_the_three_commands() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    assert_eq!(discord.world().identifies[0]["intents"], 0);

    let reply = range(&discord);
    assert_says(&reply.text(), "3d6+2: 5 to 20");
    assert_eq!(
        (
            reply.kind,
            reply.is_private(),
            &reply.message["allowed_mentions"]
        ),
        (4, false, &json!({ "parse": [] }))
    );
    let in_dm = Person {
        server: None,
        ..ANN
    };
    assert_says(
        &discord
            .slash(
                in_dm,
                "yacht",
                json!({ "dice": "4 4 4 4 6", "category": "10" }),
            )
            .text(),
        "16 points",
    );
    assert_says(
        &discord
            .slash(ANN, "craft", json!({ "item": "/craft book count:2" }))
            .text(),
        "6 Sugar Cane",
    );

    let mistake = discord.slash(ANN, "craft", json!({ "item": "**bok** <@2>" }));
    assert!(mistake.is_private() && !mistake.text().contains("**"));
    bot.await_log("oauth2/authorize?client_id=900");
    assert!(
        !bot.log().contains(TOKEN)
            && !bot.log().contains("interaction-token")
            && !bot.log().contains("bok")
    );
}

#[test]
fn suggestions_keep_what_was_typed() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let first = |typed: &str| {
        discord
            .suggestions(ANN, "craft", "item", typed)
            .into_iter()
            .next()
    };
    assert_eq!(
        first("book 2, 3 enchanting").unwrap(),
        "book 2, 3 Enchanting Table"
    );
    assert_eq!(first("2 stacks of gla").unwrap(), "2 stacks of Glass");
    assert_eq!(first("hoppr x5").unwrap(), "5 Hopper");
    assert_eq!(first(&("book 2, ".repeat(13) + "hop")), None);
    assert_eq!(
        discord.suggestions(ANN, "yacht", "category", "lar"),
        ["big_straight"]
    );
    assert_eq!(
        discord.suggestions(ANN, "yacht", "dice", "44446 four o"),
        ["4 4 4 4 6 four_of_a_kind"]
    );
}

#[test]
fn a_recipe_menu_works_after_a_restart_however_long_the_request() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    let short = discord.slash(ANN, "craft", json!({ "item": "stick 4" }));
    let medium = discord.slash(ANN, "craft", json!({ "item": "smooth stone slab 6, stone brick stairs 4, glass pane 16, polished deepslate wall 6, stick 4" }));
    assert_says(&medium.text(), "/craft smooth_stone_slab 6");
    let long = long_plan(&discord);
    drop(bot);

    let _bot = discord.serve(&sandbox);
    for plan in [short, medium, long] {
        let switched = discord.click(ANN, &plan, "Stick from Bamboo");
        assert_eq!(switched.kind, 7);
        assert_says(&switched.text(), "8 Bamboo");
        assert_eq!(
            discord.click(ANN, &switched, "Stick from Planks").text(),
            plan.text()
        );
    }
}

#[test]
fn retries_and_reconnects() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    discord.world().faults = vec![("/callback", 429), ("/callback", 500)];
    let _bot = discord.serve(&sandbox);
    assert_says(&range(&discord).text(), "5 to 20");
    assert!(discord.world().faults.is_empty());

    discord.disconnect(None);
    discord.await_session();
    assert_says(&range(&discord).text(), "5 to 20");
}

#[cfg(unix)]
#[test]
fn a_slow_reply_is_deferred_and_finished_even_after_sigterm() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let mut bot = discord.serve(&sandbox);
    let plan = long_plan(&discord);
    discord.world().download_delay = Duration::from_secs(2);
    let click = discord.deliver(&discord.click_on(ANN, &plan, "Stick from Bamboo"));
    wait_for("the download", || {
        (discord.world().downloads > 0).then_some(())
    });
    bot.terminate();

    let responses = discord.responses(click, 2);
    assert_eq!(responses[0].kind, 6);
    assert_says(&responses[1].text(), "8 Bamboo");
    assert_eq!(bot.exit_code(), Some(0));
}

#[test]
fn a_missing_or_rejected_token_ends_it_with_one_line() {
    let discord = Discord::start();
    for token in ["", "wrong"] {
        let mut sandbox = Sandbox::new();
        sandbox.variables.push(("DISCORD_TOKEN", token.into()));
        let mut bot = discord.launch(&sandbox, &["serve"]);
        assert_eq!(
            (bot.exit_code(), bot.log().lines().count()),
            (Some(2), 1),
            "{}",
            bot.log()
        );
        assert_says(&bot.log(), "DISCORD_TOKEN");
    }
    let sandbox = Sandbox::new();
    let mut bot = discord.serve(&sandbox);
    discord.disconnect(Some(4004));
    assert_eq!(bot.exit_code(), Some(2));
    assert_says(&bot.log(), "DISCORD_TOKEN");
}

#[test]
fn a_game_outlives_a_crash_and_mentions_a_player_who_is_away() {
    let (discord, database) = (Discord::start(), Database::sqlite());
    let bot = discord.serve(&database.sandbox);
    let lobby = discord.slash(ANN, "game start", json!({}));
    discord.click(Person::member(2), &lobby, "Join");
    let rolled = discord.click(ANN, &discord.click(ANN, &lobby, "Begin"), "Roll");
    drop(bot);
    database.execute("UPDATE documents SET body = json_set(body, '$.game.players[1].seen', 0)");

    let _bot = discord.serve(&database.sandbox);
    let responses = discord.responses(
        discord.deliver(&discord.click_on(ANN, &rolled, "Choice")),
        2,
    );
    assert_says(&responses[0].text(), "user2's turn");
    assert_says(
        &responses[1].text(),
        "<@2>, it is your turn in Yacht. https://discord.com/channels/1/7/5",
    );
    assert_eq!(
        responses[1].message["allowed_mentions"],
        json!({ "parse": [], "roles": [], "users": ["2"] })
    );
}
