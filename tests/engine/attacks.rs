//! Fights that resolve in one step.

use serde_json::json;
use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};

use crate::cases::{assert_answers, assert_answers_in};
use crate::sheets::import;

#[test]
fn types_saves_and_temporary_hit_points_count() {
    assert_answers(
        r#"/combat start
  /combat add Imp init 9 hp 30 dex save +0 immune fire; Wight init 3 hp 30 dex save +0 resist fire, cold; Rat init 1 hp 30 → order ["Imp", "Wight", "Rat"]
  /combat attack 9d1 fire dex dc 40 half to:imp, wight → hp {"Imp": 30, "Wight": 26, "Rat": 30}
  /combat attack 5d1 fire + 4d1 acid, DC 1 Dexterity save for half to:imp → hp/Imp 28
  /combat attack 9d1 dex dc 1 to:wight → outcomes {"Wight": "saved"}
  /combat undo
  /combat undo → hp {"Imp": 30, "Wight": 26, "Rat": 30}
  /combat attack 9d1 dex dc 9 to:rat, imp → asks
  /combat attack +5 1d6 to:rat → asks
  /combat attack 8d6 dc 15 half to:imp → asks
  /combat attack 2d6 to:imp → asks
  /combat damage 8 slashing 4 cold to:wight → hp/Wight 16
  /combat heal 5 temp to:rat
  /combat heal 3 temp hp to:rat → temp_hp {"Rat": 5}
  /combat damage 7 to:rat → hp/Rat 28
  /combat heal full to:wight → hp/Wight 30
  /macro save axe 4d1 fire
  /combat damage axe + 3d1 acid to:imp → hp/Imp 27
  /combat damage axe with feeling to:imp → hp/Imp 27
  /combat add 2 ogres srd init 0 → order/4 "Ogre 2"
  /combat add Ogr srd → asks"#,
    );
}

#[test]
fn an_attack_misses_hits_and_doubles_its_dice_as_the_rules_say() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        "/combat start\n/combat add Wall hp 9000 ac 15 resist fire",
    );
    let (mut hit_points, mut seen) = (9_000, std::collections::BTreeSet::new());
    for _ in 0..100 {
        let reply = channel.say(1, "/combat attack +4 4d1+2 fire to:wall");
        let outcome = result(&reply)["outcomes"]["Wall"]
            .as_str()
            .unwrap()
            .to_owned();
        hit_points -= match &*outcome {
            "miss" => 0,
            "hit" => 3,
            _ => 5,
        };
        assert_eq!(result(&reply)["hp"]["Wall"], hit_points);
        assert!(!text(&reply).contains("resist") && !text(&reply).contains("AC"));
        seen.insert(outcome);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn conditions_end_at_the_edge_of_a_turn() {
    assert_answers(
        r#"/combat start
  /combat add Ann init 20; Bo init 15; Cy init 10 hp 1
  /combat next
  /combat condition shield to:Ann until:start
  /combat condition dazed until the end of Ann's next turn to:Bo
  /combat condition marked to:Bo until:start Cy
  /combat damage 1 to:Cy
  /combat next → conditions {"Ann": ["shield"], "Bo": ["dazed", "marked"]}
  /combat next → conditions {"Bo": ["dazed"]}
  /combat next → conditions {}
  /combat condition slow to:Bo until:Ann → asks"#,
    );
}

#[test]
fn a_tie_goes_to_the_higher_modifier() {
    assert_answers(
        r#"/combat start dice:1d1
  /combat add A init 3; B 3d1; C +2 → order ["C", "A", "B"]"#,
    );
}

#[test]
fn a_sheet_and_a_fight_share_their_hit_points() {
    assert_answers(
        r#"2: /character save Mira rolls:hp 30
  /combat start
  2: /combat join
  /combat damage 4 to:mira
  2: /character track hp -10 → hp 16
  /combat show → hp {"Mira": 16}
  /combat undo → hp {"Mira": 20}
  2: /character show → hp 20
  2: /combat remove me
  /combat undo
  /combat damage 9 to:mira
  2: /character show → hp 20
  /combat end
  /combat start
  2: /combat join → hp {"Mira": 20}"#,
    );
}

#[test]
fn damage_prompts_the_saves_that_it_calls_for() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        "2: /character save Mira rolls:hp 60; con save -30\n/combat start\n2: /combat join\n/combat next\n2: /combat condition concentrating on Bless to:me",
    );
    let board = channel.say(1, "/combat damage 4 to:mira");
    assert!(channel.press(3, &board, "Mira: concentration").private);
    assert_eq!(
        result(&channel.press(2, &board, "Mira: concentration"))["conditions"],
        json!({})
    );

    let board = channel.say(1, "/combat attack 6d1 dex dc 10 half to:mira");
    assert_eq!(
        result(&channel.answer(2, &board, "Mira: dex save", "+30"))["hp"]["Mira"],
        53
    );

    channel.say(1, "/combat damage 53 to:mira");
    let board = channel.say(1, "/combat damage 1 to:mira");
    assert_says(&board, "✓0 ✗1");
    let first = channel.press(2, &board, "Mira: death save");
    assert!(!text(&first).contains("✓0 ✗1"));
    let before = channel.dump();
    channel.press(2, &board, "Mira: death save");
    assert_eq!(channel.dump(), before);
}

/// Uses the first action that a message offers on the first target, and gives the board after it.
fn attack_by_taps(channel: &mut Channel, user: u64, message: &Reply) -> Option<Reply> {
    let tap = |channel: &mut Channel, message: &Reply, name: &str| {
        let (_, click) = controls(message)
            .into_iter()
            .find(|(_, click)| click.id.starts_with(name))?;
        Some(channel.click(user, message, &click))
    };
    let targets = tap(channel, message, "combat.aim")?;
    tap(channel, &targets, "combat.strike")
}

#[test]
fn three_rounds_take_two_typed_entries() {
    let mut channel = Channel::default();
    import(&mut channel, 2, "foundry");
    import(&mut channel, 3, "beyond");
    assert_answers_in(
        &mut channel,
        "4: /character save Mira rolls:dex 16; hp 90; ac 15; bow +5 1d8+3 piercing
  5: /character save Bo rolls:str 16; hp 90; ac 18; mace +5 1d6+3 bludgeoning
  /combat start
  /combat add 4 Goblin Warrior srd hp 60; Ogre srd hp 90
  2: /combat join\n3: /combat join\n4: /combat join\n5: /combat join",
    );
    let players = [("Brakka", 2), ("Ilya", 3), ("Mira", 4), ("Bo", 5)];
    let gathering = channel.say(1, "/combat show");
    let mut board = channel.press(1, &gathering, "Begin");
    let mut typed = vec![
        (2, "/combat heal 2d4+2 to:me"),
        (
            3,
            "/combat attack 8d6 fire dex dc 13 half to:goblin warriors",
        ),
    ];
    let mut attacks = 0;
    while result(&board)["round"].as_i64() < Some(4) {
        let turn = result(&board)["turn"].clone();
        let player = players
            .iter()
            .find(|(name, _)| turn == *name)
            .map(|&(_, user)| user);
        if let Some(at) = typed.iter().position(|&(user, _)| Some(user) == player) {
            let (user, line) = typed.remove(at);
            board = channel.say(user, line);
        } else {
            let view = player
                .is_none()
                .then(|| channel.press(1, &board, "GM view"));
            if let Some(after) = attack_by_taps(
                &mut channel,
                player.unwrap_or(1),
                view.as_ref().unwrap_or(&board),
            ) {
                (board, attacks) = (after, attacks + 1);
            }
        }
        assert_eq!(channel.refused, None, "{}", text(&board));
        board = channel.press(player.unwrap_or(1), &board, "Next");
    }
    assert!(typed.is_empty() && attacks >= 20, "{attacks}");
}
