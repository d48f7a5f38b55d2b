//! `/rule`, `/houserule` and the table's settings.

use serde_json::json;
use tablewright_core::command::Call;
use tablewright_harness::channel::{Channel, assert_says, result};

use crate::cases::{assert_answers, assert_answers_in};

#[test]
fn a_question_finds_its_topic_or_is_asked_about() {
    assert_answers(
        r#"/rule how does half cover work? → topic "cover"
  /rule grapling → topic "grappling"
  /rule exhaustion 2014 → edition "2014"
  /rule geblendet → topic "blinded"
  /rule how much does cure wounds heal → topic "cure wounds"
  /rule how to play yahtzee → topic "yahtzee"
  /rule blades in the dark → topic "blades"
  /rule what is the meaning of life → asks
  /rule can a light crossbow be thrown → asks
  /rule stunned or paralyzed → asks"#,
    );
}

#[test]
fn a_spell_is_rolled_at_the_level_that_was_asked_about() {
    let mut channel = Channel::default();
    let spell = channel.say(1, "/rule fireball at level 5");
    assert_says(&channel.press(2, &spell, "Roll 10d6 fire"), "10d6 (");
    assert_says(&channel.say(1, "/rule cure wounds 2014"), "2024 numbers");
}

#[test]
fn a_house_rule_comes_first_and_saving_over_it_can_be_undone() {
    let mut channel = Channel::default();
    channel.say(1, "/houserule save Prone text:Standing up is free.");
    let saved = channel.say(1, "/houserule save prone text:Standing up takes 5 feet.");
    channel.press(1, &saved, "Undo");
    let rule = channel.say(2, "/rule what happens when I am prone");
    assert_eq!(result(&rule)["text"], "Standing up is free.");
    let book = channel.press(2, &rule, "The built-in rule: Prone");
    assert_eq!(result(&book)["source"], "built_in");
}

#[test]
fn house_rules_are_exported_as_the_file_that_gives_them() {
    let upload = |channel: &mut Channel, file: &[u8]| {
        channel.run(1, Call::from_line("/houserule save file:a.md"), Some(file))
    };
    let (mut channel, mut other) = (Channel::default(), Channel::default());
    upload(
        &mut channel,
        b"# Ours\r\n## Crits\r\nMaximum dice.\r\n\r\nAlways.\r\n## Flanking\r\n- Gives +2\r\n",
    );
    let list = channel.say(1, "/houserule list");
    assert_eq!(result(&list)["topics"], json!(["Crits", "Flanking"]));
    upload(&mut other, &list.files[0].bytes);
    for line in ["/rule crits", "/rule flanking"] {
        assert_eq!(result(&other.say(1, line)), result(&channel.say(1, line)));
    }

    let many = (0..499).map(|number| format!("# Rule {number}\nText\n"));
    upload(&mut channel, many.collect::<Vec<_>>().concat().as_bytes());
    assert_eq!(channel.refused, Some("limit"));
    assert_eq!(result(&channel.say(1, "/houserule list")), result(&list));
}

#[test]
fn the_tables_settings_settle_what_would_be_asked() {
    assert_answers(
        r#"/odds 2d6 gwf → asks
  /settings table edition:2014 yacht:yahtzee
  /odds 2d6 gwf → expression "2d6ro<=2"
  /odds 2d6 gwf 2024 → expression "2d6mi3"
  /rule exhaustion → edition "2014"
  /yacht 33355 full house → score 25
  /yacht 33355 full house rules:yacht → score 19"#,
    );
}

#[test]
fn stored_rules_and_settings_open() {
    let mut channel = Channel::default();
    channel.restore(include_str!("../data/ruling_documents_1.txt"), 1, &[1]);
    assert_answers_in(
        &mut channel,
        r#"/rule potions → text "Drinking one is free."
  /rule exhaustion → edition "2014"
  /yacht 33355 full house → score 25"#,
    );
    assert_says(&channel.say(1, "/privacy show"), "second chance");
}

#[test]
fn a_table_takes_a_modifier_and_foundrys_file() {
    let mut channel = Channel::default();
    let file = br#"{"name":"Moods","formula":"1d2","results":[{"text":"<p>calm</p>","range":[1,1]},{"text":"angry","range":[2,2]}]}"#;
    channel.run(
        1,
        Call::from_line("/table save mood file:a.json"),
        Some(file),
    );
    assert_answers_in(
        &mut channel,
        r#"/table roll mood +1 → picks ["angry"]
  /pick mood -5 → picks ["calm"]
  /table save react entries:1 or less flees; 2-12 waits; 13+ helps
  /pick react +11 → picks ["helps"]
  /pick react -11 → picks ["flees"]"#,
    );
}
