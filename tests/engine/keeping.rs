//! What people stored stays, and stays theirs.

use serde_json::json;
use tablewright_harness::channel::{Channel, assert_says, result, text};

fn say_all(channel: &mut Channel, user: u64, lines: &str) -> serde_json::Value {
    let results = lines.split('|').map(|line| {
        let reply = channel.say(user, line);
        assert_eq!(channel.refused, None, "{line}: {}", text(&reply));
        result(&reply)
    });
    results.reduce(|_, last| last).unwrap()
}

#[test]
fn scores_a_deck_and_a_fight_outlast_any_pause() {
    let mut channel = Channel::default();
    say_all(
        &mut channel,
        1,
        "/score add Ann 41|/deck draw 5|/combat start|/combat join Mira init 3",
    );
    channel.now += 10 * 366 * 86_400;
    assert_eq!(
        say_all(&mut channel, 1, "/score add Ann 1")["scores"]["Ann"],
        42
    );
    assert_eq!(say_all(&mut channel, 1, "/deck draw")["left"], 46);
    assert_eq!(
        say_all(&mut channel, 1, "/combat show")["order"],
        json!(["Mira"])
    );
}

#[test]
fn other_peoples_hands_are_taken_only_after_a_question() {
    for (line, label) in [("/deck new", "Replace"), ("/deck shuffle", "Shuffle")] {
        let mut channel = Channel::default();
        say_all(
            &mut channel,
            2,
            &format!("/deck draw secret:true|{line}|/deck draw 5 secret:true"),
        );
        let question = channel.say(3, line);
        assert_eq!(say_all(&mut channel, 3, "/deck show")["left"], 47);
        assert_eq!(result(&channel.press(3, &question, label))["left"], 52);
    }
}

#[test]
fn a_new_initiative_gives_nobody_else_a_turn_more_or_less() {
    for (edit, turns) in [
        ("Bo init 1", "Cy Di Bo Ann"),
        ("Bo init 7", "Cy Bo Di Ann"),
        ("Bo init 12", "Bo Cy Di Ann"),
        ("Bo init 25", "Bo Cy Di Bo"),
    ] {
        let mut channel = Channel::default();
        let start = "/combat start|/combat add Ann init 20; Bo init 15; Cy init 10; Di init 5|/combat next|/combat next";
        let mut seen = vec![say_all(
            &mut channel,
            1,
            &format!("{start}|/combat edit {edit}"),
        )];
        seen.extend((0..3).map(|_| say_all(&mut channel, 1, "/combat next")));
        let names: Vec<_> = seen
            .iter()
            .map(|state| state["turn"].as_str().unwrap())
            .collect();
        assert_eq!(names.join(" "), turns, "{edit}");
        assert_eq!([&seen[2]["round"], &seen[3]["round"]], [1, 2], "{edit}");
    }
}

#[test]
fn a_recount_stands_when_an_earlier_delivery_is_undone() {
    for padding in [0, 30] {
        let mut channel = Channel::default();
        say_all(
            &mut channel,
            1,
            "/project new Wall items:100 cobblestone, 99 dirt|/project give cobblestone 10|/project give cobblestone 20|/project recount cobblestone 25",
        );
        for _ in 0..padding {
            say_all(&mut channel, 1, "/project give dirt 1");
        }
        assert_eq!(
            say_all(&mut channel, 1, "/project undo 2")["stock"]["cobblestone"],
            25
        );
        assert_eq!(
            say_all(&mut channel, 1, "/project undo 4")["stock"]["cobblestone"],
            20
        );
    }
}

#[test]
fn storage_blocks_settle_a_claim_for_what_is_in_them() {
    let mut channel = Channel::default();
    say_all(
        &mut channel,
        2,
        "/project new Sorter items:30 hoppers raw:iron ingot|/project claim iron ingot",
    );
    let state = say_all(
        &mut channel,
        2,
        "/project give 10 iron blocks|/project show item:iron ingot",
    );
    assert_eq!(
        [
            &state["item"]["left"],
            &state["claims"]["2"]["iron_ingot"],
            &state["item"]["unclaimed"]
        ],
        [60, 60, 0]
    );
}

#[test]
fn every_closed_project_can_be_reached_and_few_are_in_the_index() {
    let mut channel = Channel::default();
    say_all(
        &mut channel,
        1,
        "/project new Keep items:book|/project close|/project new Keep items:hopper",
    );
    let names = channel.suggest(1, "project show", "project", "Keep");
    assert_eq!(names.len(), 2);
    for number in 0..110 {
        say_all(
            &mut channel,
            1,
            &format!("/project new Hut-x{number}x items:dirt|/project close Hut-x{number}x"),
        );
    }
    let index = channel
        .dump()
        .lines()
        .find(|line| line.starts_with("projects/"))
        .unwrap()
        .to_owned();
    assert_eq!(index.matches("is_closed").count(), 101);
    assert_eq!(
        say_all(&mut channel, 1, &format!("/project show {}", names[1]))["targets"],
        json!({ "book": 1 })
    );
    assert_eq!(
        say_all(&mut channel, 1, "/project list")["projects"]
            .as_array()
            .unwrap()
            .len(),
        112
    );
    assert_eq!(
        say_all(&mut channel, 1, "/project reopen Hut-x0x")["closed"],
        false
    );
}

#[test]
fn a_member_has_a_share_of_the_open_projects_whatever_they_delete() {
    let mut channel = Channel::default();
    for number in 0..25 {
        say_all(
            &mut channel,
            2,
            &format!("/project new Hut-x{number}x items:dirt"),
        );
    }
    say_all(&mut channel, 2, "/privacy delete true");
    assert_says(
        &channel.say(2, "/project new Keep"),
        "One member can have 25",
    );
    say_all(&mut channel, 3, "/project new Keep");
}

#[test]
fn a_project_is_deleted_by_its_lead_who_gets_the_export() {
    let mut channel = Channel::default();
    say_all(
        &mut channel,
        2,
        "/project new Keep items:book|/project give leather",
    );
    channel.say(3, "/project delete Keep confirm:true");
    assert_eq!(channel.refused, Some("permission"));
    let question = channel.say(2, "/project delete Keep");
    let deleted = channel.press(2, &question, "Delete");
    assert_eq!(deleted.files.len(), 3);
    assert!(String::from_utf8_lossy(&deleted.files[1].bytes).contains("Leather"));
    assert_eq!(channel.dump(), "projects/1 {\"projects\":[]}\n");
}

#[test]
fn nothing_of_ones_own_takes_a_place_in_what_is_anothers() {
    let mut channel = Channel::default();
    say_all(
        &mut channel,
        1,
        "/macro save purse 1d1 server:true|/table save loot entries:gem; gem server:true|/table save hoard entries:{loot} {1d1+purse}; {loot} {1d1+purse} server:true",
    );
    say_all(
        &mut channel,
        2,
        "/macro save purse 9d1|/macro save pool 7d1|/table save loot entries:crown; crown",
    );
    assert_eq!(
        say_all(&mut channel, 2, "/pick hoard")["picks"],
        json!(["gem 2"])
    );
    let servers = channel.say(3, "/pick loot");
    assert_eq!(
        result(&channel.press(2, &servers, "Pick"))["picks"],
        json!(["gem"])
    );
    let own = channel.say(2, "/pick loot");
    assert_says(&channel.press(3, &own, "Pick"), "only they can roll");
    for line in ["/roll purse", "/roll 1d1+purse", "/roll pool 2d6"] {
        let rolled = channel.say(3, line);
        assert_eq!(
            result(&channel.press(2, &rolled, "Roll again"))["expression"],
            result(&rolled)["expression"]
        );
    }
}
