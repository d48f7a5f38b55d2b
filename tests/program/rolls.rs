//! Macros, secret rolls, group rolls and privacy.

use serde_json::json;

use crate::support::database::{Database, on_both_databases};
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

on_both_databases!(
    a_blind_roll_is_for_the_gm_alone_until_it_expires,
    privacy_shows_and_then_removes_everything
);

const ANN: Person = Person::member(1);
const BOB: Person = Person::member(2);

#[test]
fn a_personal_macro_wins_over_the_servers_and_stays_personal() {
    let sandbox = Sandbox::new();
    sandbox.result("/macro save bless 1d1 server:true\n/macro save smite 7d1+bless server:true");
    assert_says(
        &sandbox.refusal_for(2, "/macro save bless 2 server:true"),
        "Manage Server",
    );
    assert_eq!(
        sandbox.result_for(2, "/macro save Bless 30\n/roll smite+4")["totals"],
        json!([41])
    );
    assert_eq!(sandbox.result("/odds smite versus:bless*8")["tie"], 1.0);
    assert_eq!(
        sandbox.result_for(2, "/macro delete bless\n/range smite")["max"],
        8
    );
}

#[test]
fn macros_that_could_not_work_are_not_saved() {
    let sandbox = Sandbox::new();
    sandbox
        .write("tablewright.toml", "limits.macros = 2")
        .result("/macro save a 1d4\n/macro save b a+1");
    let long = format!("/macro save a {}", "1d4+".repeat(251));
    for (line, words) in [
        ("/macro save d20 1", "name"),
        ("/macro save a b", "circle"),
        ("/macro save a 2d0", "side"),
        ("/macro save c 1", "room for 2"),
        (&long, "1,000"),
    ] {
        assert_says(&sandbox.refusal(line), words);
    }
    assert_eq!(
        sandbox.result("/macro list")["macros"],
        json!({ "a": "1d4", "b": "a+1" })
    );
}

#[test]
fn a_long_list_is_paged_and_buttons_outlive_their_macros() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.result(
        &(100..150)
            .map(|n| format!("/macro save m{n} {n}d1\n"))
            .collect::<String>(),
    );
    let _bot = discord.serve(&sandbox);
    assert_eq!(
        discord.suggestions(ANN, "roll", "expression", "1d20+m149"),
        ["1d20+m149"]
    );
    let second_page = discord.click(ANN, &discord.slash(ANN, "macro list", json!({})), "Next");
    let roll = discord.click(ANN, &second_page, "m125");
    assert!(!roll.is_private());
    assert_says(&discord.click(BOB, &roll, "Roll again").text(), "= 125");
}

#[test]
fn a_secret_roll_reveals_the_same_dice() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let ambiguous = discord.slash(
        ANN,
        "roll",
        json!({ "expression": "1d1000000r1 secret:yes" }),
    );
    let secret = discord.click(ANN, &ambiguous, "Reroll once");
    let revealed = discord.click(ANN, &secret, "Reveal");
    assert!(secret.is_private() && !revealed.is_private());
    assert_eq!(
        revealed.message["embeds"][0]["title"],
        secret.message["embeds"][0]["title"]
    );
    assert!(
        discord
            .slash(ANN, "roll", json!({ "expression": "1d20 gm:<@2>" }))
            .is_private()
    );
}

fn a_blind_roll_is_for_the_gm_alone_until_it_expires(database: &Database) {
    let discord = Discord::start();
    let _bot = discord.serve(&database.sandbox);
    let notice = discord.slash(
        ANN,
        "roll",
        json!({ "expression": "700d1+77", "gm": { "type": 6, "value": "2" } }),
    );
    assert!(
        !notice.is_private()
            && notice.files.is_empty()
            && !notice.message.to_string().contains("777")
    );
    for label in ["Peek", "Reveal"] {
        assert_says(
            &discord.click(ANN, &notice, label).text(),
            "Only the person",
        );
        let shown = discord.click(BOB, &notice, label);
        assert_says(&shown.text(), "777");
        assert_eq!(shown.is_private(), label == "Peek");
    }
    assert!(
        !database.sandbox.result("/privacy show")["records"][0]["data"]
            .to_string()
            .contains("777")
    );
    database.execute("UPDATE documents SET expires_at = expires_at - 7 * 86400");
    assert_says(&discord.click(BOB, &notice, "Peek").text(), "expired");
}

#[test]
fn a_check_takes_modifiers_and_macros_once_each() {
    let sandbox = Sandbox::new();
    sandbox.result("/macro save dex +3\n/macro save whole 5d1+1");
    let modifiers = [
        ("", 2),
        ("3", 5),
        ("−1", 1),
        ("+1d1", 3),
        ("dex", 5),
        ("dex+1", 6),
        ("whole", 6),
    ];
    for (modifier, total) in modifiers {
        let roll =
            sandbox.result(&format!("/check Save dice:2d1 target:5\n1\n{modifier}\n"))["rolls"][0]
                .take();
        assert_eq!(
            (&roll["total"], &roll["success"]),
            (&json!(total), &json!(total >= 5)),
            "{modifier}"
        );
    }
    assert_says(&sandbox.text(&[], "/check Save\n1\nadv +2"), "2d20kh1");
    assert_eq!(sandbox.result("/check Perception DC 15")["target"], 15);
    assert_says(&sandbox.refusal("/check Stealth 1d20+5"), "dice:1d20+5");
    assert_says(
        &sandbox.refusal("/check Save\n1\n+1\n1\n+9"),
        "one roll each",
    );
}

#[test]
fn only_the_asker_steps_through_initiative_and_a_double_click_counts_once() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let asked = discord.slash(
        ANN,
        "check",
        json!({ "title": "Initiative", "dice": "1d1" }),
    );
    assert!(discord.click(BOB, &asked, "Add").is_private());
    let board = discord.answer(ANN, &asked, "Add", "Ogre +1\nGoblin +5");
    assert!(discord.click(BOB, &board, "Next").is_private());
    discord.click(ANN, &board, "Next");
    let board = discord.click(ANN, &board, "Next");
    assert_says(&board.text(), "round 1, Goblin");
    let board = discord.answer(BOB, &board, "Roll", "9");
    assert_says(&board.text(), "round 1, Goblin");
    assert_says(
        &discord
            .click(ANN, &discord.click(ANN, &board, "Next"), "Next")
            .text(),
        "round 2, user2",
    );
}

fn privacy_shows_and_then_removes_everything(database: &Database) {
    let (discord, leaver) = (Discord::start(), Person::manager(987_654_321));
    let _bot = discord.serve(&database.sandbox);
    discord.slash(
        leaver,
        "macro save",
        json!({ "name": "smite", "expression": "2d8" }),
    );
    discord.slash(
        leaver,
        "macro save",
        json!({ "name": "bless", "expression": "1d4", "server": true }),
    );
    discord.slash(
        leaver,
        "roll",
        json!({ "expression": "1d20", "secret": true }),
    );
    let blind = discord.slash(
        leaver,
        "roll",
        json!({ "expression": "1d20", "gm": { "type": 6, "value": "1" } }),
    );
    let check = discord.answer(
        leaver,
        &discord.slash(ANN, "check", json!({ "title": "Save" })),
        "Roll",
        "+2",
    );

    let shown: serde_json::Value = serde_json::from_slice(
        &discord.slash(leaver, "privacy show", json!({})).files["your-data.json"],
    )
    .unwrap();
    assert_eq!(shown["records"].as_array().unwrap().len(), 5);
    assert_says(
        &discord
            .slash(leaver, "privacy delete", json!({ "confirm": false }))
            .text(),
        "Nothing was deleted",
    );
    discord.slash(leaver, "privacy delete", json!({ "confirm": true }));
    database.assert_forgotten(leaver.user);
    assert_says(
        &discord.answer(ANN, &check, "Roll", "bless").text(),
        "Someone",
    );
    assert_says(&discord.click(ANN, &blind, "Peek").text(), "by Someone");
}

#[test]
fn a_secret_word_makes_a_roll_private_unless_it_is_a_label() {
    let replies = Sandbox::new().values(
        &["--embed"],
        "/roll d20+5 secret\n/roll hidden 2d6\n/roll d20 # secret door",
    );
    let is_private = |reply: &serde_json::Value| reply["flags"] == 64;
    assert_eq!(
        replies.iter().map(is_private).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn a_check_takes_a_target_from_its_title_a_game_or_each_players_skill() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.result("/check Wisdom (DC 14) save")["target"], 14);
    let first = |lines: &str| sandbox.result(lines)["rolls"][0].take();
    assert_eq!(
        first("/check Climb dice:pbta\n1\n+20")["result"],
        "strong_hit"
    );
    assert_eq!(
        first("/check Spot dice:1d1+40 under:true\n1\n45")["success"],
        true
    );
    assert_eq!(
        first("/check Spot dice:1d1+40 under:true\n1\n40")["success"],
        false
    );
}

#[test]
fn odds_compare_curves_against_one_target() {
    let odds = Sandbox::new().result("/odds 1d4 vs 1d8 vs 1d2 target:3");
    let chances: Vec<_> = odds["curves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|curve| &curve["at_least"])
        .collect();
    assert_eq!(json!(chances), json!([0.5, 0.75, 0.0]));
}

#[test]
fn luck_is_shown_only_where_higher_is_better() {
    let sandbox = Sandbox::new();
    let shows_luck = |line: &str| {
        let text = sandbox.text(&["--seed", "1"], line);
        text.contains("% of") || text.contains("possible")
    };
    assert_eq!(
        ["/roll 8d6", "/roll 1d2", "/roll 1d100", "/roll 3d6 <= 9"].map(shows_luck),
        [true, false, false, false]
    );
}
