//! What people type in the middle of a game is understood, or asked about, but never misread.

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, assert_says, result, text};

const FIGHT: &[&str] = &[
    "/combat start",
    "/combat add Ogre init 9 hp 50; Wolf init 5 hp 20; Rat init 1 hp 10",
];
const SCORES: &[&str] = &["/score add Ann 10, Bo 10"];
const BUILD: &[&str] = &["/project new Hut items:glass 64, spruce slab 12"];

fn after(lines: &[&str]) -> Channel {
    let mut channel = Channel::default();
    for line in lines {
        accepted(&mut channel, line);
    }
    channel
}

#[track_caller]
fn accepted(channel: &mut Channel, line: &str) -> Reply {
    let reply = channel.say(1, line);
    assert_eq!(channel.refused, None, "{line}: {}", text(&reply));
    reply
}

/// Each line, typed after `setup`, gives this value at this place in its result.
#[track_caller]
fn assert_understood(setup: &[&str], cases: &[(&str, &str, Value)]) {
    for (line, place, expected) in cases {
        let found = result(&accepted(&mut after(setup), line));
        assert_eq!(found.pointer(place), Some(expected), "{line}: {found}");
    }
}

/// Each line is refused with these words, and changes nothing.
#[track_caller]
fn assert_refused(setup: &[&str], cases: &[(&str, &str)]) {
    for (line, words) in cases {
        let mut channel = after(setup);
        let before = channel.dump();
        let reply = channel.say(1, line);
        assert!(channel.refused.is_some(), "{line}: {}", text(&reply));
        assert_says(&reply, words);
        assert_eq!(channel.dump(), before, "{line}");
    }
}

/// Each line is asked about, and the button with this label gives this value.
#[track_caller]
fn assert_asked(setup: &[&str], cases: &[(&str, &str, &str, Value)]) {
    for (line, label, place, expected) in cases {
        let mut channel = after(setup);
        let question = channel.say(1, line);
        assert!(channel.refused.is_some(), "{line}: {}", text(&question));
        let reply = channel.press(1, &question, label);
        assert_eq!(channel.refused, None, "{line}: {}", text(&reply));
        let found = result(&reply);
        assert_eq!(found.pointer(place), Some(expected), "{line}: {found}");
    }
}

#[test]
fn a_saved_roll_can_have_a_name_of_two_words() {
    assert_understood(
        &[
            "/character save Mira rolls:dex +2; dex save +5; sneak attack 3d6",
            "/macro save fire bolt = 2d10",
        ],
        &[
            ("/roll dex", "/expression", json!("1d20+2")),
            ("/roll dex save", "/expression", json!("1d20+5")),
            ("/roll sneak attack", "/expression", json!("3d6")),
            ("/roll fire bolt crit", "/expression", json!("4d10")),
            ("/macro delete fire bolt", "/macros", json!({})),
        ],
    );
}

#[test]
fn rolls_that_saving_again_dropped_can_be_kept() {
    let mut channel = after(&["/character save Mira rolls:dex +2; dagger 1d4+3"]);
    let saved = accepted(&mut channel, "/character save Mira rolls:dex +3");
    let kept = channel.press(1, &saved, "Keep those too");
    assert_eq!(
        result(&kept)["characters"]["Mira"],
        json!({ "dex": "+3", "dagger": "1d4+3" })
    );
}

#[test]
fn a_word_that_may_be_a_rule_does_not_pass_for_a_label() {
    assert_refused(
        &[],
        &[
            ("/roll d20+5 gm only", "does not hide a roll"),
            ("/roll d20+5 -b 1d4", "another bot's flag"),
            ("/roll +9/+4", "several attacks"),
            ("/roll d20+5 min 10", "cannot do"),
            ("/odds 2d6 all odd", "would leave out"),
            ("/odds 2d6 5 or 6", "6"),
        ],
    );
    assert_understood(
        &[],
        &[
            (
                "/odds at least one 6 on 4d6",
                "/at_least_exact",
                json!("671/1296"),
            ),
            ("/odds 2d6 # doubles", "/mean", json!(7.0)),
        ],
    );
}

#[test]
fn a_cthulhu_roll_can_need_a_better_success() {
    for (line, chance) in [
        ("/odds coc 60", 0.6),
        ("/odds coc 60 hard", 0.3),
        ("/odds coc 60 extreme", 0.12),
    ] {
        let found = result(&accepted(&mut after(&[]), line))["success"].as_f64();
        assert!((found.unwrap() - chance).abs() < 1e-9, "{line}: {found:?}");
    }
    assert_understood(
        &[],
        &[(
            "/check Hard Spot Hidden dice:coc",
            "/dice",
            json!("coc hard"),
        )],
    );
}

#[test]
fn an_option_that_a_command_lacks_is_named() {
    assert_refused(
        &[],
        &[
            ("/pick Ann, Bo secret:true", "has no option secret:"),
            ("/shuffle Ann, Bo, Cy, Di team:2", "has no option team:"),
        ],
    );
    assert_understood(
        &[],
        &[(
            "/shuffle Catan: Seafarers, Catan: Seafarers",
            "/order/0",
            json!("Catan: Seafarers"),
        )],
    );
}

#[test]
fn a_check_takes_no_result_and_keeps_no_secret() {
    let mut channel = Channel::default();
    let check = accepted(&mut channel, "/check secret Perception");
    assert_says(&check, "Everyone sees the results");
    let reply = channel.answer(2, &check, "Roll", "i rolled 17");
    assert_says(&reply, "Type only your modifier");
}

#[test]
fn a_fight_reads_exceptions_and_lists() {
    assert_understood(
        FIGHT,
        &[
            (
                "/combat damage 5 to:everyone except wolf",
                "/hp",
                json!({ "Ogre": 45, "Wolf": 20, "Rat": 5 }),
            ),
            (
                "/combat condition prone, poisoned to:ogre",
                "/conditions/Ogre",
                json!(["prone", "poisoned"]),
            ),
            (
                "/combat add 2 bandits init 3 and a captain init 2",
                "/order/4",
                json!("captain"),
            ),
        ],
    );
    assert_understood(
        &[FIGHT, &["/combat condition prone, exhaustion 1 to:ogre"]].concat(),
        &[
            (
                "/combat condition prone off to:ogre",
                "/conditions/Ogre",
                json!(["exhaustion 1"]),
            ),
            (
                "/combat condition exhaustion 2 to:ogre",
                "/conditions/Ogre",
                json!(["prone", "exhaustion 2"]),
            ),
            ("/combat condition clear to:ogre", "/conditions", json!({})),
        ],
    );
    assert_refused(
        FIGHT,
        &[
            ("/combat add Assassin -h", "not understood"),
            ("/combat damage 28 half on save to:ogre", "/combat attack"),
        ],
    );
    assert_asked(
        FIGHT,
        &[("/combat edit ogre -5", "Damage", "/hp/Ogre", json!(45))],
    );
}

#[test]
fn the_words_around_a_list_are_not_among_its_entries() {
    for (line, field, count, entries) in [
        ("/pick who starts? Ann or Bo", "picks", 1, "Ann Bo"),
        ("/pick between tea and coffee", "picks", 1, "tea coffee"),
        ("/pick two from Ann, Bo, Cy", "picks", 2, "Ann Bo Cy"),
        ("/pick a number from 1 to 3", "picks", 1, "1 2 3"),
        (
            "/shuffle Ann, Bo, Cy, Di, Ed, Flo in pairs",
            "teams",
            3,
            "Ann Bo Cy Di Ed Flo",
        ),
        (
            "/shuffle Ann, Bo, Cy, Di, Ed, Flo teams of 3",
            "teams",
            2,
            "Ann Bo Cy Di Ed Flo",
        ),
    ] {
        let mut channel = Channel::default();
        // Each try has another seed, so a stray entry would come up.
        for _ in 0..20 {
            let found = result(&accepted(&mut channel, line));
            assert_eq!(found[field].as_array().unwrap().len(), count, "{line}");
            let drawn = found.get("order").unwrap_or(&found[field]);
            for entry in drawn.as_array().unwrap() {
                assert!(
                    entries.split(' ').any(|name| entry == name),
                    "{line}: {entry}"
                );
            }
        }
    }
    assert_refused(&[], &[("/shuffle the deck", "reads as a sentence")]);
}

#[test]
fn numbers_in_a_deck_are_ranges_or_are_asked_about() {
    assert_understood(
        &[],
        &[
            ("/deck new 2-10, J, Q, K, A", "/left", json!(13)),
            ("/deck new standard, no jokers", "/left", json!(52)),
            (
                "/deck new werewolf x2, seer, villager x5",
                "/left",
                json!(8),
            ),
        ],
    );
    assert_asked(
        &[],
        &[
            (
                "/deck new 2 wolves, 5 villagers",
                "The numbers are amounts",
                "/left",
                json!(7),
            ),
            (
                "/deck new 2 wolves, 5 villagers",
                "The numbers are on",
                "/left",
                json!(2),
            ),
        ],
    );
}

#[test]
fn scores_can_be_given_in_a_sentence() {
    let ann = |points| json!({ "Ann": points, "Bo": 10 });
    assert_understood(
        SCORES,
        &[
            ("/score add Ann five", "/scores", ann(15)),
            ("/score add give Ann 3", "/scores", ann(13)),
            ("/score add take 5 from Ann", "/scores", ann(5)),
            ("/score add Ann down 2", "/scores", ann(8)),
            ("/score add Ann 2 for longest road", "/scores", ann(12)),
        ],
    );
    assert_refused(
        SCORES,
        &[
            ("/score add Ann 5 not 3", "To mend a score"),
            ("/score add Ann 5 instead of 3", "To mend a score"),
            ("/score add Ann 5 statt 3", "To mend a score"),
        ],
    );
    assert_asked(
        SCORES,
        &[
            ("/score add Ann - 5", "-5", "/scores", ann(5)),
            ("/score add Ann - 5", "5", "/scores", ann(15)),
            ("/score set Ann +5", "Add", "/scores", ann(15)),
            ("/score add Ann longest road 2", "Ann 2", "/scores", ann(12)),
        ],
    );
}

#[test]
fn a_game_of_five_dice_can_be_named_beside_the_box() {
    assert_understood(
        &[],
        &[
            ("/yacht 33355 full house yahtzee", "/score", json!(25)),
            ("/yacht 33355 full house yatzy", "/score", json!(19)),
            ("/yacht 66666 yahtzee", "/score", json!(50)),
        ],
    );
    assert_refused(&[], &[("/yacht 33356 three of a kind", "rules:yahtzee")]);
}

#[test]
fn dice_can_be_called_in_groups() {
    assert_understood(
        &[],
        &[
            ("/yacht three 3s and two 5s full house", "/score", json!(19)),
            ("/yacht 4 of a kind four 6's, a 2", "/score", json!(24)),
            ("/yacht 3 3s and 2 5s", "/dice", json!([3, 3, 3, 5, 5])),
            ("/yacht five sixes yacht", "/score", json!(50)),
            (
                "/yacht two two three three one",
                "/dice",
                json!([2, 2, 3, 3, 1]),
            ),
            ("/yacht drei Dreier und zwei Fünfer", "/dice/4", json!(5)),
        ],
    );
    assert_refused(
        &[],
        &[
            ("/yacht three 3s and two 5s 6", "a sixth die"),
            ("/yacht 4 4 4 5 6s", "4"),
            ("/yacht three 3s and two 5s ful hose", "Full House"),
        ],
    );
}

#[test]
fn a_save_with_a_games_own_dice_is_tested_without_a_question() {
    for line in ["/roll 2d6+1 save dc 8", "/roll 3d6 save dc 12"] {
        assert_says(&accepted(&mut Channel::default(), line), "Needed");
    }
}

#[test]
fn points_beside_real_dice_are_not_taken_for_a_box() {
    let mut channel = Channel::default();
    let lobby = accepted(&mut channel, "/game start real_dice:true");
    let board = channel.press(1, &lobby, "Begin");
    let before = channel.dump();
    let reply = channel.answer(1, &board, "Rolled dice", "33312 9");
    assert_says(&reply, "can mean more than one thing");
    assert_eq!(channel.dump(), before);
}

#[test]
fn a_host_is_not_their_own_guest() {
    for guests in ["me, Ann and Bo", "Ann y Bo"] {
        let lobby = accepted(&mut after(&[]), &format!("/game start guests:{guests}"));
        assert_says(&lobby, "Bo");
        assert_eq!(
            result(&lobby)["players"].as_array().unwrap().len(),
            3,
            "{guests}"
        );
    }
}

#[test]
fn a_plan_follows_what_the_words_share() {
    assert_understood(
        &[],
        &[(
            "/craft spruce stairs and slabs",
            "/items",
            json!({ "spruce_stairs": 1, "spruce_slab": 1 }),
        )],
    );
    assert_asked(
        &[],
        &[(
            "/craft for hoppers",
            "4 hoppers",
            "/items",
            json!({ "hopper": 4 }),
        )],
    );
    assert_refused(
        &[],
        &[("/project new Tower 64 glass", "the project's name")],
    );
    for (line, words) in [
        (
            "/craft how many planks for 4 spruce stairs",
            "It takes 6 Spruce Planks",
        ),
        ("/craft how much coal for 64 sand", "It takes 8 Coal"),
    ] {
        assert_says(&accepted(&mut after(&[]), line), words);
    }
}

#[test]
fn in_a_project_a_general_name_means_its_own_item() {
    for (line, words) in [
        ("/project claim the sand", "claimed 64 Sand"),
        ("/project claim all the sand", "claimed 64 Sand"),
        ("/project give 6 slabs", "gave 6 Spruce Slab"),
    ] {
        assert_says(&accepted(&mut after(BUILD), line), words);
    }
}

#[test]
fn what_a_list_has_already_is_offered_as_stock() {
    for list in [
        "64 glass\n8 stone\nAlready have:\n16 glass\n",
        "Walls: 64 glass\nHave: 16 glass\nFloor: 8 stone\n",
        "Have:\n16 glass\nWalls\n64 glass\n8 stone\n",
        "- [ ] 48 glass\n- [x] 16 glass\n- [ ] 8 stone\n",
        "Item,Amount\nGlass,64\nStone,8\nDone,\nGlass,16\n",
    ] {
        let mut channel = Channel::default();
        let plan = channel.run(
            1,
            Call::from_line("/materials file:list"),
            Some(list.as_bytes()),
        );
        assert_eq!(
            result(&plan)["items"],
            json!({ "glass": 64, "stone": 8 }),
            "{list}"
        );
        assert_eq!(result(&plan)["raw"]["sand"], 64, "{list}");
        let with_stock = channel.press(1, &plan, "Count");
        assert_eq!(result(&with_stock)["raw"]["sand"], 48, "{list}");
    }
}
