//! The same request in the orders that the seven languages put it.

use tablewright_harness::channel::{Channel, assert_says, result};

use crate::cases::{assert_answers, assert_answers_in, assert_same_odds};

#[test]
fn a_verb_may_follow_its_dice() {
    assert_answers(
        r#"/roll 4w6 niedrigsten streichen → expression "4d6dl1"
        /roll 2w20 den höheren nehmen → expression "2d20kh1"
        /roll 4d6 سه تای بالا رو نگه دار → expression "4d6kh3"
        /roll 4d6 me quedo con los 3 mejores → expression "4d6kh3"
        /roll 5d6 je vire les 2 pires → expression "5d6dl2"
        /roll 4d6 yeet lowest → asks
        /roll 2d20 den höheren zorpen → asks
        /roll 3w6 einsen einmal neu würfeln → expression "3d6ro1"
        /roll 3d6 zorping the ones → asks
        /roll 5d6 les 6 explosent → expression "5d6!"
        /roll 5d10 explode on 9 or 10 → expression "5d10!>=9"
        /roll 7d10 8s and up are successes → expression "7d10cs>=8"
        /roll 7d10 8s → asks
        /roll 3d6 exploding 6s → expression "3d6!"
        /roll 8d6 high to low → expression "8d6 sd"
        /roll a d20 twice and keep the best, plus 5 → expression "2d20kh1+5""#,
    );
}

#[test]
fn a_number_in_words_weighs_what_its_digits_do() {
    assert_answers(
        r#"/roll three attacks at +6 → expression "3x 1d20+6"
        /roll three zaps +6 → expression "3x 1d20+6"
        /roll hago dos ataques con +5 → expression "2x 1d20+5"
        /roll two weapon fighting 1d6+3 → expression "1d6+3"
        /roll two-handed 2d6 → expression "2d6"
        /roll six stats 4d6 drop the lowest → expression "6x 4d6dl1"
        /roll d20+2 for five goblins → expression "5x 1d20+2"
        /roll d20+2 for 5 rounds → expression "1d20+2"
        /roll 8d6 for 3 goblins → expression "8d6"
        /roll trois dés à six faces → expression "3d6"
        /roll یه تاس بیست → expression "1d20"
        /roll 4 fudge dice +1 → expression "4dF+1"
        /roll 3 pbta +1 → asks
        /roll d20+3 x4 → expression "4x 1d20+3"
        /roll 6 mal 4w6 ohne den schlechtesten → expression "6x 4d6dl1"
        /roll 6d10 diff 7 → expression "6d10cs>=7"
        /roll 3d8 thunder con save dc 14 for half → expression "3d8"
        /roll 3d8 thunder, made the dc 14 save so half → asks
        /roll 3d6 x 10 gold → expression "3d6*10"
        /roll I'd like d20+4 → expression "1d20+4"
        /roll +6 vs zorp 14 1d8+3 → asks"#,
    );
}

#[test]
fn dice_that_words_add_join_their_roll() {
    let mut channel = Channel::default();
    assert_same_odds(
        &mut channel,
        &[
            ("+6 to hit w bless 1d4", "d20+6+1d4"),
            ("insight +3 and guidance d4", "d20+3+1d4"),
            ("d20+3 with guidance", "d20+3+1d4"),
            ("d20+3+1d4 with guidance", "d20+3+1d4"),
            ("d20+3 with bane", "d20+3-1d4"),
            ("dc 17 with +5 and a d4", "d20+5+1d4 dc 17"),
            ("1d8+4 and 3d6 sneak, its a crit", "2d8+4+6d6"),
            ("1d8+3 slashing 2d6 fire", "1d8+3+2d6"),
            ("atk +4 dmg 1d6+2", "attack +4 1d6+2"),
            ("2 attacks +6 ac 15 1d8+4 each", "2x attack +6 ac 15 1d8+4"),
        ],
    );
    assert_answers(
        r#"/roll d20+5 and 3d6 sneak → expression "1d20+5; 3d6"
        /roll d20+5 and 1d4 piercing → expression "1d20+5; 1d4"
        /roll d20+1 save vs bane → asks
        /macro save sneaky d20+5 with guidance → asks"#,
    );
}

#[test]
fn a_question_about_chances_keeps_its_denial() {
    let mut channel = Channel::default();
    assert_same_odds(
        &mut channel,
        &[
            ("w20+4 sg 12 nicht schaffen", "d20+4 at most 11"),
            ("missing ac 16 with +8", "d20+8 at most 15"),
            ("sacar 7 con dos dados", "2d6 exactly 7"),
            ("3d6 under 10", "3d6 at most 9"),
            ("15 ou mais no d20", "d20 at least 15"),
            ("20 natural con desventaja", "2d20kl1 exactly 20"),
            ("snake eyes on 2d6", "2d6cs1 at least 2"),
            ("10d6 4+ need 6", "10d6cs>=4 at least 6"),
            ("whats better 1d12 or 2d6", "1d12; 2d6"),
        ],
    );
    assert_says(&channel.say(1, "/odds not rolling a 7 on 2d6"), "83.33%");
    for (line, answer) in [
        ("pbta +1 miss", "Miss: 27.78%"),
        ("blades 3 dice crit", "Critical: 7.41%"),
        ("sw d8 raise", ": 24.65%"),
        ("coc 50 fail", ": 50%"),
    ] {
        let title = channel.say(1, &format!("/odds {line}")).title;
        assert!(title.ends_with(answer), "{title}");
    }
    assert_answers(
        "/odds d20+4 dc 12 and I don't zorp → asks
        /odds d100 under 35 → asks
        /odds 15 on d20 → asks",
    );
}

#[test]
fn boxes_and_rolls_left_come_in_any_order() {
    let mut channel = Channel::default();
    for (line, plain) in [
        (
            "33344 full house already used, 1 more roll",
            "33344 rolls_left:1 open:all but full house",
        ),
        ("2 2 4 5 6 il me reste 1 lancer", "22456 rolls_left:1"),
        ("4 4 4 1 2 faltam 2 jogadas", "44412"),
        ("66612 sixes already used", "66612 open:all but sixes"),
    ] {
        let [said, meant] = [line, plain].map(|dice| channel.say(1, &format!("/advise {dice}")));
        assert_eq!(result(&said), result(&meant), "{line}");
    }
    assert_answers("/advise 33344 after 2 rolls → asks");
    let question = channel.say(1, "/advise 66623 last roll");
    assert_eq!(
        result(&channel.press(1, &question, "It is still to come"))["best"]["keep"],
        serde_json::json!([6, 6, 6])
    );
}

#[test]
fn points_and_hit_points_follow_their_verb_wherever_it_stands() {
    let mut channel = Channel::default();
    channel.say(1, "/score add Tom 10, Raj 10");
    assert_answers_in(
        &mut channel,
        r#"/score add tom 3 abziehen → scores {"Tom": 7, "Raj": 10}
        /score add quitale 3 a raj → scores {"Tom": 7, "Raj": 7}
        /score add je 2 für tom und raj → scores {"Tom": 9, "Raj": 9}
        /score add I give 1 to Tom → scores {"Tom": 10, "Raj": 9}"#,
    );
    channel.say(
        1,
        "/character save Kara rolls:hp 50; arrows 20/30; spell slots 4/3",
    );
    for (line, left) in [
        ("7 schaden bekommen", "43"),
        ("j'ai pris 7 degats", "36"),
        ("۴ تا دمیج خوردم", "32"),
        ("5 lp geheilt", "37"),
        ("im down to 9 hp", "9"),
        ("got 4 arrows back", "24"),
        ("used a 2nd level slot", "2/3"),
    ] {
        let reply = channel.say(1, &format!("/character track {line}"));
        assert_says(&reply, left);
    }
    assert_answers_in(
        &mut channel,
        "/character track didn't take 7 damage → asks
        /character track 7 damage but resisted → asks",
    );
}

#[test]
fn a_list_may_end_in_its_teams_or_start_with_its_count() {
    let mut channel = Channel::default();
    for (line, teams) in [
        ("me, tom, lisa, raj 2v2", 2),
        ("علي، سارة، عمر، نور فريقين", 2),
        ("a1 b2 c3 1v1v1", 3),
    ] {
        let reply = channel.say(1, &format!("/shuffle {line}"));
        assert_eq!(
            result(&reply)["teams"].as_array().unwrap().len(),
            teams,
            "{line}"
        );
    }
    for (line, options) in [
        ("dos entre tom, lisa y kim", "tom · lisa · kim"),
        ("علي وسارة وعمر", "علي · سارة · عمر"),
        (
            "should we play root or ticket to ride?",
            ": root · ticket to ride",
        ),
    ] {
        let footer = channel.say(1, &format!("/pick {line}")).footer;
        assert!(footer.contains(options), "{footer}");
    }
    assert_answers(
        r#"/craft ٣ سيوف حديد → items {"iron_sword": 3}
        /craft 3 books and iron sword → items {"book": 3, "iron_sword": 1}
        /craft 3 books and iron swords → asks
        /craft diamond axe and a sword → items {"diamond_axe": 1, "diamond_sword": 1}
        /check stealth 12 → target 12
        /check wis save, 14 to pass → target 14"#,
    );
}

#[test]
fn a_fight_reads_units_ordinals_and_several_conditions() {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    channel.say(1, "/combat add 2 goblin hp 20");
    assert_says(
        &channel.say(1, "/combat damage 8hp to:2nd goblin"),
        "8 damage to goblin 2",
    );
    assert_says(
        &channel.say(1, "/combat damage 2 fire to both goblins"),
        " and goblin ",
    );
    channel.say(1, "/combat condition grappled and prone to:goblin 1");
    assert_says(
        &channel.say(1, "/combat condition prone off to:goblin 1"),
        "no longer",
    );
}
