//! The built-in games besides Minecraft, and files of recipes.

use std::collections::BTreeSet;

use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_craft::game::Game;
use tablewright_harness::channel::{Channel, assert_says, result};
use tablewright_harness::fixtures::xlsx;

use super::planner::pack_of;
use crate::cases::{assert_answers, assert_answers_in};

fn add(channel: &mut Channel, file: &[u8]) -> Reply {
    channel.run(1, Call::from_line("/pack add g.txt"), Some(file))
}

fn seed(name: &str) -> Vec<u8> {
    std::fs::read(format!("../data/fuzz/{name}")).unwrap()
}

#[test]
fn every_row_of_a_built_in_game_is_taken_and_every_item_answers_to_its_name() {
    for game in Game::built_in() {
        let pack = pack_of(game, game.sheet());
        let rows = game
            .sheet()
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect::<Vec<_>>());
        let mut names = BTreeSet::new();
        for row in rows.clone() {
            let parts = row[2..].iter().take(2).flat_map(|cell| cell.split(" + "));
            names.extend(
                parts
                    .filter_map(|part| Some(part.split_once(' ')?.1))
                    .chain([row[0]]),
            );
        }
        assert_eq!(
            pack.items()
                .map(|item| pack.name(item))
                .collect::<BTreeSet<_>>(),
            names
        );
        for item in pack.items() {
            let (data, name) = (pack.data(item), pack.name(item));
            assert_eq!(
                pack.recognise(name).map(|found| found.item),
                Some(item),
                "{name}"
            );
            let own = rows
                .clone()
                .filter(|row| row[0] == name)
                .collect::<Vec<_>>();
            let is_made = !own.is_empty() && own.iter().all(|row| row[2] != "raw");
            assert_eq!(data.default, is_made.then_some(0), "{name}");
        }
        for id in &game.favourites {
            assert!(pack.item(id).is_some(), "{id}");
        }
    }
}

#[test]
fn a_built_in_game_works_until_the_server_starts_its_own() {
    assert_answers(
        r#"/craft cart game:valheim → raw {"wood": 20, "copper_ore": 2, "tin_ore": 1}
  /craft cart game:valheim → fuel/coal 6
  /craft 3 chests game:sdv → raw {"wood": 150}
  /settings craft game:satisfactory raw:screw → game "Satisfactory"
  /craft 10 reinforced iron plates → raw {"iron_ore": 90, "screw": 120}
  /craft 4 plastic → leftovers {"heavy_oil_residue": 2}
  /craft 2 conveyor belt mk 2 → items {"conveyor_belt_mk_2": 2}
  /craft book game:minecraft → items {"book": 1}
  /project new Hall items:4 plastic → missing {"crude_oil": 6}
  /recipe add Plastic = Milk game:Satisfactory
  /craft plastic → raw {"milk": 1}
  /project give 2 crude oil → missing {"crude_oil": 4}
  /pack remove satisfactory
  /craft 2 plastic → raw {"crude_oil": 3}"#,
    );
    let mut channel = Channel::default();
    let refusal = channel.say(1, "/craft karve");
    assert_says(
        &channel.press(1, &refusal, "In Valheim"),
        "Valheim 0.219.14",
    );
    assert_says(
        &channel.say(1, "/recipe add A = B game:valheim"),
        "takes the place",
    );
}

#[test]
fn every_format_gives_the_same_plan() {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = |cells: [&str; 2]| format!("<row>{}</row>", cells.map(cell).concat());
    let workbook = xlsx(&[&[
        ["Item", "Ingredients"],
        ["2 A", "3 Oil + 0.5 B"],
        ["B", "Sand"],
    ]
    .map(row)
    .concat()]);
    let seeds = [
        "recipe_sheet/pairs",
        "recipe_sheet/tallies",
        "recipe_sheet/rows",
        "recipe_yaml/moon",
        "recipe_json/lab",
    ];
    for file in seeds.map(seed).into_iter().chain([workbook]) {
        let mut channel = Channel::default();
        add(&mut channel, &file);
        let plan = r#"/craft 8 a game:g → raw {"oil": 12, "sand": 2}"#;
        assert_answers_in(&mut channel, plan);

        let copy = channel.say(1, "/pack remove g").files.remove(0).bytes;
        add(&mut channel, &copy);
        assert_answers_in(&mut channel, plan);
    }
}

#[test]
fn what_cannot_be_read_is_listed_and_a_refused_file_changes_nothing() {
    let mut channel = Channel::default();
    let added = add(&mut channel, &seed("recipe_sheet/lists"));
    assert_eq!(result(&added)["added"], 2);
    assert_says(&added, "\"Bad\" on line 4");
    assert_says(&added, "amount first");

    let before = channel.dump();
    let levels = (1..12).map(|level| {
        format!(
            "l{level}: &l{level} [{}]\n",
            format!("*l{}, ", level - 1).repeat(9)
        )
    });
    let bomb = format!(
        "l0: &l0 [recipe_type]\n{}resources:\n- *l11",
        levels.collect::<Vec<_>>().concat()
    );
    let many = (0..2_001)
        .map(|number| format!("A{number} = B\n"))
        .collect::<Vec<_>>()
        .concat();
    for file in [
        bomb.as_bytes(),
        many.as_bytes(),
        &seed("recipe_json/lab")[..200],
    ] {
        add(&mut channel, file);
        assert!(channel.refused.is_some());
    }
    assert_eq!(channel.dump(), before);
}

#[test]
fn a_files_loops_plurals_and_twins_are_all_kept() {
    let mut channel = Channel::default();
    let file = "Can = Water + Tin\nWater + Tin = Can\n4 Planks = Log\n6 Planks = Log\nBricks = 4 Brick\nPile = 2 Uranium 235 + Plank\nUranium 235 = 10 Ore";
    assert_eq!(result(&add(&mut channel, file.as_bytes()))["added"], 7);
    assert_answers_in(
        &mut channel,
        r#"/craft can game:g → raw {"water": 1, "tin": 1}
  /craft 12 planks game:g → raw {"log": 3}
  /craft 12 planks use:planks=log+2 game:g → raw {"log": 2}
  /craft bricks game:g → raw {"brick": 4}
  /craft pile game:g → raw {"ore": 20, "log": 1}
  /recipe add Scroll = 500gp + 1 day; Cell = 2.5 Acid; Lamp = 2.5 Acid
  /craft 2 scrolls game:g → raw {"gp": 1000, "day": 2}
  /craft cell, lamp game:g → raw {"acid": 5}
  /craft 3 cells game:g → raw {"acid": 8}
  /craft 3 cells game:g → steps/0/inputs {"acid": 7.5}"#,
    );
}

#[test]
fn a_by_product_is_used_once_it_is_there() {
    assert_answers(
        r#"/recipe add 2 Plastic + Tar = 3 Oil; Tar = 5 Coal; Road = Tar + Sand; Bread + Water = 2 Water + Flour game:g
  /craft road, 2 plastic game:g → raw {"oil": 3, "sand": 1}
  /craft 3 roads, 2 plastic game:g → raw {"oil": 3, "sand": 3, "coal": 10}
  /craft road, 6 plastic game:g → leftovers {"tar": 2}
  /craft bread game:g → raw {"water": 2, "flour": 1}
  /recipe add 2 Heavy + 3 Light = 5 Crude; Light = Heavy game:g
  /craft 10 light game:g → raw {"crude": 10}
  /recipe add Gas = 9 Crude; 2 Heavy + 3 Light + Gas = 5 Crude game:g
  /craft 9 gas, 10 light game:g → raw {"crude": 73}"#,
    );
}

/// The fixture is what a release wrote, and is never edited.
#[test]
fn a_stored_game_keeps_its_fractions_by_products_and_raw_items() {
    let mut channel = Channel::default();
    let documents = include_str!("../../data/craft_documents_3.txt");
    for line in documents.lines() {
        channel.restore(line, if line.starts_with("pack/") { 3 } else { 2 }, &[]);
    }
    assert_answers_in(
        &mut channel,
        r#"/craft 20 a → raw {"oil": 30, "sand": 5}
  /craft 20 a → leftovers {"tar": 1, "dust": 5}"#,
    );
}
