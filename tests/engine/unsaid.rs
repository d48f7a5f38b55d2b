//! What players leave unsaid, or say twice, and expect a table to understand.

use crate::cases::assert_answers;
use tablewright_harness::channel::{Channel, assert_says};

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
        ("سيفين من الحديد", "2 iron swords"),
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
        /roll +4 halfling luck adv → expression "2d20ro1kh1+4"
        /roll d20+9 reliable talent → expression "1d20mi10+9"
        /roll d20+9+1d4 reliable talent → asks
        /roll 1d12+5 crit so double dice → expression "2d12+5"
        /roll 8d6 he resists so half → expression "8d6/2"
        /roll 8d6 crit so half → expression "16d6/2"
        /roll dos dados de 8 y suma 3 → expression "2d8+3"
        /roll 2d8 and zorp 3 → asks
        /range daño mínimo y máximo de 3d12+2 → max 38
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

#[test]
fn words_that_reach_over_the_whole_line_are_heard() {
    assert_answers(
        r#"/roll wis save for 4 cultists +1 dc 14 → expression "4x 1d20+1 >= 14"
        /roll fireball for 4 cultists 8d6 → expression "8d6"
        /roll d8 and d6 exploding keep highest → asks
        /roll 10d6 fireball, half for the rogue → asks
        /roll eldritch blast +8 x2 → expression "2x 1d20+8"
        /macro save bola de fuego 8d6 → macros/bola_de_fuego "8d6"
        /macro save sneak d20+9 reliable talent
        /roll sneak → expression "1d20mi10+9"
        /macro save rays = 3 scorching rays +7 to hit 2d6 → asks
        /macro save mob = d20+2 for 5 goblins → asks
        /roll 5d10 8-again → asks"#,
    );
    let mut channel = Channel::default();
    for (line, said) in [
        ("/odds my +7 beats his +4", "61.75%"),
        (
            "/craft uma picareta de diamante e 3 baús",
            "1 Diamond Pickaxe, 3 Chest",
        ),
        ("/macro save fire bolt +7 to hit 2d10 fire", "bolt"),
        ("/roll 2d6 fire", "2d6 ("),
        ("/roll pf2 +12 dc 21 frightened 1", "-1"),
        ("/advise 34456 should i go for the straight", "Keep 3 4 5 6"),
        ("/deck new 52 cards plus 2 jokers", "54 cards"),
        ("/combat start", "initiative"),
        ("/combat add 3 wolves hp 11", "wolf 3"),
        ("/combat damage 4 to:the second wolf", "4 damage to wolf 2"),
    ] {
        assert_says(&channel.say(1, line), said);
    }
}
