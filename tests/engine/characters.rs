//! Characters and panels.

use serde_json::json;
use tablewright_harness::channel::{Channel, assert_says, controls, result};

#[test]
fn the_character_in_use_wins_over_macros_on_its_own_server_only() {
    let mut channel = Channel::default();
    channel.say(1, "/macro save dagger 1d1");
    channel.say(
        1,
        "/character save Mira rolls:stab = dagger + str, dagger: 2d1, str+3, sleight of hand 4d1",
    );
    let total = |channel: &mut Channel, dice: &str| {
        result(&channel.say(1, &format!("/roll {dice}")))["totals"][0].clone()
    };
    assert_eq!(
        [
            total(&mut channel, "stab"),
            total(&mut channel, "sleight_of_hand")
        ],
        [5, 4]
    );

    channel.is_direct = true;
    assert_eq!(total(&mut channel, "dagger"), 1);
    channel.is_direct = false;
    channel.say(1, "/character use none");
    assert_eq!(total(&mut channel, "dagger"), 1);
}

#[test]
fn a_character_sheets_figures_are_read_as_it_prints_them() {
    let mut channel = Channel::default();
    let saved = channel.say(1, "/character save Bo rolls:str 16 (+3); AC 15");
    assert_eq!(result(&saved)["characters"]["Bo"]["armor"], "15");
    assert_eq!(result(&channel.say(1, "/roll str"))["expression"], "1d20+3");
}

#[test]
fn one_bad_roll_saves_nothing_and_is_named() {
    let mut channel = Channel::default();
    for (rolls, words) in [
        ("a1 1d4; b1 2d0", "b1 2d0"),
        ("a1 b1; b1 a1", "a1"),
        ("a1 1; a1 2", "two rolls"),
        ("a1 1; dex", "dex"),
    ] {
        assert_says(
            &channel.say(1, &format!("/character save Mira rolls:{rolls}")),
            words,
        );
        assert_eq!(channel.dump(), "");
    }
    let question = channel.say(1, "/character save Mira rolls:a1 1d4; b1 4d6r1");
    let saved = channel.click(1, &question, &controls(&question)[1].1);
    assert_eq!(
        result(&saved)["characters"],
        json!({ "Mira": { "a1": "1d4", "b1": "4d6rr1" } })
    );
}

#[test]
fn a_panel_rolls_its_makers_dice_for_anyone_and_stores_nothing() {
    let mut channel = Channel::default();
    channel.say(1, "/macro save zap 7d1");
    channel.say(2, "/macro save zap 1d1");
    let long = vec!["1d1[fire]"; 30].join("+");
    let before = channel.dump();
    let panel = channel.say(
        1,
        &format!("/panel zap; Big: {long}; 3d1cs=1; Sneak = 2d1 secret"),
    );
    assert_eq!(channel.dump(), before);

    for (label, title, is_private) in [
        ("zap", "7: zap", false),
        ("Big", "30: Big", false),
        ("3d1", "3", false),
        ("Sneak", "2: Sneak", true),
    ] {
        let roll = channel.press(2, &panel, label);
        assert!(
            roll.title.starts_with(title) && roll.private == is_private,
            "{}",
            roll.title
        );
    }
}

#[test]
fn a_panel_of_saved_rolls_says_which_got_no_button() {
    let mut channel = Channel::default();
    let rolls: String = (1..=26)
        .map(|number| format!("zap_{number} {number}d6;"))
        .collect();
    channel.say(1, &format!("/character save Mira rolls:hp 31; {rolls}"));
    let panel = channel.say(1, "/panel");
    assert_eq!(controls(&panel).len(), 25);
    assert_says(&panel, "hp, zap\\_26");
}
