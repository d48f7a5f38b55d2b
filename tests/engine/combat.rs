//! Fights: who may do what, and what the table is never told.

use serde_json::json;
use tablewright_core::reply::{Place, Reply};
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};

const GM: u64 = 5;
const MANAGER: u64 = 1;
const MIRA: u64 = 2;
const STRANGER: u64 = 9;

/// A fight on the Ogre's turn, with its board.
fn fight() -> (Channel, Reply) {
    let mut channel = Channel::default();
    channel.say(GM, "/combat start Ambush");
    channel.say(GM, "/combat add Ogre init 30 hp 977 ac 613; 2 goblins init 5 hp 7; Assassin init 10 hp 844 hidden");
    channel.say(MIRA, "/combat join Mira init 20 hp 31");
    let board = channel.say(GM, "/combat next");
    (channel, board)
}

/// All that a reply lets its readers find out.
fn everything(reply: &Reply) -> String {
    let files: String = reply
        .files
        .iter()
        .map(|file| String::from_utf8_lossy(&file.bytes))
        .collect();
    format!(
        "{} {:?} {:?} {:?} {files}",
        text(reply),
        reply.rows,
        reply.form,
        reply.notice
    )
}

#[track_caller]
fn assert_keeps_secrets(seen: &str) {
    for secret in ["977", "974", "613", "844", "assassin", "cursed"] {
        assert!(
            !seen.to_lowercase().contains(secret),
            "{secret} is in {seen}"
        );
    }
}

#[test]
fn monsters_numbers_and_hidden_creatures_never_reach_the_table() {
    let (mut channel, _) = fight();
    let lines = [
        "/combat damage 3 to:ogre",
        "/combat heal 5000 to:ogre",
        "/combat condition cursed to:assassin rounds:1",
        "/combat damage 3 to:all",
        "/combat undo",
        "/combat edit Ogre ac 613",
        "/combat undo",
        "/combat next",
        "/combat next",
        "/combat show",
        "/combat next",
        "/combat remove assassin",
        "/combat undo",
        "/combat end",
    ];
    for line in lines {
        for asked in [
            "/combat show",
            "/combat damage 0 to:asasin",
            "/combat damage 0 to:a",
            "/privacy show",
        ] {
            let reply = channel.clone().say(MIRA, asked);
            assert_keeps_secrets(&(everything(&reply) + &reply.result_json().unwrap()));
        }
        assert_keeps_secrets(&channel.suggest(MIRA, "combat damage", "to", "").concat());

        let reply = channel.say(GM, line);
        assert_eq!(channel.refused, None, "{line}");
        match reply.board.as_ref().map(|board| &board.place) {
            Some(Place::Elsewhere(board)) if reply.private => {
                assert_keeps_secrets(&everything(board))
            }
            _ => assert_keeps_secrets(&everything(&reply)),
        }
    }
}

#[test]
fn each_person_may_do_only_their_part() {
    let (mut channel, board) = fight();
    let attempts = [
        (STRANGER, "/combat damage 1 to:ogre", false),
        (MIRA, "/combat damage 1 to:ogre", true),
        (MIRA, "/combat undo", true),
        (MIRA, "/combat undo", false),
        (MIRA, "/combat next", false),
        (MIRA, "/combat add Imp", false),
        (MIRA, "/combat edit Ogre hp 1", false),
        (MIRA, "/combat remove Ogre", false),
        (MIRA, "/combat edit me hp 20", true),
        (GM, "/combat edit Mira hp 25", true),
        (GM, "/combat next", true),
        (MIRA, "/combat next", true),
        (MIRA, "/combat end", false),
        (MANAGER, "/combat handover 1", false),
        (GM, "/combat handover 9", true),
        (GM, "/combat next", false),
        (STRANGER, "/combat next", true),
    ];
    for (user, line, is_allowed) in attempts {
        channel.say(user, line);
        assert_eq!(
            channel.refused,
            (!is_allowed).then_some("permission"),
            "{user}: {line}"
        );
    }
    channel.press(GM, &board, "GM");
    assert_eq!(channel.refused, Some("permission"));
    assert_eq!(
        result(&channel.say(MANAGER, "/combat end"))["hp"],
        json!({ "Mira": 25 })
    );
}

#[test]
fn next_counts_once_and_mentions_the_player_whatever_damage_came_between() {
    let (mut channel, board) = fight();
    channel.answer(MIRA, &board, "Damage", "7|goblin 1");
    let turn = channel.press(GM, &board, "Next");
    assert_eq!(turn.notice.unwrap().mentions, Some(MIRA));

    assert_says(&channel.press(GM, &board, "Next"), "no longer applies");
    let turns = [(); 3].map(|()| result(&channel.say(GM, "/combat next"))["turn"].clone());
    assert_eq!(turns, ["Assassin", "goblin 2", "Ogre"]);
}

#[test]
fn a_doubtful_request_changes_nothing_until_a_button_settles_it() {
    let (mut channel, _) = fight();
    let requests = [
        (
            "/combat damage 2 to:ogre, goblin",
            "All 2",
            json!({ "Ogre": 975, "goblin 1": 5, "goblin 2": 5 }),
        ),
        ("/combat damage 2 to:orge", "Ogre", json!({ "Ogre": 973 })),
        ("/combat damage -2 to:ogre", "Heal", json!({ "Ogre": 975 })),
        (
            "/combat edit goblin hp 3",
            "goblin 2",
            json!({ "goblin 1": 5, "goblin 2": 3 }),
        ),
        (
            "/combat add Imp hp 4; Rat 6",
            "6 hit points",
            json!({ "Imp": 4, "Rat": 6 }),
        ),
        (
            "/combat add Bat hp 1; Cat hp many",
            "Take only",
            json!({ "Bat": 1 }),
        ),
    ];
    for (line, label, expected) in requests {
        let before = channel.dump();
        let question = channel.say(GM, line);
        assert!(question.private && channel.dump() == before, "{line}");

        let hit_points = result(&channel.press(GM, &question, label))["hp"].take();
        for (name, points) in expected.as_object().unwrap() {
            assert_eq!(&hit_points[name], points, "{line}");
        }
    }
}

#[test]
fn an_amount_is_a_number_or_dice_and_never_gets_a_d20() {
    for (amount, expected) in [
        ("+5", 5),
        ("5 fire", 5),
        ("12 resist", 6),
        ("3d1+6 slashing", 9),
        ("1d1-5", 0),
    ] {
        let (mut channel, _) = fight();
        let board = channel.say(GM, &format!("/combat damage {amount} to:ogre"));
        assert_eq!(result(&board)["hp"]["Ogre"], 977 - expected, "{amount}");
    }
}

#[test]
fn what_a_fight_does_not_keep_is_refused() {
    let (mut channel, _) = fight();
    assert_says(&channel.say(MIRA, "/combat join Wolf +2 hp 11"), "as Mira");
    assert_says(
        &channel.say(MIRA, "/combat damage 5 temp to:me"),
        "Temporary",
    );
}

#[test]
fn a_checks_title_is_obeyed_or_said_to_be_only_a_title() {
    let mut channel = Channel::default();
    assert_eq!(
        result(&channel.say(GM, "/check Stealth DC 12 with advantage"))["dice"],
        "2d20kh1"
    );
    assert_says(
        &channel.say(GM, "/check Climb the wall 14"),
        "only part of the title",
    );
}

#[test]
fn a_bad_line_comes_back_in_a_form_with_all_the_rest() {
    let (mut channel, _) = fight();
    let list = format!(
        "{}Cat hp many",
        "Giant Fire Beetle +0 hp 4 ac 13; ".repeat(12)
    );
    let refusal = channel.say(GM, &format!("/combat add {list}"));
    assert_says(&refusal, "Cat hp many");
    assert_eq!(
        channel
            .press(GM, &refusal, "Fix it")
            .form
            .unwrap()
            .questions[0]
            .value,
        list
    );
}

#[test]
fn conditions_are_put_on_and_taken_off_in_words() {
    let (mut channel, _) = fight();
    let mut conditions = |line: &str| result(&channel.say(GM, line))["conditions"].take();
    conditions("/combat condition slowed for 2 rounds to:ogre");
    assert_eq!(
        conditions("/combat condition exhaustion 2 to:ogre"),
        json!({ "Ogre": ["slowed", "exhaustion 2"] })
    );
    assert_eq!(
        conditions("/combat condition no longer Exhaustion 2 to:ogre"),
        json!({ "Ogre": ["slowed"] })
    );
    let after_each_turn = [(); 6].map(|()| conditions("/combat next") == json!({}));
    assert_eq!(after_each_turn, [false, false, false, false, false, true]);
}

#[test]
fn joining_uses_the_last_line_or_the_character() {
    let (mut channel, _) = fight();
    channel.say(3, "/character save Tor rolls:init 1d1+40; hp 12");
    channel.say(GM, "/combat end");
    let board = channel.say(GM, "/combat start");
    channel.say(MIRA, "/combat join");
    let joined = channel.answer(3, &board, "Join", "");
    assert_says(&joined, "Tor joins at 41");
    assert_eq!(result(&joined)["hp"], json!({ "Tor": 12, "Mira": 31 }));

    let again = channel.say(MIRA, "/combat join +30 hp 9");
    assert_eq!(result(&again)["order"], json!(["Tor", "Mira"]));
    assert_says(&again, "not rolled again");
}

#[test]
fn a_suggested_creature_is_an_ordinary_line_that_must_be_chosen() {
    let suggestions = Channel::default().suggest(GM, "combat add", "creatures", "Imp; 2 ogre");
    assert_eq!(suggestions[..2], ["Imp; 2 ogre", "Imp; 2 Ogre srd"]);
}

#[test]
fn a_check_reads_creatures_remembers_modifiers_and_becomes_a_fight() {
    let mut channel = Channel::default();
    let check = channel.say(GM, "/check Initiative dice:1d1");
    channel.answer(GM, &check, "Add monsters", "Orc-1; 2 goblins +2 hp 977");
    let check = channel.answer(MIRA, &check, "Roll", "+7");
    assert_keeps_secrets(&(everything(&check) + &check.result_json().unwrap()));

    channel.press(MIRA, &check, "Start a fight");
    assert_eq!(channel.refused, Some("permission"));
    let fight = result(&channel.press(GM, &check, "Start a fight"));
    assert_eq!(fight["order"], json!(["P2", "goblin 1", "goblin 2", "Orc"]));
    assert_eq!(fight["hp"]["goblin 2"], 977);

    channel.say(3, "/character save Tor rolls:dex +1; dex save +4; str +2");
    for (user, line, usual) in [
        (MIRA, "/check initiative dice:1d1", "+7"),
        (MIRA, "/check Stealth", ""),
        (3, "/check Dexterity save DC 12", "dex_save"),
    ] {
        let check = channel.say(GM, line);
        assert_eq!(
            channel
                .press(user, &check, "Other modifier")
                .form
                .unwrap()
                .questions[0]
                .value,
            usual
        );
    }
}

#[test]
fn deleting_ones_data_leaves_no_trace_and_the_fight_goes_on() {
    let (mut channel, _) = fight();
    channel.say(MIRA, "/score add me 3");
    channel.say(MIRA, "/score add Bo 1");
    channel.say(MIRA, "/deck draw secret:true");
    channel.say(MIRA, "/character save Mira rolls:dex +1");
    channel.say(MIRA, "/table save Mira entries:a, b");
    channel.say(MIRA, "/privacy delete true");

    let dump = channel.dump();
    for trace in [
        "Mira",
        "P2",
        "\"player\":2",
        "\"by\":2",
        "\"user\":2",
        "\"holder\":2",
    ] {
        assert!(!dump.contains(trace), "{trace} is in {dump}");
    }
    assert_eq!(result(&channel.say(GM, "/combat next"))["turn"], "Assassin");
}

#[test]
fn the_fullest_fight_still_fits_discord() {
    let (mut channel, _) = fight();
    let name = "_".repeat(39);
    channel.say(
        GM,
        &format!("/combat add 45 {name}x hp 999999999 ac 999999999"),
    );
    for number in 0..8 {
        let board = channel.say(
            GM,
            &format!("/combat condition {}{number} to:all", "*".repeat(29)),
        );
        assert!(channel.refused.is_none() && !controls(&board).is_empty());
    }
    assert_says(&channel.say(GM, "/combat add Imp"), "50");
}

#[test]
fn the_answer_to_a_forms_question_is_a_new_message_and_a_stale_private_button_stays_private() {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    let view = channel.say(1, "/combat add 2 Goblin hp 7 init 5");
    let board = channel.say(1, "/combat next");
    let question = channel.answer(1, &board, "Damage", "2|gob");
    let hit = channel.press(1, &question, "Goblin 2");
    assert!(!hit.replaces_message && !hit.private);
    assert_eq!(result(&hit)["hp"]["Goblin 2"], 5);

    let stale = channel.press(1, &view, "Undo");
    assert!(stale.replaces_message && stale.private);
    assert_says(&stale, "no longer applies");
    assert_eq!(result(&stale)["hp"]["Goblin 2"], 5);
}
