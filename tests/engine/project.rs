//! `/project`.

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_harness::BUILT_IN_PACK;
use tablewright_harness::channel::{Channel, assert_says, controls, result, text};

/// User 2 leads it, and user 1 has Manage Server.
fn library() -> (Channel, Reply) {
    let mut channel = Channel::default();
    let board = channel.say(2, "/project new Library items:bookshelf 15");
    (channel, board)
}

fn shown(channel: &mut Channel, field: &str) -> Value {
    result(&channel.say(9, "/project show"))[field].take()
}

#[test]
fn what_is_missing_is_planned_afresh_and_no_delivery_is_lost() {
    let (mut channel, _) = library();
    assert_says(
        &channel.say(3, "/project give book 10, birch log 3"),
        "Library",
    );
    assert_eq!(
        shown(&mut channel, "missing"),
        json!({ "leather": 35, "oak_log": 20, "sugar_cane": 105 })
    );
    assert_says(
        &channel.say(3, "/project give emerald 1, diamond 1"),
        "no use for Emerald",
    );
    channel.say(2, "/project remove bookshelf 14");
    assert_eq!(
        shown(&mut channel, "surplus"),
        json!({ "book": 7, "birch_log": 1 })
    );
    channel.say(2, "/project add bookshelf 14");
    assert_eq!(shown(&mut channel, "missing")["leather"], 35);
    assert_eq!(
        shown(&mut channel, "delivered"),
        json!({ "3": { "book": 10, "birch_log": 3 } })
    );
}

#[test]
fn claims_cover_their_ingredients_and_cannot_exceed_the_need() {
    let (mut channel, _) = library();
    channel.say(3, "/project claim book 40");
    assert_eq!(
        shown(&mut channel, "unclaimed"),
        json!({ "leather": 5, "oak_log": 23, "sugar_cane": 15 })
    );
    assert_says(
        &channel.say(4, "/project claim leather 3, leather 3"),
        "Only 5 Leather",
    );
    channel.say(4, "/project claim leather");
    assert_says(&channel.say(5, "/project claim leather"), "claimed already");
    channel.say(3, "/project give book 15");
    channel.say(3, "/project release book 5");
    assert_eq!(
        shown(&mut channel, "claims"),
        json!({ "3": { "book": 20 }, "4": { "leather": 5 } })
    );
    assert_says(&channel.say(3, "/project mine"), "60 Sugar Cane");
    for claimed in [25, 40] {
        assert_eq!(
            result(&channel.say(3, "/project undo"))["claims"]["3"]["book"],
            claimed
        );
    }
}

#[test]
fn crafting_turns_inputs_into_outputs_and_undoes_in_order() {
    let (mut channel, _) = library();
    channel.say(3, "/project give sugar cane 10");
    let missing = shown(&mut channel, "missing");
    assert_eq!(shown(&mut channel, "craftable"), json!({ "paper": 9 }));
    assert_says(&channel.say(4, "/project made paper 12"), "makes 9 Paper");
    assert_eq!(
        result(&channel.say(4, "/project made paper"))["stock"],
        json!({ "paper": 9, "sugar_cane": 1 })
    );
    assert_eq!(shown(&mut channel, "missing"), missing);

    assert_says(&channel.say(3, "/project undo"), "Undo that step first");
    assert_says(&channel.say(3, "/project undo member:4"), "creator");
    channel.say(2, "/project undo member:4");
    assert_eq!(result(&channel.say(3, "/project undo"))["stock"], json!({}));
}

#[test]
fn completion_is_celebrated_once_and_a_closed_project_only_reads() {
    let (mut channel, board) = library();
    let board = channel.answer(3, &board, "Leather", "");
    assert_says(&board, "P3 45");
    channel.say(3, "/project give leather 45, oak log 23");
    let done = channel.say(4, "/project give sugar cane 3 stacks");
    assert!(done.notice.as_ref().unwrap().text.contains("P4 and P3"));
    assert_says(&done, "surplus of 57");
    channel.say(4, "/project undo");
    assert!(
        channel
            .say(4, "/project give sugar cane 135")
            .notice
            .is_none()
    );

    for line in [
        "/project close",
        "/project add book",
        "/project edit stonecutter:true",
    ] {
        assert_says(&channel.say(3, line), "creator");
    }
    channel.say(1, "/project close");
    assert_says(&channel.say(3, "/project give leather 1"), "closed");
    channel.say(4, "/privacy delete true");
    let ledger =
        String::from_utf8(channel.say(3, "/project export").files.remove(1).bytes).unwrap();
    assert!(
        ledger.contains("4,1970-01-01 00:00:00,Someone,gave,Sugar Cane,sugar_cane,192,yes"),
        "{ledger}"
    );
    assert!(!channel.dump().contains("P4") && shown(&mut channel, "complete") == true);
}

#[test]
fn a_plan_from_a_file_becomes_a_project_with_its_stock_and_choices() {
    let mut channel = Channel::default();
    let items: String = BUILT_IN_PACK
        .items
        .lines()
        .skip(1)
        .step_by(3)
        .map(|line| format!("{},5\n", line.split('\t').next().unwrap()))
        .collect();
    let list = format!("Item,Total\nGadget,2\n{items}");
    let plan = channel.run(
        2,
        Call::from_line(
            "/materials list.csv have:sand 9 use:stick=bamboo stonecutter:true raw:iron ingot",
        ),
        Some(list.as_bytes()),
    );
    let board = channel.answer(2, &plan, "Start a project", "Town");
    assert_eq!(
        (&result(&board)["missing"], &result(&board)["unknown"]),
        (&result(&plan)["raw"], &json!({ "Gadget": 2 }))
    );
    assert!(board.files.is_empty() && result(&board)["missing"].as_object().unwrap().len() > 200);

    let mut pages = vec![channel.press(3, &board, "Full list")];
    while let Some(page) = pages
        .last()
        .filter(|page| controls(page).iter().any(|(label, _)| label == "Next"))
    {
        pages.push(channel.press(3, page, "Next"));
    }
    assert!(pages[0].private);
    let all: String = pages.iter().map(text).collect();
    let to_gather = all.split("**Fuel**").next().unwrap().lines();
    assert_eq!(
        to_gather
            .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
            .count(),
        result(&board)["missing"].as_object().unwrap().len()
    );

    let revised = channel.run(
        2,
        Call::from_line("/project edit file:list.csv raw:none"),
        Some(b"Bucket,1\nStick,1"),
    );
    assert_eq!(
        result(&revised)["missing"],
        json!({ "raw_iron": 3, "bamboo": 2 })
    );
}

#[test]
fn with_several_projects_the_bot_asks() {
    let (mut channel, _) = library();
    assert_says(&channel.say(2, "/project new LIBRARY"), "already");
    channel.say(2, "/project new Farm items:hopper");
    let question = channel.say(3, "/project give leather 2");
    assert_says(&channel.press(3, &question, "Library"), "43 Leather to go");
    channel.say(3, "/project undo Library");
    assert_says(
        &channel.say(3, "/project give leather 1 project:library"),
        "44 Leather to go",
    );
}

#[test]
fn ingredients_delivered_for_ones_own_claim_count_once() {
    let (mut channel, _) = library();
    channel.say(3, "/project claim book 40");
    let unclaimed = shown(&mut channel, "unclaimed");
    assert_says(&channel.say(3, "/project give leather"), "How many");
    for line in [
        "/project give leather 40, sugar cane 60",
        "/project made book 10, paper 60",
    ] {
        assert_eq!(
            result(&channel.say(3, line))["unclaimed"],
            unclaimed,
            "{line}"
        );
    }
    assert_says(
        &channel.say(3, "/project mine"),
        "gather\n60 Sugar Cane\nDelivered",
    );
    assert_eq!(
        result(&channel.say(3, "/project release book"))["unclaimed"],
        json!({ "leather": 5, "oak_log": 23, "sugar_cane": 75 })
    );
}
