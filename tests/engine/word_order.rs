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
        /roll three zaps +6 → asks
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

#[test]
fn a_crowd_rolls_once_for_each_or_asks() {
    assert_answers(
        r#"/roll d20+4 for each of the 4 skeletons → expression "4x 1d20+4"
        /roll d20+4 for each of my 3 wolves → expression "3x 1d20+4"
        /roll w20+2 für alle 5 goblins → expression "5x 1d20+2"
        /roll d20+1 pour chacun des 3 loups → expression "3x 1d20+1"
        /roll d20+2 for those 4 skeletons → asks
        /roll 2d6 for each of the 3 traps → asks
        /roll d20+5 goblin 2 stealth → expression "1d20+5"
        /odds d6 for each success → asks"#,
    );
}

#[test]
fn against_an_ac_a_natural_1_misses_and_a_natural_20_hits() {
    let mut channel = Channel::default();
    for (line, chance) in [
        ("+9 to hit ac 10", "95%"),
        ("+6 to hit ac 27", "5%"),
        ("attack +9 ac 10 dis", "90.25%"),
        ("w20+9 gegen rk 8", "95%"),
        ("d20+2 ac 25 crit on 19", "10%"),
        ("missing ac 10 with +9", "5%"),
        ("d20+9 dc 10", "100%"),
        ("d20+5 ac 15", "55%"),
    ] {
        let title = channel.say(1, &format!("/odds {line}")).title;
        assert!(title.contains(&format!(": {chance}")), "{title}");
    }
    assert_answers(
        r#"/roll +9 to hit ac 10 → expression "attack +9 ac 10"
        /roll attack +9 ac 10 → expression "attack +9 ac 10"
        /roll dagger +5 1d4+3 → expression "attack +5 1d4+3""#,
    );
}

#[test]
fn a_general_name_means_the_usual_item_in_any_language() {
    let mut channel = Channel::default();
    for (line, plain) in [
        ("2 camas", "2 beds"),
        ("3 Türen", "3 doors"),
        ("8 planches", "8 planks"),
        ("4 سياج", "4 fences"),
    ] {
        let [said, meant] =
            [line, plain].map(|items| channel.say(1, &format!("/craft {items}")).title);
        assert_eq!(said, meant);
    }
}

#[test]
fn a_game_that_is_only_hinted_at_is_asked_about() {
    assert_answers(
        r#"/roll savage fighting d8 vs parry 6 → asks
        /roll d12 with wild die +1 → asks
        /roll 8d6 shadowrun → asks
        /roll 7d10 hunger 2 → asks
        /roll 4d4 cloud of blades → expression "4d4"
        /roll 2d6+3 savage bite → expression "2d6+3"
        /roll sw w8 gegen Parade 5 → expression "sw d8 dc 5"
        /roll sw d8 vs zorp 5 → asks
        /check everyone listen cthulhu → dice "coc"
        /check savage worlds notice → dice "sw"
        /check Alien lore → dice "1d20"
        /roll cordura 60 pierde 0/1d4 → expression "coc 60""#,
    );
}

#[test]
fn words_around_a_list_are_no_part_of_it() {
    let mut channel = Channel::default();
    for (line, said) in [
        ("/score add Jonas und Lena je 4 Punkte", "Jonas +4, Lena +4"),
        ("/score set Jonas 9", "Jonas = 9"),
        ("/shuffle ann bo cy di into 2 crews", "2 teams"),
        ("/pick un número del 1 al 50", "1–50"),
        ("/pick a number 3 or 7", "3 · 7"),
        ("/yacht generala 4 4 4 4 2 poker servido", "45 points"),
        (
            "/craft 3 stacks spruce slabs for the pier",
            "192 Spruce Slab",
        ),
        (
            "/craft tower: 40 fences (spruce), wool (red) x3",
            "40 Spruce Fence, 3 Red Wool",
        ),
        (
            "/character save Redd rolls:fighting d8; parry 6; toughness 7 game:sw",
            "toughness",
        ),
        ("/roll fighting vs parry 5", "against 5"),
    ] {
        assert_says(&channel.say(1, line), said);
    }
    assert_answers(
        r#"/craft 4 torches for each room → asks
        /craft 4 torches for three rooms → asks
        /shuffle ann bo cy di 2 crews → asks"#,
    );
}

#[test]
fn a_fighter_goes_by_its_last_word_wherever_it_stands() {
    let mut channel = Channel::default();
    channel.say(1, "/combat start");
    channel.say(1, "/combat add bandit captain hp 60, Kael hp 30");
    for (line, said) in [
        (
            "damage captain takes 12 fire",
            "12 damage to bandit captain",
        ),
        ("condition captain stunned for 1 round", "stunned (1)"),
        ("damage 6 de daño a Kael", "6 damage to Kael"),
        ("condition poisoned to:Kael for 3 rounds", "poisoned (3)"),
    ] {
        assert_says(&channel.say(1, &format!("/combat {line}")), said);
    }
}

#[test]
fn a_pool_is_counted_as_its_players_say_it() {
    assert_answers(
        r#"/roll bitd 1 +1 assist +1 push → expression "blades 1 push help"
        /roll bitd 2 push +1 → asks
        /roll blades 3 -1d for harm → expression "blades 2"
        /roll yz 5 +1 push → expression "yz 6 push"
        /roll 2 dice blades → asks
        /roll v5 dex 3 + stealth 2 hunger 1 diff 3 → expression "vtm 5 hunger 1 dc 3"
        /roll v5 dex 3 stealth 2 → asks
        /roll sr 12 vs 8 → asks
        /roll 3 scorching rays +7 to hit 2d6 each → expression "3x attack +7 2d6"
        /roll 4 skeletons attack +4 → expression "4x 1d20+4"
        /roll persuasion +9 guidance → expression "1d20+9+1d4[guidance]""#,
    );
    let mut channel = Channel::default();
    for (line, said) in [
        ("/odds crit on blades 4", "Critical: 13.19%"),
        ("/odds bitd 1 push at least partial", ": 75%"),
        ("/odds blades 3 full success", ": 42.13%"),
        ("/odds sr 12 at least 4 hits", "60.69% for 4 or more"),
        ("/odds sr 14 limit 5 vs sr 9", "beats"),
        ("/odds 4d6 drop lowest getting an 18", "1.62%"),
        ("/rule messy critical", "Vampire"),
        ("/rule critical hit", "Critical"),
        ("/craft 10 chests out of birch", "Birch Log"),
    ] {
        let title = channel.say(1, line).title;
        assert!(title.contains(said), "{line}: {title}");
    }
    assert_says(
        &channel.say(1, "/craft 128 glass using lava buckets as fuel"),
        "2 Lava Bucket",
    );
    assert_answers(
        "/craft 10 chests with spruce doors → asks
        /combat start
        /combat add sam init 11+1d1
        /combat edit sam init -10 → asks
        /character save Vex rolls:stress 2/9
        /character track took 2 stress → asks",
    );
}

#[test]
fn a_line_with_one_likely_reading_is_not_asked_about() {
    assert_answers(
        r#"/roll viermal w8 → expression "4x 1d8"
        /roll 3 hit dice d10+2 → expression "3x 1d10+2"
        /roll 4d6 drop low x6 → expression "6x 4d6dl1"
        /roll persuasion +8 with a d8 bardic → expression "1d20+8+1d8"
        /roll d20+4 reroll nat 1s halfling luck → expression "1d20ro1+4"
        /roll d20+4 halfling luck → asks
        /roll 3w6+2 schaden verdoppelt → expression "(3d6+2)*2"
        /roll hope and fear +3 → expression "daggerheart +3"
        /roll motw investigate a mystery +1 → expression "pbta +1"
        /roll kick some ass +2 → asks
        /roll d8+2 proficiency 3 → asks
        /odds at least a 6 on 4d6 → asks
        /craft 10 hoppers with chests → asks
        /roll 40k 12 attacks bs 3+ s5 sv 3+ → asks"#,
    );
    let mut channel = Channel::default();
    for (line, said) in [
        ("/odds pbta -1 at least a 7", "41.67%"),
        (
            "/pick who goes first jess marco or priya",
            "jess · marco · priya",
        ),
        ("/score add أحمد ٥ وسارة ٣", ", سارة +3"),
        ("/deck new 2 mafia, 1 doctor, 1 cop, 4 townies", "8 cards"),
        ("/craft 3 Eichentür", "3 Oak Door"),
        ("/craft 2 stacks of torches using charcoal", "32 Charcoal"),
        (
            "/craft 32 observers and 32 pistons for the sugarcane farm",
            "32 Observer, 32 Piston",
        ),
    ] {
        assert_says(&channel.say(1, line), said);
    }
}
