//! Requests as players type them.

use serde_json::{Value, json};
use tablewright_harness::channel::{Channel, assert_says, result};

fn field(request: &str, name: &str) -> Value {
    let mut channel = Channel::default();
    let reply = channel.say(1, &format!("/craft {request}"));
    assert_eq!(channel.refused, None, "{request}: {}", reply.description);
    result(&reply)[name].take()
}

#[test]
fn amounts_lists_and_names_are_understood() {
    for (request, items) in [
        ("two dozen torches", json!({ "torch": 24 })),
        ("a couple of pistons", json!({ "piston": 2 })),
        ("a double chest of stone", json!({ "stone": 3456 })),
        ("half a shulker of glass", json!({ "glass": 864 })),
        ("3s glass", json!({ "glass": 192 })),
        ("1.5m stone", json!({ "stone": 1_500_000 })),
        ("10 x 20 cobble", json!({ "cobblestone": 200 })),
        ("2 chests 3 hoppers", json!({ "chest": 2, "hopper": 3 })),
        ("a bow and 64 arrows", json!({ "bow": 1, "arrow": 64 })),
        ("whats the recipe for a lectern", json!({ "lectern": 1 })),
        (
            "grey glass 3, gold apple",
            json!({ "gray_stained_glass": 3, "golden_apple": 1 }),
        ),
        ("fence 4 wood:spruce", json!({ "spruce_fence": 4 })),
        (
            "2 iron golems",
            json!({ "iron_block": 8, "carved_pumpkin": 2 }),
        ),
    ] {
        assert_eq!(field(request, "items"), items, "{request}");
    }
}

#[test]
fn what_was_assumed_is_said() {
    for (request, words) in [
        ("planks 4", "is Oak Planks"),
        ("portal", "10 Obsidian"),
        ("nether brick 4", "not Nether Bricks"),
        ("healing potion 2", "not Strong"),
        ("2 shulkers 3 hoppers", "Assumed"),
        ("how much iron for 10 hoppers?", "It takes 50 Iron Ingot"),
        ("leather", "there is a recipe"),
    ] {
        assert_says(
            &Channel::default().say(1, &format!("/craft {request}")),
            words,
        );
    }
}

#[test]
fn a_doubt_has_a_button_that_runs_the_whole_request_again() {
    for (request, button, items) in [
        (
            "2 bok, glass count:3",
            "Book",
            json!({ "book": 6, "glass": 3 }),
        ),
        ("disc 13", "Music Disc 13", json!({ "music_disc_13": 1 })),
        (
            "2 chests glass",
            "2 chests of glass",
            json!({ "glass": 3456 }),
        ),
        (
            "10 pistons and observers",
            "Piston 10, Observer 10",
            json!({ "piston": 10, "observer": 10 }),
        ),
        (
            &format!("{} 2 bok", "stone 1, ".repeat(30)),
            "Book",
            json!({ "book": 2, "stone": 30 }),
        ),
    ] {
        let mut channel = Channel::default();
        let refusal = channel.say(1, &format!("/craft {request}"));
        assert!(refusal.private, "{request}");
        assert_eq!(result(&channel.press(1, &refusal, button))["items"], items);
    }
}

#[test]
fn stock_picks_the_recipe_that_spares_gathering() {
    assert_eq!(field("stick 4 have:bamboo 8", "raw"), json!({}));
    assert_eq!(
        field("bucket have:iron ore 1, iron nugget 9", "raw"),
        json!({ "raw_iron": 1 })
    );
    assert_eq!(
        field(
            "netherite upgrade smithing template 3 have:netherite upgrade smithing template",
            "raw"
        ),
        json!({ "diamond": 14, "netherrack": 2 })
    );
}

#[test]
fn fuel_is_counted_under_its_own_id() {
    assert_eq!(
        field("glass 101 fuel:lava bucket", "fuel"),
        json!({ "coal": 13, "lava_bucket": 2, "seconds": 1010 })
    );
    assert_eq!(field("3 potions of swiftness", "fuel")["blaze_powder"], 1);
}
