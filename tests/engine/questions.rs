//! Questions and orders as players word them.

use tablewright_harness::channel::{Channel, assert_says, text};

use crate::cases::{assert_answers, assert_answers_in, assert_same_odds};

#[test]
fn a_question_about_chances_is_the_same_in_words_and_in_notation() {
    let mut channel = Channel::default();
    assert_same_odds(
        &mut channel,
        &[
            (
                "at least 3 successes on 7d10 difficulty 8",
                "7d10cs>=8 at least 3",
            ),
            ("3 successes on 7d10 difficulty 8", "7d10cs>=8 at least 3"),
            ("exactly 3 successes on 7d10>=8", "7d10cs>=8 exactly 3"),
            ("nat 20 with advantage", "2d20kh1 exactly 20"),
            ("natural 1", "d20 exactly 1"),
            ("8d6 vs 30 hp", "8d6 at least 30"),
            ("8d6 kills a guy with 30 hp", "8d6 at least 30"),
            ("my d20+5 beats his d20+3", "d20+5 vs d20+3"),
            ("large straight in one roll", "large straight on 5d6"),
            ("output [highest 2 of 3d6] >= 10", "3d6kh2 at least 10"),
            ("6d6 count 5s and 6s", "6d6cs>=5"),
            ("at least one 5+ on 4d6", "4d6cs>=5 at least 1"),
            ("5d10 8 or higher, need 2", "5d10cs>=8 at least 2"),
            ("snake eyes", "2d6 exactly 2"),
            ("3d6 higher than 2d10", "3d6 vs 2d10"),
            ("shadowrun 10 dice 4 hits", "sr 10 at least 4"),
            ("6d6 count 1s", "6d6cs=1"),
        ],
    );
    assert_answers(
        "/odds d20+5 nat 20 → asks
  /roll d20 nat 20 → asks
  /odds 7d10 at least 3 successes → asks
  /odds at least 3 successes on 7d10 → asks
  /odds 8 dice shadowrun need 3 hits → asks
  /odds need 2, 5d10 8 or higher → asks
  /odds 6d10 count 5s and 6s → asks
  /odds yahtzee in 3 rolls → asks",
    );
}

#[test]
fn a_rule_that_comes_up_everywhere_gives_way_to_the_other_topic() {
    assert_answers(
        r#"/rule is it auto crit if hes paralysed → topic "paralyzed"
  /rule can i attack while prone → topic "prone"
  /rule how many darts magic missle → topic "magic missile"
  /rule 3 levels of exaustion → topic "exhaustion"
  /rule nat 1 on death save → topic "death saves"
  /rule is spiritual weapon concentration → topic "spiritual weapon"
  /rule whats a crit in pf2e → topic "pf2"
  /rule what is a glitch in shadowrun → topic "sr"
  /rule how many points is a small straight → topic "yahtzee"
  /rule does standing up provoke → asks
  /rule what is the risk of a lava pit → asks
  /settings table yacht:yatzy
  /rule how many points is a small straight → topic "yatzy"
  /rule full house in generala → topic "generala"
  /help how do i roll with advantage → commands ["roll"]"#,
    );
}

#[test]
fn a_saved_spell_is_cast_at_a_higher_level_or_asked_about() {
    let mut channel = Channel::default();
    channel.say(1, "/character save Mira rolls:int 18; fireball 8d6 fire dex dc 15 half; zap 2d8; fire bolt +7 1d10");
    for (line, dice) in [
        ("fireball level 5", "10d6"),
        ("fireball at 4th level", "9d6"),
        ("fire bolt level 5", "2d10"),
        ("fireball # level 5", "8d6"),
    ] {
        assert_says(&channel.say(1, &format!("/roll {line}")), dice);
    }
    let question = channel.say(1, "/roll zap level 3");
    assert_says(&channel.press(1, &question, "It is only a label"), "2d8");
    assert_answers_in(&mut channel, "/combat start\n/combat add Ogre srd");
    assert_says(
        &channel.say(1, "/combat attack fireball level 4 to:ogre"),
        "9d6",
    );
}

#[test]
fn an_investigator_attacks_and_is_checked_with_their_own_skills() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        "/character save Harvey game:coc rolls:dex 60, hp 12, library use 70; revolver 45% 1d10
  /combat start
  /combat add Cultist hp 900",
    );
    assert_says(&channel.say(1, "/roll revolver"), "against 45");
    for action in ["revolver", "coc 60 1d4"] {
        assert_says(
            &channel.say(1, &format!("/combat attack {action} to:cultist")),
            "Tens",
        );
    }
    for check in ["Library Use (extreme)", "Library Use (extreme) dice:coc"] {
        let board = channel.say(1, &format!("/check {check}"));
        assert_says(&channel.press(1, &board, "Roll"), "against 14");
    }
}

#[test]
fn a_sheet_takes_scores_with_their_modifiers_and_a_level_with_its_class() {
    let mut channel = Channel::default();
    let saved = channel.say(1, "/character save Brakka rolls:Lvl 5 half-orc barbarian; Str 18 (+4), Dex 9 (-1); proficient athletics");
    assert!(text(&saved).contains("athletics +7"), "{}", text(&saved));
}

#[test]
fn the_target_may_come_first_or_be_named_by_a_word_of_its_kind() {
    assert_answers(
        r#"/combat start
  /combat add 2 Goblin Warrior hp 20; Owlbear hp 50
  /combat damage owlbear 11 → hp/Owlbear 39
  /combat damage goblin warrior 2 5 → hp {"Goblin Warrior 1": 20, "Goblin Warrior 2": 15, "Owlbear": 39}
  /combat damage 1 to:goblins → hp {"Goblin Warrior 1": 19, "Goblin Warrior 2": 14, "Owlbear": 39}
  /combat condition owlbear prone → conditions/Owlbear ["prone"]
  /combat attack owlbear +6 1d8+4 → asks
  /check Wisdom save 13 → target 13
  /check Search room 12 → target null"#,
    );
}

#[test]
fn a_builder_names_the_game_and_the_items_loosely() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        r#"/craft 2 portals in valheim → items {"portal": 2}
  /craft valheim portal x2 → items {"portal": 2}
  /craft level 3 bronze axe game:valheim → asks
  /project new Base items:portal, 10 bronze game:valheim
  /project claim cores
  /project release my claim
  /project claim 10 bronze"#,
    );
    assert_says(&channel.say(1, "/project mine"), "Coal");
    channel.say(1, "/project remove 8 bronze");
    assert_says(&channel.say(1, "/project give my claim"), "2 Bronze");
}

#[test]
fn a_bonus_that_repeats_the_saved_one_is_not_added_twice() {
    assert_answers(
        r#"/character save Mira rolls:dex 16
  /roll stealth +3 adv → expression "2d20kh1+3"
  /macro save athletics +2
  /roll athletics +2 → asks
  /roll stealth+3 → expression "1d20+3+3"
  /roll stealth +10 → asks
        /roll stealth+10 → expression "1d20+3+10""#,
    );
}

#[test]
fn a_save_with_its_ability_written_out_is_no_attack() {
    assert_answers(
        r#"/character save Mira rolls:dex 16; blast 8d6 fire dexterity dc 40 half
  /combat start
  /combat add Ogre srd hp 900
  /combat attack 8d6 fire dexterity dc 40 half to:ogre → outcomes/Ogre "failed"
  /combat attack 8d6 fuego destreza cd 40 mitad to:ogre → outcomes/Ogre "failed"
  /combat attack blast to:ogre → outcomes/Ogre "failed""#,
    );
}

#[test]
fn all_of_a_kind_is_not_everyone() {
    assert_answers(
        r#"/combat start
  /combat add 2 Goblin hp 20 dex save +0; Ogre hp 50
  /combat damage 1 to:all the goblins → hp {"Goblin 1": 19, "Goblin 2": 19, "Ogre": 50}
  /combat damage 1 to:all kobolds → asks
  /combat attack 3d1 dex save 40 half to:all goblins → hp {"Goblin 1": 16, "Goblin 2": 16, "Ogre": 50}"#,
    );
}

#[test]
fn a_modifier_is_added_to_a_table_whose_numbers_fit_no_dice() {
    assert_answers(
        r#"/table save mood entries:3-5 sour; 6-8 calm; 9 glad
  /pick mood +6 → picks ["glad"]"#,
    );
}
