//! Sheets that know their game, typed and imported.

use serde_json::json;
use tablewright_core::command::Call;
use tablewright_harness::channel::{Channel, assert_says, result};

use crate::cases::{assert_answers, assert_answers_in};

pub(crate) fn import(
    channel: &mut Channel,
    user: u64,
    name: &str,
) -> tablewright_core::reply::Reply {
    let file = std::fs::read(format!("../data/fuzz/character/{name}")).unwrap();
    channel.run(
        user,
        Call::from_line("/character import a.json"),
        Some(&file),
    )
}

#[test]
fn every_roll_follows_from_the_scores() {
    assert_answers(
        r#"/character save Brakka rolls:level 5; str 18 dex 12, con 16; proficient athletics and con; expertise stealth; acrobatics +9; axe +7 1d12+str slashing → game "dnd"
  /odds d20+str → mean 14.5
  /odds constitution saving throw → mean 16.5
  /odds dex save → mean 11.5
  /odds athletics con ventaja → expression "2d20kh1+7"
  /odds stealth → mean 17.5
  /odds acro → mean 19.5
  /odds init → mean 11.5
  /odds axe ac 15 → expression "attack +7 ac 15 1d12+4"
  /odds d20+2 stealth → mean 12.5
  /odds d20 stealth → asks
  /character save Ilya rolls:wis +1; wisdom save +4; dexterity +2 → game null
  /odds wis save → mean 14.5
  /odds dex save → mean 12.5
  /odds wisdom +3 → mean 13.5
  /character save Harvey rolls:spot hidden 55, dodge: 30%; luck 40 game:coc → counters {"luck": 40}
  /odds spot hidden bonus → expression "coc 55 bonus"
  /character track luck -15
  /odds luck → expression "coc 25"
  /character save Kit rolls:fighting d8 game:savage worlds
  /odds fighting → expression "sw d8"
  /character save Ren rolls:level 2; dex +4; trained stealth; thievery +9 game:pf2
  /odds stealth → expression "pf2 +8"
  /odds thievery dc 20 → expression "pf2 +9 dc 20"
  /character save Pip rolls:stealth 10 → asks
  /character save Pip rolls:prof 3; bow d20+prof → characters/Pip/prof "3""#,
    );
}

#[test]
fn counters_are_spent_and_rested() {
    let mut channel = Channel::default();
    assert_answers_in(
        &mut channel,
        r#"/character save B rolls:hp 20; rage 3/3 long rest; slots 3 2/4 long rest; surge 1 per short rest
  /character track rage -1, -1 surge, slots 3 = 1, hp -25 → counters {"rage": 2, "slots 3": 1, "surge": 0}
  /character track rage -1, surge -1 → asks
  /character track rgae -1 → asks
  /character track hp 5 → asks
  /character track hp +2d1, temp 4 → hp 2
  /character rest short → counters {"rage": 2, "slots 3": 1, "surge": 1}
  /character track hp -5 → hp 1"#,
    );
    let rested = channel.say(1, "/character rest long");
    assert_eq!(result(&rested)["hp"], 20);
    assert_eq!(result(&channel.press(1, &rested, "Undo"))["hp"], 1);
    assert_says(&channel.press(1, &rested, "Undo"), "1/20");
}

#[test]
fn each_programs_file_fills_the_same_sheet() {
    let mut channel = Channel::default();
    for (file, figures, cases) in [
        (
            "pathbuilder",
            [33, 33, 20],
            "/odds stealth → mean 22.5\n/odds sailing lore → mean 17.5\n/roll rapier → expression \"pf2 +10; 2d6+4[piercing]+1d6[fire]\"",
        ),
        (
            "foundry",
            [15, 20, 17],
            "/odds athletics → mean 17.5\n/odds con save → mean 15.5\n/odds maul ac 9 → expression \"attack +6 ac 9 2d6+4\"",
        ),
        (
            "beyond",
            [14, 17, 15],
            "/odds stealth → mean 16.5\n/odds perception → mean 19.5\n/odds str → mean 14.5\n/character show → counters {\"slots 1\": 4, \"slots 2\": 2}",
        ),
    ] {
        let sheet = result(&import(&mut channel, 1, file));
        assert_eq!(
            json!([sheet["hp"], sheet["max_hp"], sheet["ac"]]),
            json!(figures),
            "{file}"
        );
        assert_answers_in(&mut channel, cases);
    }
    assert_says(&import(&mut channel, 1, "foundry"), "Scale (Stealth)");
    import(&mut channel, 1, "dholes_house");
    assert_answers_in(
        &mut channel,
        "/odds handgun → expression \"coc 40\"\n/odds san → expression \"coc 48\"\n/roll club → expression \"coc 25; 1d8+1d4\"\n/combat start\n/combat join → hp {\"Harvey\": 9}",
    );
}

#[test]
fn importing_again_keeps_what_happened_in_play() {
    let mut channel = Channel::default();
    import(&mut channel, 1, "foundry");
    channel.say(1, "/character track hp -4, surge -1");
    let sheet = channel.say(1, "/character show");
    let typed = channel.press(1, &sheet, "Edit").form.unwrap().questions[0]
        .value
        .clone();
    channel.answer(1, &sheet, "Edit", &format!("{typed} shove 3d1; dice 2/5"));
    let again = result(&import(&mut channel, 1, "foundry"));
    assert_eq!(
        json!([
            again["hp"],
            again["counters"],
            again["characters"]["Brakka"]["shove"]
        ]),
        json!([11, {"surge": 0, "dice": 2}, "3d1"])
    );

    let before = channel.dump();
    let refused = channel.run(
        1,
        Call::from_line("/character import a.json"),
        Some(br#"{"name":"Brakka","type":"charac"#),
    );
    assert_says(&refused, "Pathbuilder");
    assert_eq!(channel.dump(), before);
}

#[test]
fn a_check_rolls_from_the_sheet_with_no_form() {
    let mut channel = Channel::default();
    channel.say(2, "/character save Mira rolls:int 30; proficient arcana");
    for (title, is_rolled) in [
        ("Intelligence (Arcana) DC 13", true),
        ("Int save", true),
        ("Interesting", false),
        ("Arcana or History", false),
    ] {
        let check = channel.say(1, &format!("/check {title}"));
        let rolled = channel.press(2, &check, "Roll");
        assert_eq!(rolled.form.is_none(), is_rolled, "{title}");
        assert!(!is_rolled || result(&rolled)["rolls"][0]["total"].as_i64() > Some(10));
    }
}
