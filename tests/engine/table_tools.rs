//! Coins, picks, tables, decks and scores.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_harness::channel::{Channel, assert_says, result, text};

#[test]
fn every_ruling_is_fair() {
    const TRIES: f64 = 1_200.0;
    let mut channel = Channel::default();
    channel.say(1, "/table save road entries:1-3 a; 4-5 b; 6 c");
    let rulings: [(&str, &str, &[f64]); 4] = [
        ("/coin", "flips", &[1.0, 1.0]),
        ("/pick a, b, c count:2", "picks", &[1.0; 6]),
        ("/shuffle a b c", "order", &[1.0; 6]),
        ("/pick road", "picks", &[3.0, 2.0, 1.0]),
    ];
    for (line, field, weights) in rulings {
        let mut counts = BTreeMap::new();
        for _ in 0..TRIES as usize {
            *counts
                .entry(result(&channel.say(1, line))[field].to_string())
                .or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), weights.len(), "{line}");
        for (count, weight) in counts.values().zip(weights) {
            let expected = TRIES * weight / weights.iter().sum::<f64>();
            assert!(
                (count - expected).abs() < 4.0 * expected.sqrt(),
                "{line}: {counts:?}"
            );
        }
    }
}

#[test]
fn counts_in_a_list_are_obeyed_and_a_doubtful_end_is_asked_about() {
    let mut channel = Channel::default();
    let mut count = |line: &str, field: &str| {
        result(&channel.say(1, line))[field]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(count("/pick 2 of a, b, c", "picks"), 2);
    assert_eq!(count("/pick 2 of clubs, 3 of hearts", "picks"), 1);
    assert_eq!(count("/shuffle a, b, c, d in 2 teams", "teams"), 2);
    assert_eq!(count("/shuffle red/blue/green", "order"), 3);
    assert_eq!(
        result(&channel.say(1, "/deck new 3x Guard, Priest x2, King"))["left"],
        6
    );

    let question = channel.say(1, "/pick Ann, Bo and Cy");
    assert_says(&channel.press(1, &question, "No"), "From 3");
    assert_says(&channel.press(1, &question, "Yes"), "From 2");
}

#[test]
fn tables_cannot_loop_or_grow_without_bound() {
    let mut channel = Channel::default();
    assert_says(&channel.say(1, "/table save one entries:{two}"), "yet");
    assert_says(
        &channel.say(1, "/table save two entries:{One}"),
        "two → one → two",
    );
    channel.say(1, "/table save two entries:{one} server:true");
    assert_says(&channel.say(1, "/pick one"), "one → two → one");

    channel.say(1, "/table save t0 entries:{0}");
    for level in 1..12 {
        channel.say(
            1,
            &format!(
                "/table save t{level} entries:{}",
                format!("{{t{}}}", level - 1).repeat(9)
            ),
        );
    }
    assert_eq!(
        result(&channel.say(1, "/pick t1"))["picks"],
        json!(["000000000"])
    );
    channel.say(1, "/pick t11");
    assert_eq!(channel.refused, Some("limit"));
}

#[test]
fn a_table_reads_the_same_however_it_is_saved_and_edits_back_to_itself() {
    let saved = |name: &str, file: &[u8]| {
        let mut channel = Channel::default();
        let reply = channel.run(
            1,
            Call::from_line(&format!("/table save a file:{name}")),
            Some(file),
        );
        let before = channel.dump();
        channel.answer(1, &reply, "Edit", "");
        assert_eq!((channel.refused, channel.dump()), (None, before.clone()));
        before
    };
    let clean = saved("a.txt", "1-3 2 wolves\n4 café; 9 orcs\n".as_bytes());
    assert!(clean.contains("café; 9 orcs"), "{clean}");

    let utf16: Vec<u8> = "\u{feff}1–3\t2 wolves\r\n4\tcafé; 9 orcs"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(saved("a.txt", &utf16), clean);
    assert_eq!(
        saved(
            "A.CSV",
            b"d4;Result\r\n1-3;2 wolves\r\n4;\"caf\xe9; 9 orcs\"\r\n;\r\n"
        ),
        clean
    );
}

#[test]
fn a_servers_table_is_for_everyone_to_roll_and_for_managers_to_change() {
    let mut channel = Channel::default();
    channel.say(2, "/table save loot entries:a server:true");
    assert_eq!(channel.refused, Some("permission"));
    channel.say(1, "/table save Loot entries:gold server:true");
    assert_eq!(
        result(&channel.say(2, "/pick LOOT"))["picks"],
        json!(["gold"])
    );
    assert_says(&channel.say(2, "/table delete loot"), "server:true");

    let question = channel.say(2, "/pick lot");
    assert_eq!(
        result(&channel.press(2, &question, "Loot"))["picks"],
        json!(["gold"])
    );
}

#[test]
fn secret_cards_are_seen_only_by_their_holder_until_shown() {
    let mut channel = Channel::default();
    channel.say(1, "/table save spies entries:1-2 Spy; 3 Spy too");
    channel.say(1, "/deck new spies");
    let hand = channel.say(2, "/deck draw 2 secret:true");
    assert!(hand.private);
    for line in ["/deck show", "/privacy show", "/deck draw 2"] {
        let reply = channel.say(3, line);
        assert!(
            !(text(&reply) + &reply.result_json().unwrap()).contains("Spy"),
            "{line}"
        );
    }

    assert_eq!(
        result(&channel.press(2, &hand, "Show"))["cards"],
        result(&hand)["cards"]
    );
    assert_eq!(result(&channel.say(3, "/deck shuffle"))["left"], 3);
}

#[test]
fn scores_add_up_and_undo_counts_once() {
    let mut channel = Channel::default();
    let scores = |reply| -> Value { result(&reply)["scores"].take() };
    let old_board = channel.say(1, "/score add Ann 5 Bo -2d1+1, パン 1, バン 2");
    let board = channel.press(2, &old_board, "Ann");
    assert_eq!(
        result(&board)["scores"],
        json!({ "Ann": 6, "Bo": -1, "パン": 1, "バン": 2 })
    );

    assert_eq!(scores(channel.press(2, &board, "Undo"))["Ann"], 5);
    assert_eq!(scores(channel.press(2, &board, "Undo"))["Ann"], 5);
    let cleared = channel.say(2, "/score clear");
    assert_eq!(scores(channel.press(1, &cleared, "Undo"))["Ann"], 5);

    assert_says(&channel.say(1, "/score add Anne 1"), "If you meant Ann");
    for line in [
        "/score add Ann 1, Bo",
        "/score add Ann 1.5",
        "/score add Ann =10",
        "/score remove Ann 5",
        "/score add Ann 999999999999999",
    ] {
        let before = channel.dump();
        assert!(
            channel.say(1, line).private && channel.dump() == before,
            "{line}"
        );
    }
}

/// The fixture is what a release wrote, and is never edited.
#[test]
fn the_first_format_of_the_tables_documents_opens_whole() {
    let mut channel = Channel::default();
    channel.restore(include_str!("../data/table_documents_1.txt"), 1, &[2]);
    let mut field = |user, line: &str, name: &str| result(&channel.say(user, line))[name].take();

    assert_eq!(field(2, "/roll dagger", "totals"), json!([5]));
    assert_eq!(field(2, "/pick loot", "picks"), json!(["7 gold"]));
    assert_eq!(field(2, "/deck show", "left"), 1);
    assert_eq!(
        field(2, "/score show", "scores"),
        json!({ "Ann": 5, "P2": 3 })
    );
    assert_eq!(
        field(1, "/combat show", "hp"),
        json!({ "Ogre": 50, "Mira": 31, "Spy": 9 })
    );
    assert_eq!(
        field(2, "/combat show", "conditions"),
        json!({ "Ogre": ["slowed"] })
    );
    assert_eq!(field(1, "/combat undo", "hp")["Ogre"], 59);
    field(1, "/combat remove Mira", "hp");
    assert_eq!(field(2, "/combat join", "hp"), json!({ "Mira": 31 }));
}
