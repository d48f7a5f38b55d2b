//! `/craft` with the built-in pack.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::program::assert_says;

/// Runs each request, and compares one field of its result.
pub(crate) fn assert_results(field: &str, cases: &[(&str, serde_json::Value)]) {
    let lines: String = cases
        .iter()
        .map(|(request, _)| format!("/craft {request}\n"))
        .collect();
    let answers = Sandbox::new().values(&["--json"], &lines);
    assert_eq!(answers.len(), cases.len());
    for ((request, expected), answer) in cases.iter().zip(answers) {
        assert_eq!(&answer["result"][field], expected, "{request}: {answer}");
    }
}

#[test]
fn rounds_up_once_on_pooled_demand() {
    assert_results(
        "raw",
        &[
            ("paper 4", json!({ "sugar_cane": 6 })),
            (
                "crossbow",
                json!({ "oak_log": 1, "raw_iron": 2, "string": 2 }),
            ),
            (
                "paper 1, map 1",
                json!({ "raw_iron": 4, "redstone": 1, "sugar_cane": 9 }),
            ),
            (
                "netherite_ingot",
                json!({ "netherite_scrap": 4, "raw_gold": 4 }),
            ),
            (
                "torch 4 use:torch=charcoal, stick=bamboo",
                json!({ "bamboo": 2, "oak_log": 1 }),
            ),
            ("chest use:chest=birch planks", json!({ "birch_log": 2 })),
            (
                "book use:leather=rabbit_hide",
                json!({ "rabbit_hide": 4, "sugar_cane": 3 }),
            ),
        ],
    );
}

#[test]
fn takes_lists_as_people_type_them() {
    let two_books = [
        "2 books",
        "Book x2",
        "book×۲",
        "2x book",
        "2books",
        "book: 2",
        "book (2)",
        "• book - 2",
        "1. minecraft:book 2",
        "a book; BOOK",
        "book 2,",
    ];
    assert_results(
        "items",
        &two_books.map(|request| (request, json!({ "book": 2 }))),
    );
    assert_results(
        "items",
        &[
            (
                "hopper 1,000,rail 2k",
                json!({ "hopper": 1000, "rail": 2000 }),
            ),
            (
                "2 stacks of glass, ender pearls 1 stack + 1",
                json!({ "glass": 128, "ender_pearl": 17 }),
            ),
            (
                "2,115 Oak Log (1 shulker box + 6 stacks + 3), stack of torches",
                json!({ "oak_log": 2115, "torch": 64 }),
            ),
            ("2 shulker boxes", json!({ "shulker_box": 2 })),
            (
                "2 shulker boxes of sand, 2 shulker shells",
                json!({ "sand": 3456, "shulker_shell": 2 }),
            ),
            (
                "music disc 13, music disc 5 2",
                json!({ "music_disc_13": 1, "music_disc_5": 2 }),
            ),
            (
                "3 bookshelves and 2 eyes of ender",
                json!({ "bookshelf": 3, "ender_eye": 2 }),
            ),
            ("flint and steel", json!({ "flint_and_steel": 1 })),
            (
                "map, bricks, oak plank, jack-o'-lantern",
                json!({ "map": 1, "bricks": 1, "oak_planks": 1, "jack_o_lantern": 1 }),
            ),
        ],
    );
}

#[test]
fn refuses_with_the_way_out() {
    let refusals = [
        ("bok 2", "Did you mean Book"),
        ("music disc", "Music Disc 13"),
        ("book 0", "at least 1"),
        ("book -1", "whole number"),
        ("book 1.5", "whole number"),
        ("book 1,5", "names no item"),
        ("book 2 paper", "comma"),
        ("book 99999999999999999999", "1,000,000,000"),
        ("book 1000000 count:1001", "1,000,000,000"),
        ("stick use:stick=diamond", "stick=bamboo"),
        (
            "hopper use:iron_ingot=iron_block",
            "Iron Ingot needs Block of Iron needs Iron Ingot",
        ),
    ];
    let sandbox = Sandbox::new();
    for (request, advice) in refusals {
        assert_says(&sandbox.refusal(&format!("/craft {request}")), advice);
    }
}

#[test]
fn says_what_it_assumed_and_what_changes_nothing() {
    let text = |request: &str| Sandbox::new().text(&["craft", request], "");
    assert_says(&text("book have:diamond"), "Stock not used\n1 Diamond");
    assert_says(&text("bed"), "\"bed\" is White Bed");
    assert_says(
        &text("iron ingot use:iron_ingot=blast_furnace"),
        "changes nothing to gather",
    );
    assert_says(&text("stick 5"), "8 Stick would cost the same");
    assert_says(&text("netherite ingot"), "ancient debris");
    assert_says(&text("chest"), "Oak stands for any wood");
    assert!(!text("oak stairs").contains("Oak stands for any wood"));
}

#[test]
fn stock_is_used_where_it_is_held_and_wherever_it_will_do() {
    assert_results(
        "raw",
        &[
            ("paper 4 have:paper 1", json!({ "sugar_cane": 3 })),
            ("chest have:birch planks 4, spruce log 1", json!({})),
            (
                "chest, birch stairs 4 have:birch planks 10",
                json!({ "oak_log": 1 }),
            ),
            (
                "chest, birch wood 3 have:birch log 4",
                json!({ "oak_log": 2 }),
            ),
            ("barrel have:cherry log 3", json!({})),
            ("furnace have:blackstone 5", json!({ "cobblestone": 3 })),
            ("iron block, hopper have:iron block 2, chest", json!({})),
            (
                "iron block, hopper have:iron block, chest",
                json!({ "raw_iron": 5 }),
            ),
            ("torch have:oak log 64", json!({ "coal": 1 })),
        ],
    );
    assert_results(
        "stock_used",
        &[(
            "hopper have:iron block 3, diamond",
            json!({ "iron_block": 1 }),
        )],
    );
}

#[test]
fn raw_items_the_stonecutter_and_the_world() {
    assert_results(
        "raw",
        &[
            ("book 2 raw:paper", json!({ "paper": 6, "leather": 2 })),
            (
                "stone brick stairs 13 stonecutter:true",
                json!({ "cobblestone": 13 }),
            ),
            (
                "stone brick stairs 13 stonecutter:true raw:stone bricks",
                json!({ "stone_bricks": 13 }),
            ),
            (
                "stone brick stairs 13 stonecutter:true use:stone_brick_stairs=crafting table",
                json!({ "cobblestone": 24 }),
            ),
            (
                "cut copper slab 8 stonecutter:true",
                json!({ "raw_copper": 9 }),
            ),
            (
                "oxidized copper, stripped birch log, dirt path",
                json!({ "raw_copper": 9, "birch_log": 1, "dirt": 1 }),
            ),
        ],
    );
    assert_results(
        "returned",
        &[(
            "cake, honey block",
            json!({ "bucket": 3, "glass_bottle": 4 }),
        )],
    );
    assert_results(
        "fuel",
        &[(
            "glass 8, iron ingot use:iron_ingot=blast_furnace",
            json!({ "coal": 2, "seconds": 85 }),
        )],
    );
    assert_says(
        &Sandbox::new().text(&[], "craft stone stairs 4"),
        "Stonecutter saves 2 Cobblestone",
    );
}
