//! `/game` and `/advise`.

use std::collections::HashMap;

use serde_json::json;
use tablewright_core::reply::{Reply, Row};
use tablewright_harness::channel::{Channel, assert_says, controls, result};

const MINUTE: i64 = 60;

fn begin(channel: &mut Channel, options: &str, players: u64) -> Reply {
    let lobby = channel.say(1, &format!("/game start {options}"));
    for user in 2..=players {
        channel.press(user, &lobby, "Join");
    }
    channel.press(1, &lobby, "Begin")
}

fn boxes(board: &Reply) -> Vec<String> {
    board
        .rows
        .iter()
        .flat_map(|row| {
            if let Row::Menu(menu) = row {
                menu.choices
                    .iter()
                    .map(|choice| choice.label.clone())
                    .collect()
            } else {
                Vec::new()
            }
        })
        .collect()
}

/// Rolls once, and takes the most points.
fn take_turn(channel: &mut Channel, user: u64, board: &Reply) -> Reply {
    let rolled = channel.press(user, board, "Roll");
    channel.press(user, &rolled, &boxes(&rolled)[0])
}

#[test]
fn every_game_plays_to_a_review() {
    let games = [
        ("yacht", 12, "167"),
        ("yacht_dice", 12, "191.8"),
        ("yahtzee", 13, "254.6"),
        ("yatzy", 15, "248.4"),
        ("generala", 10, "149.1"),
    ];
    for (rules, rounds, expected) in games {
        let mut channel = Channel::default();
        let mut board = begin(
            &mut channel,
            &format!("rules:{rules} computer:perfect guests:Gran"),
            1,
        );
        for _ in 0..rounds * 2 {
            board = take_turn(&mut channel, 1, &board);
            assert!(board.notice.is_none());
        }
        let ended = result(&board);
        assert_eq!(
            controls(&board)
                .iter()
                .map(|(label, _)| label)
                .collect::<Vec<_>>(),
            ["Rematch"]
        );
        let figure = |seat: usize, name: &str| ended["players"][seat][name].as_f64().unwrap();
        assert!(
            figure(0, "lost") > 10.0 && figure(2, "lost") == 0.0,
            "{ended}"
        );
        assert_says(&board, &format!("Perfect play averages {expected}."));
        assert_says(&board, "Costliest");
        let stats = result(&channel.say(1, "/game stats"));
        assert_eq!(
            (
                &stats["record"][rules]["games"],
                &stats["leaderboards"][rules][0]["best"]
            ),
            (&json!(1), &ended["players"][0]["total"])
        );

        assert_says(&channel.press(1, &board, "Rematch"), "round 1 of");
        assert!(channel.press(1, &board, "Rematch").replaces_message);
    }
}

/// The points still to come before a turn's first roll: the best move's value, averaged over every
/// roll.
fn expected_with_open(channel: &mut Channel, open: &str) -> f64 {
    let mut rolls: HashMap<[u32; 5], f64> = HashMap::new();
    for roll in 0..7776 {
        let mut faces = [1, 6, 36, 216, 1296].map(|place| roll / place % 6 + 1);
        faces.sort_unstable();
        *rolls.entry(faces).or_default() += 1.0 / 7776.0;
    }
    let mut best = |faces| {
        result(&channel.say(1, &format!("/advise {faces:?} open:{open}")))["expected"].as_f64()
    };
    rolls
        .into_iter()
        .map(|(faces, chance)| chance * best(faces).unwrap())
        .sum()
}

/// The review takes luck to be what decisions do not explain. Here it is measured roll by roll
/// instead.
#[test]
fn a_reviews_luck_is_what_each_roll_gave_above_its_average() {
    let mut channel = Channel::default();
    let mut board = begin(&mut channel, "", 1);
    let mut luck = 0.0;
    for _ in 0..12 {
        let open: Vec<String> = controls(&board)
            .into_iter()
            .filter_map(|(_, click)| click.choice)
            .collect();
        luck += result(&channel.press(1, &board, "Hint"))["expected"]
            .as_f64()
            .unwrap();
        luck -= expected_with_open(&mut channel, &open.join(","));
        board = channel.press(1, &board, &boxes(&board)[0]);
    }
    let reviewed = result(&board)["players"][0]["luck"].as_f64().unwrap();
    assert!(
        (reviewed - luck).abs() < 0.01,
        "the review says {reviewed}, and the rolls gave {luck}"
    );
}

#[test]
fn held_dice_stay_and_old_controls_change_nothing() {
    let mut channel = Channel::default();
    let fresh = begin(&mut channel, "", 2);
    let rolled = channel.press(1, &fresh, "Roll");
    assert_eq!(result(&channel.press(1, &fresh, "Roll")), result(&rolled));
    assert_says(&channel.press(2, &rolled, "Roll"), "It is P1's turn");

    for die in [0, 3, 3, 4] {
        channel.click(1, &rolled, &controls(&rolled)[die].1);
    }
    let again = channel.press(1, &rolled, "Roll");
    assert!(
        [0, 3, 4]
            .iter()
            .all(|&die| result(&again)["dice"][die] == result(&rolled)["dice"][die])
    );
    assert!(channel.press(1, &again, "Hint").private);
    let scored = channel.press(1, &again, "Choice");
    assert_eq!(result(&channel.press(1, &again, "Ones")), result(&scored));
    assert_eq!(
        (
            &result(&scored)["turn"],
            &result(&scored)["players"][0]["hints"]
        ),
        (&json!(1), &json!(1))
    );
}

#[test]
fn a_silent_player_is_mentioned_and_can_then_be_dropped() {
    let mut channel = Channel::default();
    let board = begin(&mut channel, "", 3);
    let board = take_turn(&mut channel, 1, &board);
    assert!(board.notice.is_none());
    assert_says(&channel.press(1, &board, "Nudge"), "3 minutes");
    channel.now += 4 * MINUTE;
    assert!(
        channel.press(1, &board, "Nudge").notice.is_some()
            && channel.press(1, &board, "Nudge").notice.is_none()
    );
    let board = take_turn(&mut channel, 2, &board);
    assert_eq!(board.notice.as_ref().unwrap().mentions, Some(3));

    channel.now += 9 * MINUTE;
    assert_says(&channel.press(1, &board, "Drop"), "1 minute");
    channel.now += MINUTE;
    assert!(channel.press(9, &board, "Drop").private);
    let board = channel.press(1, &board, "Drop");
    assert_eq!(
        (
            &result(&board)["turn"],
            &result(&board)["players"][2]["left"]
        ),
        (&json!(0), &json!(true))
    );

    channel.now += 29 * 24 * 60 * MINUTE;
    assert_says(&channel.say(2, "/game show"), "round 2");
    channel.now += 24 * 60 * MINUTE;
    assert_says(&channel.press(1, &board, "Roll"), "expired");
}

#[test]
fn leaving_on_the_last_turn_ends_the_game_for_the_rest() {
    for farewell in ["/game leave", "/privacy delete true"] {
        let (mut channel, leaver) = (Channel::default(), 987_654_321);
        let lobby = channel.say(1, "/game start computer:easy");
        channel.press(leaver, &lobby, "Join");
        let mut board = channel.press(1, &lobby, "Begin");
        for user in [1, leaver].into_iter().cycle().take(23) {
            board = take_turn(&mut channel, user, &board);
        }
        channel.say(leaver, farewell);
        let ended = channel.press(1, &board, "Roll");
        assert_says(&ended, "Left early");
        assert_eq!(
            result(&ended)["players"][2]["scores"]
                .as_object()
                .unwrap()
                .len(),
            12
        );
        assert_eq!(
            result(&channel.say(1, "/game stats"))["record"]["yacht"]["games"],
            1
        );
        assert_eq!(
            channel.dump().contains("987654321"),
            farewell == "/game leave"
        );
    }
}

#[test]
fn real_dice_follow_the_forced_joker_and_can_be_taken_back() {
    let mut channel = Channel::default();
    let mut board = begin(&mut channel, "rules:yahtzee real_dice:true", 1);
    board = channel.answer(1, &board, "Roll", "44444 yahtzee");
    board = channel.answer(1, &board, "Roll", "44444");
    assert_eq!(boxes(&board), ["Fours: 20 points, and a bonus of 100"]);
    board = channel.press(1, &board, "Fours");
    assert_says(
        &channel.answer(1, &board, "Roll", "44444 ones"),
        "cannot go in Ones",
    );
    board = channel.answer(1, &board, "Roll", "44444 large straight");
    assert_eq!(result(&board)["players"][0]["total"], 310);
    channel.press(1, &board, "Take back");
    assert_eq!(
        result(&channel.press(1, &board, "Take back"))["players"][0]["total"],
        170
    );
}

#[test]
fn equal_totals_tie_and_the_last_entry_can_still_be_taken_back() {
    let mut channel = Channel::default();
    let mut board = begin(&mut channel, "rules:generala real_dice:true guests:Bo", 1);
    for name in [
        "1s",
        "2s",
        "3s",
        "4s",
        "5s",
        "6s",
        "straight",
        "full house",
        "poker",
        "generala",
    ]
    .iter()
    .flat_map(|name| [name; 2])
    {
        board = channel.answer(1, &board, "Roll", &format!("12345 {name} first"));
    }
    assert_eq!(board.title, "P1 and Bo tie with 40");
    assert_says(
        &channel.press(1, &board, "Take back"),
        "Bo's turn, round 10",
    );
    assert_says(&channel.say(1, "/game show"), "Bo's turn");
}

#[test]
fn a_channel_holds_several_games_of_up_to_eight() {
    let mut channel = Channel::default();
    let lobby = channel.say(1, "/game start guests:A, B, C, D, E, F computer:easy");
    channel.press(2, &lobby, "Join");
    assert_says(&channel.press(3, &lobby, "Join"), "room for 8");
    assert!(channel.press(2, &lobby, "Begin").private);
    assert!(
        channel
            .press(1, &lobby, "Begin")
            .picture
            .unwrap()
            .png()
            .is_some()
    );

    channel.say(2, "/game start yatzy");
    assert_says(&channel.say(1, "/game show"), "round 1 of 12");
    let which = channel.say(2, "/game leave");
    assert_says(&channel.press(2, &which, "Yatzy"), "everyone left");
    assert_says(&channel.say(2, "/game show"), "round 1 of 12");
}

#[test]
fn advice_is_exact_and_impossible_cards_are_refused() {
    let mut channel = Channel::default();
    let advice = result(&channel.say(1, "/advise 54613 rolls_left:1 open:choice"));
    assert_eq!(advice["best"], json!({ "keep": [4, 5, 6] }));
    assert!(
        (advice["expected"].as_f64().unwrap() - 22.0).abs() < 1e-4
            && (advice["alternatives"][0]["loss"].as_f64().unwrap() - 0.5).abs() < 1e-4
    );
    assert_eq!(
        result(&channel.say(1, "/advise 66666 open:sixes full house"))["best"],
        json!({ "score": "sixes" })
    );
    assert_eq!(
        result(&channel.say(
            1,
            "/advise 66666 rules:Yahtzee rolls_left:0 open:sixes upper:40 bonus:yes"
        ))["expected"],
        165.0
    );
    assert_says(
        &channel.say(1, "/advise 12345 rules:yahtzee upper:5"),
        "cannot add up",
    );
    assert_says(&channel.say(1, "/advise 12345 rules:poker"), "yahtzee");
}

#[test]
fn each_turn_starts_with_its_first_roll_made() {
    let mut channel = Channel::default();
    let board = begin(&mut channel, "", 2);
    let next = channel.press(1, &board, &boxes(&board)[0]);
    for (board, seat) in [(board, 0), (next, 1)] {
        let game = result(&board);
        assert_eq!(
            (&game["turn"], &game["rolls_left"]),
            (&json!(seat), &json!(2))
        );
    }
}

#[test]
fn a_name_that_the_card_cannot_print_gets_a_key() {
    let mut channel = Channel::default();
    assert_says(
        &begin(&mut channel, "guests:Ann, سارا", 1),
        "Column 3 is سارا",
    );
}

#[test]
fn a_zero_that_yahtzee_would_score_says_so() {
    let says_so = |line: &str| {
        Channel::default()
            .say(1, line)
            .description
            .contains("rules:yahtzee")
    };
    let lines = [
        "/yacht 12345 large straight",
        "/yacht 12345 large straight rules:yacht",
        "/yacht 12244 large straight",
    ];
    assert_eq!(lines.map(says_so), [true, false, false]);
}

#[test]
fn real_dice_need_only_a_box_and_its_points() {
    let mut channel = Channel::default();
    let lobby = channel.say(1, "/game start real_dice:true rules:yahtzee");
    let board = channel.press(1, &lobby, "Begin");
    let label = tablewright_harness::channel::controls(&board).remove(0).0;
    channel.answer(1, &board, &label, "fives 17");
    assert_eq!(channel.refused, Some("game"));
    channel.answer(1, &board, &label, "fives 15");
    assert_eq!(channel.refused, None);
    // Both follow the game's rules, and advice the asker's card.
    assert_eq!(
        result(&channel.say(1, "/yacht 33355 full house"))["score"],
        25
    );
    tablewright_harness::channel::assert_says(&channel.say(1, "/advise 55512"), "12 boxes open");
}
