//! A plan's pages and buttons.

use serde_json::json;
use tablewright_harness::BUILT_IN_PACK;
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};

#[test]
fn a_small_plan_says_its_answer_once_and_draws_on_request() {
    let mut channel = Channel::default();
    let plan = channel.say(1, "/craft book 2");
    assert_eq!(plan.title, "2 Book: 6 Sugar Cane, 2 Leather");
    assert_eq!((plan.fields.len(), plan.picture.is_some()), (1, false));
    let diagram = channel.press(1, &plan, "Diagram");
    assert!(diagram.fields.is_empty() && diagram.picture.is_some());
    assert_eq!(text(&channel.press(1, &diagram, "Steps")), text(&plan));
}

#[test]
fn a_big_plan_has_every_step_on_some_page() {
    let stairs = BUILT_IN_PACK
        .items
        .lines()
        .filter_map(|line| line.split('\t').next());
    let stairs: Vec<&str> = stairs.filter(|id| id.ends_with("_stairs")).collect();
    let mut channel = Channel::default();
    let mut page = channel.say(1, &format!("/craft {}", stairs.join(", ")));
    let steps = result(&page)["steps"].as_array().unwrap().len();
    let mut all = String::new();
    loop {
        assert!(text(&page).lines().count() < 36, "{}", text(&page));
        all += &text(&page);
        if controls(&page).iter().all(|(label, _)| label != "Next") {
            break;
        }
        page = channel.press(1, &page, "Next");
    }
    assert!(
        (1..=steps).all(|number| all.contains(&format!("\n{number}. "))),
        "{all}"
    );
}

#[test]
fn the_menu_starts_with_what_saves_most_and_the_stonecutter_is_a_button() {
    let mut channel = Channel::default();
    let plan = channel.say(1, "/craft stick 64, stone stairs 4, sandstone stairs 40");
    assert_eq!(controls(&plan)[0].0, "Sandstone Stairs on a Stonecutter");
    let cut = channel.press(1, &plan, "Stonecutter saves 80 Sand and 1 more");
    assert_eq!(
        result(&cut)["raw"],
        json!({ "oak_log": 8, "cobblestone": 4, "sand": 160 })
    );
    assert_eq!(
        result(&channel.press(1, &cut, "No stonecutter")),
        result(&plan)
    );
}

#[test]
fn a_recipe_is_shown_with_its_grid_and_its_uses() {
    let reply = Channel::default().say(1, "/recipe show hopper");
    assert_says(&reply, "A · A\nA B A\n· A ·");
    assert_eq!(result(&reply)["used_in"], json!(["hopper_minecart"]));
}
