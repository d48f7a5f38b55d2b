//! A server's own games, and its settings.

use serde_json::json;
use tablewright_core::command::Call;
use tablewright_harness::channel::{Channel, assert_says, result, text};

const RECIPES: &str = "Metalwork\r\nBronze = 2 Copper + Tin @ Forge\r\n20 Bronze Nails = Bronze\r\nCart = 20 Wood + 10 bronze nail\r\n";

fn with_game() -> Channel {
    let mut channel = Channel::default();
    let added = channel.run(
        1,
        Call::from_line("/pack add Norse.txt"),
        Some(RECIPES.as_bytes()),
    );
    assert_says(&added, "\"Metalwork\"");
    channel
}

#[test]
fn a_game_has_plans_and_projects_and_nothing_of_minecraft() {
    let mut channel = with_game();
    let plan = channel.say(2, "/craft 30 carts game:norse");
    assert_eq!(
        result(&plan)["raw"],
        json!({ "wood": 600, "copper": 30, "tin": 15 })
    );
    assert!(!text(&plan).contains("stack"));
    assert!(channel.press(2, &plan, "Diagram").picture.is_some());
    channel.answer(2, &plan, "Start a project", "Fleet");
    assert_eq!(
        result(&channel.say(2, "/project give 15 bronze"))["missing"],
        json!({ "wood": 600 })
    );
    assert!(channel.say(2, "/craft stick game:norse").private);

    assert_says(&channel.say(2, "/craft cart"), "game:Norse");
    let refusal = channel.say(2, "/craft bronze nails 21");
    assert_eq!(
        result(&channel.press(2, &refusal, "In Norse"))["raw"],
        json!({ "copper": 4, "tin": 2 })
    );
}

#[test]
fn only_managers_change_a_game_and_a_mistake_changes_nothing() {
    let mut channel = with_game();
    let before = channel.dump();
    assert_says(&channel.say(2, "/recipe add Axe = Wood"), "Manage Server");
    assert_says(
        &channel.say(1, "/recipe add Axe = Wood; Tin = Cart"),
        "Tin needs Cart",
    );

    assert_eq!(channel.dump(), before);

    assert_says(
        &channel.say(1, "/recipe add Cart = 5 Wood + Bronze Nails"),
        "20 × Wood",
    );
    channel.say(1, "/recipe remove bronze");
    assert_eq!(
        result(&channel.say(1, "/craft cart game:Norse"))["raw"],
        json!({ "wood": 5, "bronze": 1 })
    );
    let copy = channel.say(1, "/pack remove norse").files.remove(0).bytes;
    assert_eq!(
        result(&channel.run(1, Call::from_line("/pack add a.txt"), Some(&copy)))["added"],
        2
    );
}

#[test]
fn settings_apply_until_a_request_overrides_them_and_a_project_keeps_its_own() {
    let mut channel = Channel::default();
    assert_says(
        &channel.say(2, "/settings craft wood:birch"),
        "Manage Server",
    );
    channel.say(1, "/settings craft wood:birch raw:iron ingot");
    let plan = channel.say(2, "/craft hopper");
    assert_eq!(
        result(&plan)["raw"],
        json!({ "birch_log": 2, "iron_ingot": 5 })
    );
    assert_says(&plan, "this server's settings");
    assert!(!text(&channel.say(2, "/craft book")).contains("settings"));
    assert_eq!(
        result(&channel.say(2, "/craft hopper wood:oak raw:none"))["raw"],
        json!({ "oak_log": 2, "raw_iron": 5 })
    );

    channel.say(2, "/project new Sorter items:hopper");
    channel.say(1, "/settings craft wood:oak raw:none");
    assert_eq!(
        result(&channel.say(2, "/project show"))["missing"],
        result(&plan)["raw"]
    );
}

/// The fixture is what a release wrote, and is never edited.
#[test]
fn stored_games_and_settings_open_whole() {
    let mut channel = Channel::default();
    channel.restore(include_str!("../../data/craft_documents_2.txt"), 2, &[]);
    assert_eq!(
        result(&channel.say(1, "/craft cart game:Norse"))["raw"],
        json!({ "wood": 20, "copper": 2, "tin": 1 })
    );
    assert_eq!(
        result(&channel.say(1, "/craft hopper"))["raw"],
        json!({ "birch_log": 2, "iron_ingot": 5 })
    );
}
