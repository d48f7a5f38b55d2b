//! Nothing that is typed is dropped unseen, and what is pasted or said aloud means what it says.

use serde_json::json;
use tablewright_core::command::{Call, Value, ValueKind, table};
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};
use tablewright_harness::tour;

use crate::cases::assert_answers;

/// A number, dice, a sign and a denial.
const LOADED: [&str; 6] = ["7", "twenty", "2d6", "+3", "x2", "not"];

/// Whether the added token has nothing to change.
fn is_idle(option: &str, line: &str) -> bool {
    // These name an item, which people paste with its amount, or ask about a topic in a sentence.
    ["item", "raw", "topic"].contains(&option)
        // The example has `off:true`, removes all that there is, or multiplies 0.
        || ["poisoned", "lectern", "0 x2"].iter().any(|words| line.contains(words))
}

#[test]
fn a_token_added_to_any_text_changes_the_answer_or_shows_or_is_asked_about() {
    let steps = tour::steps(Channel::default());
    let (mut tried, mut dropped) = (0, Vec::new());
    for command in table() {
        let calls = steps
            .iter()
            .filter(|step| step.refused.is_none() && step.click.is_none());
        let calls = calls.filter_map(|step| {
            Some((
                step,
                step.call
                    .as_ref()
                    .ok()
                    .filter(|call| call.name() == command.name)?,
            ))
        });
        for (step, usual) in calls.rev().take(2) {
            let answer = |name: &str, typed: &str| {
                let value = |option: &str| {
                    if option == name {
                        Some(Value::Text(typed.into()))
                    } else {
                        usual.value(option).cloned()
                    }
                };
                let options = command
                    .options
                    .iter()
                    .filter_map(|option| Some((option.name.to_owned(), value(option.name)?)));
                let mut channel = step.before.clone();
                let reply = channel.run(
                    step.user,
                    Call::from_options(command.name, options.collect()),
                    step.file.as_deref(),
                );
                channel
                    .refused
                    .is_none()
                    .then(|| (text(&reply), reply.result_json().unwrap(), channel.dump()))
            };
            for option in command
                .options
                .iter()
                .filter(|option| option.kind == ValueKind::Text)
            {
                let Some(Value::Text(typed)) = usual.value(option.name) else {
                    continue;
                };
                let before = answer(option.name, typed);
                let words: Vec<&str> = typed.split(' ').collect();
                for (at, token) in [0, words.len().div_ceil(2), words.len()]
                    .into_iter()
                    .flat_map(|at| LOADED.map(|token| (at, token)))
                {
                    let longer = [&words[..at], &[token], &words[at..]].concat().join(" ");
                    tried += 1;
                    if !is_idle(option.name, &longer)
                        && answer(option.name, &longer).is_some_and(|after| Some(after) == before)
                    {
                        dropped.push(format!("/{} {}:{longer}", command.name, option.name));
                    }
                }
            }
        }
    }
    assert!(
        tried > 1_000 && dropped.is_empty(),
        "of {tried}: {dropped:#?}"
    );
}

#[test]
fn numbers_in_words_are_numbers_to_every_command() {
    assert_answers(
        r#"/score add Ann twenty five → scores {"Ann": 25}
        /score add Ann 2 thousand → scores {"Ann": 2025}
        /score set Ann stress 3/9 → asks
        /roll 1d1 plus two hundred and six → totals [207]
        /roll 4d1*1.5 → totals [6]
        /craft dreihundertzwölf Glas → items {"glass": 312}
        /craft 6x64+8 glass → items {"glass": 392}
        /combat start
        /combat add Imp init 16.14 hp 30; Ogre init 16.15 → order ["Ogre", "Imp"]
        /combat damage بیست و پنج to:imp → hp {"Imp": 5}
        /combat damage str+1d1 to:imp → asks
        /combat condition prone for three rounds to:imp → conditions {"Imp": ["prone"]}
        /combat add 2d1 Bat init 1 → order ["Ogre", "Imp", "Bat 1", "Bat 2"]"#,
    );
}

#[test]
fn a_title_gives_a_check_only_the_rules_that_it_affirms() {
    assert_answers(
        r#"/check Stealth with advantage → dice "2d20kh1"
        /check Stealth without advantage → dice "1d20"
        /check Wisdom save (DC 14) → target 14
        /check Party vs 3 orcs → target null
        /check Hard Spot Hidden dice:coc → dice "coc hard"
        /check Push the door dice:blades → dice "blades"
        /check Alien lore → dice "1d20"
        /check coc 45 bonus → asks"#,
    );
}

#[test]
fn odds_answer_only_the_whole_question() {
    assert_answers(
        r#"/odds 3d6 keep highest plus 1 for each duplicate → asks
        /odds d20+5 reach 10 ft → mean 15.5
        /odds attack +7 2d1 vs attack +2 2d1 ac 16 → expression "attack +7 ac 16 2d1"
        /odds blades 2 push → success 0.875
        /odds wfrp 45 +1 SL → asks"#,
    );
    let mut channel = Channel::default();
    let win = result(&channel.say(1, "/odds coc 80 vs coc 20"))["win"]
        .as_f64()
        .unwrap();
    let level = |skill: i32, roll: i32| {
        [skill, skill / 2, skill / 5, 1]
            .iter()
            .filter(|&&most| roll <= most)
            .count()
    };
    let wins = (1..=100)
        .flat_map(|a| (1..=100).map(move |b| (level(80, a), level(20, b))))
        .filter(|&(a, b)| a > 0 && a >= b);
    assert!((win - wins.count() as f64 / 1e4).abs() < 1e-12, "{win}");
}

#[test]
fn a_stat_blocks_conditions_are_buttons() {
    let mut channel = Channel::default();
    let breath = channel.say(1, "/roll Hot Breath. Dexterity Saving Throw: DC 13, a 15-foot Cone. Failure: 23 (23d1) Fire damage. Success: Half damage.");
    assert_eq!(result(&breath)["totals"], json!([23]));
    assert_eq!(
        result(&channel.press(2, &breath, "Half: 11"))["totals"],
        json!([11])
    );

    let spear = "Pike. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if held in two hands.";
    let thrust = channel.say(1, &format!("/roll {spear}"));
    assert_eq!(controls(&thrust).len(), 2);
    assert_eq!(
        result(&channel.press(1, &thrust, "6 (1d8"))["expression"],
        "attack +4 1d8+2"
    );
    channel.say(1, &format!("/character save Guard rolls:{spear}"));
    assert_eq!(
        result(&channel.say(1, "/roll pike +1d4 to hit ac 12"))["expression"],
        "attack +4+1d4 ac 12 1d6+2"
    );
}

#[test]
fn lists_carry_words_over_and_say_their_options() {
    assert_answers(
        r#"/craft spruce planks 64, stairs 32 → items {"spruce_planks": 64, "spruce_stairs": 32}
        /craft 10 red wool, 3 carpets → items {"red_wool": 10, "red_carpet": 3}
        /craft 8 cyan concrete, 4 powder → items {"cyan_concrete": 8, "cyan_concrete_powder": 4}
        /craft a stack each of red, lime and blue wool → items {"red_wool": 64, "lime_wool": 64, "blue_wool": 64}
        /craft hoppers and pistons 3 each → items {"hopper": 3, "piston": 3}
        /craft 4 stone brick stairs with a stonecutter → raw {"cobblestone": 4}
        /craft 2 buckets, i already have 5 iron → raw {"raw_iron": 1}
        /craft 64 oak wood:spruce → items {"oak_log": 64}
        /craft nether portal 4x5 → asks
        /craft كتابين → items {"book": 2}
        /craft کوره بلند → items {"blast_furnace": 1}"#,
    );
    let files = [
        "Stone\n12 stone bricks\n\nGlass\n► 3 glass panes",
        "Stone Bricks,Glass Pane\n12,3",
        "Item,Amount\nStone Bricks,=2*5+2\nGlass Pane,3",
    ];
    for file in files {
        let reply =
            Channel::default().run(1, Call::from_line("/materials a"), Some(file.as_bytes()));
        assert_eq!(
            result(&reply)["items"],
            json!({ "stone_bricks": 12, "glass_pane": 3 }),
            "{file}"
        );
    }
}

#[test]
fn tables_are_read_as_printed_and_rolled_afresh() {
    assert_answers(
        r#"/table save omen entries:4dF; -4 - -1 bad; 0 even; +1-4 good → tables {"omen": ["bad", "even", "good"]}
        /table delete omen
        /table save gear entries:+1 axe; +2 bow → tables {"gear": ["+1 axe", "+2 bow"]}
        /table save loot entries:1-6 gem
        /pick loot 3 times → picks ["gem", "gem", "gem"]
        /pick 2d1 loot → picks ["gem", "gem"]
        /pick loot count:2 → asks
        /pick wild magic → asks
        /table save bad entries:{level+1d4} rats; none → asks"#,
    );
    let file = "| **d4** | Name | **d4** | Name |\n|-|-|-|-|\n| **1** | Ann | 3 | Cy |\n| 2 | *Bo* | 4 | Di |";
    let reply = Channel::default().run(
        1,
        Call::from_line("/table save names file:a.md"),
        Some(file.as_bytes()),
    );
    assert_eq!(
        result(&reply)["tables"]["names"],
        json!(["Ann", "Bo", "Cy", "Di"])
    );
}

#[test]
fn right_to_left_languages_get_lists_for_tables() {
    let mut channel = Channel::default();
    assert_says(&channel.say(1, "/yacht 33355"), "```");
    channel.language = tablewright_core::Language::named("fa").unwrap();
    for line in ["/yacht 33355", "/odds blades 2"] {
        assert!(!text(&channel.say(1, line)).contains("```"), "{line}");
    }
}

#[test]
fn chatter_changes_nothing_and_hides_nothing() {
    assert_answers(
        r#"/roll d20+6, need a 14 → expression "1d20+6 >= 14"
        /roll d20+6 stealth 14 → asks
        /roll 6d10 need 4 successes → asks
        /roll vampire 6 dice 3 hunger need 4 successes → expression "vtm 6 hunger 3 dc 4"
        /roll death save → expression "1d20 >= 10"
        /odds 9 or more with 2d6 → expression "(2d6) >= 9"
        /check Perception 13 or better → target 13
        /check Sanity in Call of Cthulhu → dice "coc"
        /pick any 2 of a, a, a → picks ["a", "a"]
        /pick who washes up ann, bo or cy → asks
        /yacht all fives → dice [5, 5, 5, 5, 5]
        /advise 22256 no rolls left, only have chance and twos open → best {"score": "twos"}
        /craft somebody bring 2 stacks of glass → items {"glass": 128}
        /craft somebody took 2 stacks of glass → asks
        /craft red 2 wool → asks
        /combat start
        /combat add 2 Imp hp 9 speed 30 ft rolled a 4 → order ["Imp 1", "Imp 2"]
        /combat damage 2 fire 1 cold to:all of the imps → hp {"Imp 1": 6, "Imp 2": 6}"#,
    );
}
