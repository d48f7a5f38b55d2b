//! Whole sentences, and the words that a table puts around its numbers.

use tablewright_harness::channel::{Channel, assert_says, result, text};

use crate::cases::{assert_answers, assert_answers_in, assert_same_odds};

#[test]
fn a_count_of_faces_is_the_same_in_words_and_in_notation() {
    let mut channel = Channel::default();
    assert_same_odds(
        &mut channel,
        &[
            ("no 1s on 6 dice", "6d6cs1 exactly 0"),
            ("keine Einsen bei 4d6", "4d6cs1 exactly 0"),
            ("not rolling a 1 on 3d20", "3d20cs1 exactly 0"),
            ("how many 6s in 10d6", "10d6cs6"),
            ("avg dmg 2d6+5", "2d6+5"),
            ("ein pasch mit zwei würfeln", "doubles on 2d6"),
            ("a 20 with advantage", "2d20kh1 exactly 20"),
            ("crit with elven accuracy", "3d20kh1 at least 20"),
            ("any tens on 5d10", "5d10cs10 at least 1"),
            ("all sixes on 3d6", "3d6cs6 at least 3"),
            ("double six with two dice", "2d6cs6 at least 2"),
            ("6d10 need two 8s or higher", "6d10cs>=8 at least 2"),
            ("10d6 three or more 6s", "10d6cs6 at least 3"),
            ("5d6 at least two 5s or 6s", "5d6cs>=5 at least 2"),
            ("fewer than two 1s in 4d6", "4d6cs1 at most 1"),
            (
                "at least 3 hits on 8d6 5s and 6s count",
                "8d6cs>=5 at least 3",
            ),
            ("rolling a 7 with two dice", "2d6 exactly 7"),
            ("a 20 on a d20", "d20 exactly 20"),
            ("crit on 19 or 20 with advantage", "2d20kh1 at least 19"),
            ("failing a dc 14 con save with +2", "d20+2 at most 13"),
            ("greatsword 2d6+3 or greataxe 1d12+3", "2d6+3; 1d12+3"),
        ],
    );
    assert_answers(
        "/odds a 6 on 3 dice → asks
        /odds 15 with advantage → asks
        /odds at least two 6s on 3d6+2 → asks
        /odds a 15 on d20+5 → asks
        /odds at least two 3s or 4s on 5d6 → asks
        /odds 5 or 6 on 3d6 → asks
        /odds 7 or 11 on 2d6 target:4 → asks
        /odds 2d6 between 2 and 12 → among 1.0
        /odds 13 or 14 on 2d6 → among 0.0
        /odds failing 2d6 → asks
        /odds 4d6 no 1s → asks
        /roll 4d6 no ones → asks",
    );
    for (line, answer) in [
        ("7 or 11 on 2d6", "22.22% for 7 or 11"),
        ("2d6 coming up 6 or 8", "27.78%"),
        ("2d6 between 5 and 9", "66.67% for 5–9"),
    ] {
        assert_says(&channel.say(1, &format!("/odds {line}")), answer);
    }
    let question = channel.say(1, "/odds two sixes on 5 dice");
    assert_says(
        &channel.press(1, &question, "Exactly 2"),
        "Dice showing 6 in 5d6: 16.08% for exactly 2",
    );
    assert!(
        text(&channel.say(1, "/odds full house on 5d6"))
            .starts_with("A full house in 5d6: 3.86%\n")
    );
}

#[test]
fn small_words_do_not_hide_a_rule() {
    assert_answers(
        r#"/roll 4d6 and toss the lowest → expression "4d6dl1"
        /roll 4d6 and yeet the lowest → asks
        /roll the highest of 2d20 → expression "2d20kh1"
        /roll 12 d6 how many are 5 or 6 → expression "12d6cs>=5"
        /roll magic missile 3 darts 1d4+1 each → expression "3x 1d4+1"
        /roll zap 3 sparks 1d4+1 each → asks
        /roll 8d6 dégâts de feu divisés par deux → expression "8d6/2"
        /roll ارمي نردين واجمع ٣ → expression "2d6+3"
        /roll stats 3d6 → expression "6x 3d6"
        /roll wis save -1 with a d4 from bless
        /roll shortbow adv plus 2d6 sneak → asks
        /roll v5 pool of 6 w 3 hunger diff 4 → expression "vtm 6 hunger 3 dc 4"
        /roll cthulhu bibliothèque 60 avec un dé bonus → expression "coc 60 bonus"
        /roll coc 60 schwierig mit Strafwürfel → expression "coc 60 penalty hard"
        /roll stats 4d6 drop the lowest six times → expression "6x 4d6dl1"
        /roll 2d6+3 pick 2 cards → expression "2d6+3"
        /roll [[1d20+6]] to hit [[1d12+4]] dmg → expression "1d20+6; 1d12+4"
        /check pf2 will save dc 21 → dice "pf2 dc 21"
        /yacht three 4 and two 6 full house → score 24
        /roll dos dados de seis mas tres → expression "2d6+3"
        /roll 8d6 divisees par deux → expression "8d6/2"
        /roll drei w20 einzeln → asks
        /roll 6d6 lightning he resists it → label "lightning"
        /advise 66621 last roll done yahtzee already used sixes → rules "yahtzee"
        /roll 2d20 take the worse one +1 → expression "2d20kl1+1"
        /roll 2d20 take the nicer → asks
        /roll 2d8+4 healing, ones count as twos → expression "2d8mi2+4"
        /roll 2 d10s → expression "2d10"
        /roll 40k 20 shots bs 3+ wounding on 5s against a 4+ save → expression "wh40k 20 hit 3 wound 5 save 4"
        /roll blades 2 dice plus an assist → expression "blades 2 help"
        /roll coc 50 with a bonus die → expression "coc 50 bonus"
        /roll hard coc 50 → expression "coc 50 hard"
        /roll v5 pool of eight, three hunger, difficulty four → expression "vtm 8 hunger 3 dc 4"
        /roll pf2 +12 map -5 vs ac 21 → rolls/0/label "map"
        /roll pf2 +12 map → asks
        /check perception, need a fifteen or better → target 15
        /check wis save, dc is 13 → target 13
        /check Wahrnehmung gegen 14 → target 14
        /check Stealth vs 3 guards → target null"#,
    );
}

#[test]
fn a_stat_block_may_have_another_letter_for_its_dice_or_dice_among_its_traits() {
    let mut channel = Channel::default();
    for (block, dice) in [
        (
            "Biss. Nahkampf-Waffenangriff: +5 zum Treffen, Reichweite 1,5 m, ein Ziel. Treffer: 10 (2W6+3) Stichschaden.",
            "attack +5 2d6+3",
        ),
        (
            "Melee rapier +10 [+5/+0] (deadly d8, disarm, finesse), Damage 1d6+4 piercing",
            "; 1d6+4",
        ),
    ] {
        let reply = channel.say(1, &format!("/roll {block}"));
        assert!(
            result(&reply)["expression"]
                .as_str()
                .unwrap()
                .contains(dice),
            "{}",
            text(&reply)
        );
    }
}

#[test]
fn a_saved_roll_takes_its_words_on_either_side_and_for_the_right_roll() {
    let mut channel = Channel::default();
    channel.say(1, "/character save Harvey game:coc rolls:GE 70, MA 60, library use 70; revolver 45 1d10; bow = d20+7, 1d8+4; axe = attack +7 1d12+4");
    for (line, dice) in [
        ("revolver bonus die", "coc 45 bonus; 1d10"),
        ("hard revolver", "coc 45 hard; 1d10"),
        ("extreme bonus die library use", "coc 70 bonus extreme"),
        ("library use check", "coc 70"),
        ("bow adv +1d4 to hit", "2d20kh1+7+1d4; 1d8+4"),
        ("bow+2", "1d20+7; 1d8+4+2"),
        ("revolver 2 shots", "2x coc 45; 2x 1d10"),
        ("pow", "coc 60"),
    ] {
        assert_eq!(
            result(&channel.say(1, &format!("/roll {line}")))["expression"],
            dice,
            "{line}"
        );
    }
    assert_answers_in(
        &mut channel,
        "/roll revolver 3 bullets → asks\n/roll axe +1d4 fire\n/roll axe + 1d6",
    );
    let question = channel.say(1, "/roll axe -2");
    assert_eq!(
        result(&channel.press(1, &question, "To hit: -2"))["expression"],
        "attack +7-2 1d12+4"
    );
}

#[test]
fn a_sheet_is_written_and_tracked_in_sentences() {
    assert_answers(
        r#"/character save Thorn rolls:lvl 5 ranger, str 12 con 14 wis 15, 36 hp, AC 16, proficient in stealth, perception, str and con saves, arrows 20/20
        /roll con save → expression "1d20+5"
        /character track took 9 damage and used two arrows → hp 27
        /character track healed for three → hp 30
        /character track je récupère 1 pv → hp 31
        /character track got hit for 6 and shot 3 arrows → hp 25
        /character track levei 4 de dano → hp 21
        /character track drank a potion heal 2d1 → hp 23
        /character track ouch took 11 → hp 12
        /character show → counters {"arrows": 15}
        /character save Vex rolls:dex 18, 27hp ac15
        /character show → ac 15
        /character save Vex rolls:level 5; wis 12; saves: int, wis; spell slots 4/3/2; hit dice 3/5; hp 30
        /roll wis save → expression "1d20+4"
        /character track use spell slots 2 → counters {"spell slots 1": 4, "spell slots 2": 2, "spell slots 3": 2, "hit dice": 3}
        /character rest long → counters {"spell slots 1": 4, "spell slots 2": 3, "spell slots 3": 2, "hit dice": 5}
        /character save Vex rolls:uses 4/3/2 → asks"#,
    );
}

#[test]
fn a_creature_is_described_in_a_sentence_and_may_bring_its_attack() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        r#"/combat start
        /combat add two bandits with 11 hp each and ac 12 → hp {"bandit 1": 11, "bandit 2": 11}
        /combat add an owlbear from the srd → hp/Owlbear 59
        /combat add zwei Wölfe mit je 9 TP und RK 13
        /combat add Ghoul dex 65 hp 13 armor 2 claws 40% 1d6+1d4; Ogre hp 59 ac 11, club +6 2d8+4 bludgeoning
        /combat attack coc 1000 5d1 to:ghoul → hp/Ghoul 10
        /combat add Orc boss 45 hp goes on 18
        /combat damage orc 12 slashing
        /combat condition ghoul is prone → conditions/Ghoul ["prone"]
        /combat heal all its hit points to:ghoul → hp/Ghoul 13
        /combat add a troll with 84 hp and ac 15, rolled 13 for initiative → hp/troll 84
        2: /character save Vex rolls:hp 27
        2: /combat join vex i rolled 19 → hp/vex 27"#,
    );
    assert_says(&channel.say(1, "/combat attack claws to:ogre"), "Tens");
    assert_says(&channel.say(1, "/combat attack club to:bandit 1"), "+ 6");
}

#[test]
fn a_group_loses_sanity_by_each_one_s_own_roll() {
    for check in ["Sanity 2/2", "Sanity 2/2 dice:coc", "Sanity dice:coc 2/2"] {
        let mut channel = Channel::default();
        channel.say(2, "/character save Harvey game:coc rolls:sanity 48");
        let board = channel.say(1, &format!("/check {check}"));
        assert_says(&channel.press(2, &board, "Roll"), "2 Sanity lost");
        assert_answers_in(&mut channel, "2: /character show → counters/sanity 46");
    }
}

#[test]
fn a_verb_before_an_amount_is_for_that_amount() {
    assert_answers(
        r#"/score add Jake 10, Ann 10
        /score add take 3 off Jake → scores {"Jake": 7, "Ann": 10}
        /score add subtract 1 Ann → scores {"Jake": 7, "Ann": 9}
        /score add 5 to Ann take 3 from Jake → scores {"Jake": 4, "Ann": 14}
        /score add everyone +2 except jake → scores {"Jake": 4, "Ann": 16}
        /score add everyone but Ann 1 → scores {"Jake": 5, "Ann": 16}"#,
    );
}

#[test]
fn the_words_around_a_list_are_no_options() {
    let mut channel = Channel::default();
    for (line, options) in [
        ("2 of these: rogue, bard", "rogue · bard"),
        ("tea or sushi?", "tea · sushi"),
        ("who goes first jake, mia", ": jake · mia"),
        ("who goes first? jake, mia", ": jake · mia"),
        ("Azul, Guess Who?", "Azul · Guess Who?"),
    ] {
        assert!(
            channel
                .say(1, &format!("/pick {line}"))
                .footer
                .ends_with(options),
            "{line}"
        );
    }
    let question = channel.say(1, "/shuffle split Tom Lena Raj and Kat into 2 teams");
    assert_says(
        &channel.say(1, "/craft how many logs for 3 birch fences"),
        "It takes 1 Birch Log and 1 Oak Log",
    );
    let teams = channel.press(1, &question, "No, take it apart");
    assert_eq!(result(&teams)["teams"][1].as_array().unwrap().len(), 2);
    assert_answers(
        r#"/craft valheim longship and 2 portals → items {"longship": 1, "portal": 2}
        /craft diamond armor no helmet and boots → items {"diamond_chestplate": 1, "diamond_leggings": 1}
        /craft iron tools except the cake → asks
        /pick pizza tacos or sushi → asks
        /pick go to the pub or stay
        /advise 22333 no rolls left full house is taken
        /craft 10 hoppers, got 22 iron and 4 chests → items {"hopper": 10}
        /craft 10 hoppers got 22 iron already → items {"hopper": 10}
        /craft 3 coffres, deux fours → items {"chest": 3, "furnace": 2}
        /craft diamond pick, axe and shovel → items {"diamond_pickaxe": 1, "diamond_axe": 1, "diamond_shovel": 1}
        /craft zorp and 2 books → asks
        /craft tres pistones pegajosos → items {"sticky_piston": 3}
        /craft 3 كتاب و2 سيف حديدي → items {"book": 3, "iron_sword": 2}
        /craft كتاب وسيف حديدي → items {"book": 1, "iron_sword": 1}
        /craft 3 stone bricks n 20 lanterns → items {"stone_bricks": 3, "lantern": 20}"#,
    );
}
