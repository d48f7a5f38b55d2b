//! `/project`.

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;

use crate::table::{Table, assert_says, controls, result, text};

/// User 2 leads it, and user 1 has Manage Server.
fn library() -> (Table, Reply) {
    let mut table = Table::default();
    let board = table.say(2, "/project new Library items:bookshelf 15");
    (table, board)
}

fn shown(table: &mut Table, field: &str) -> Value {
    result(&table.say(9, "/project show"))[field].take()
}

#[test]
fn what_is_missing_is_planned_afresh_and_no_delivery_is_lost() {
    let (mut table, _) = library();
    assert_says(&table.say(3, "/project give book 10, birch log 3"), "Library");
    assert_eq!(shown(&mut table, "missing"), json!({ "leather": 35, "oak_log": 20, "sugar_cane": 105 }));
    assert_says(&table.say(3, "/project give leather 1, diamond 1"), "no use for Diamond");
    table.say(2, "/project remove bookshelf 14");
    assert_eq!(shown(&mut table, "surplus"), json!({ "book": 7, "birch_log": 1 }));
    table.say(2, "/project add bookshelf 14");
    assert_eq!(shown(&mut table, "missing")["leather"], 35);
    assert_eq!(shown(&mut table, "delivered"), json!({ "3": { "book": 10, "birch_log": 3 } }));
}

#[test]
fn claims_cover_their_ingredients_and_cannot_exceed_the_need() {
    let (mut table, _) = library();
    table.say(3, "/project claim book 40");
    assert_eq!(shown(&mut table, "unclaimed"), json!({ "leather": 5, "oak_log": 23, "sugar_cane": 15 }));
    assert_says(&table.say(4, "/project claim leather 3, leather 3"), "Only 2 Leather");
    table.say(4, "/project claim leather");
    assert_says(&table.say(5, "/project claim leather"), "claimed already");
    table.say(3, "/project give book 15");
    table.say(3, "/project release book 5");
    assert_eq!(shown(&mut table, "claims"), json!({ "3": { "book": 20 }, "4": { "leather": 5 } }));
    assert_says(&table.say(3, "/project mine"), "60 Sugar Cane");
    for claimed in [25, 40] {
        assert_eq!(result(&table.say(3, "/project undo"))["claims"]["3"]["book"], claimed);
    }
}

#[test]
fn crafting_turns_inputs_into_outputs_and_undoes_in_order() {
    let (mut table, _) = library();
    table.say(3, "/project give sugar cane 10");
    let missing = shown(&mut table, "missing");
    assert_eq!(shown(&mut table, "craftable"), json!({ "paper": 9 }));
    assert_says(&table.say(4, "/project made paper 12"), "makes 9 Paper");
    assert_eq!(result(&table.say(4, "/project made paper"))["stock"], json!({ "paper": 9, "sugar_cane": 1 }));
    assert_eq!(shown(&mut table, "missing"), missing);

    assert_says(&table.say(3, "/project undo"), "Undo that step first");
    assert_says(&table.say(3, "/project undo member:4"), "creator");
    table.say(2, "/project undo member:4");
    assert_eq!(result(&table.say(3, "/project undo"))["stock"], json!({}));
}

#[test]
fn completion_is_celebrated_once_and_a_closed_project_only_reads() {
    let (mut table, board) = library();
    let board = table.answer(3, &board, "Leather", "");
    assert_says(&board, "P3 45");
    table.say(3, "/project give leather 45, oak log 23");
    let done = table.say(4, "/project give sugar cane 3 stacks");
    assert!(done.notice.as_ref().unwrap().text.contains("P4 and P3"));
    assert_says(&done, "surplus of 57");
    table.say(4, "/project undo");
    assert!(table.say(4, "/project give sugar cane 135").notice.is_none());

    for line in ["/project close", "/project add book", "/project edit stonecutter:true"] {
        assert_says(&table.say(3, line), "creator");
    }
    table.say(1, "/project close");
    assert_says(&table.say(3, "/project give leather 1"), "closed");
    table.say(4, "/privacy delete true");
    let ledger = String::from_utf8(table.say(3, "/project export").files.remove(1).bytes).unwrap();
    assert!(ledger.contains("3,1970-01-01 00:00:00,Someone,gave,Sugar Cane,sugar_cane,192,yes"), "{ledger}");
    assert!(!table.dump().contains("P4") && shown(&mut table, "complete") == true);
}

#[test]
fn a_plan_from_a_file_becomes_a_project_with_its_stock_and_choices() {
    let mut table = Table::default();
    let items: String = include_str!("../../config/recipes/items.tsv")
        .lines()
        .skip(1)
        .step_by(3)
        .map(|line| format!("{},5\n", line.split('\t').next().unwrap()))
        .collect();
    let list = format!("Item,Total\nGadget,2\n{items}");
    let plan = table.run(
        2,
        Call::from_line("/materials list.csv have:sand 9 use:stick=bamboo stonecutter:true raw:iron ingot"),
        Some(list.as_bytes()),
    );
    let board = table.answer(2, &plan, "Start a project", "Town");
    assert_eq!(
        (&result(&board)["missing"], &result(&board)["unknown"]),
        (&result(&plan)["raw"], &json!({ "Gadget": 2 }))
    );
    assert!(board.files.is_empty() && result(&board)["missing"].as_object().unwrap().len() > 200);

    let mut pages = vec![table.press(3, &board, "Full list")];
    while let Some(page) = pages.last().filter(|page| controls(page).iter().any(|(label, _)| label == "Next")) {
        pages.push(table.press(3, page, "Next"));
    }
    assert!(pages[0].private);
    assert_eq!(
        pages.iter().map(text).collect::<String>().matches("▱▱ ").count() - pages.len(),
        result(&board)["missing"].as_object().unwrap().len()
    );

    let revised = table.run(2, Call::from_line("/project edit file:list.csv raw:none"), Some(b"Bucket,1\nStick,1"));
    assert_eq!(result(&revised)["missing"], json!({ "raw_iron": 3, "bamboo": 2 }));
}

#[test]
fn with_several_projects_the_bot_asks() {
    let (mut table, _) = library();
    assert_says(&table.say(2, "/project new LIBRARY"), "already");
    table.say(2, "/project new Farm items:hopper");
    assert_says(&table.say(3, "/project give leather 1"), "Which project?");
    assert_says(&table.say(3, "/project give leather 1 project:library"), "44 Leather to go");
}

#[test]
fn ingredients_delivered_for_ones_own_claim_count_once() {
    let (mut table, _) = library();
    table.say(3, "/project claim book 40");
    let unclaimed = shown(&mut table, "unclaimed");
    assert_says(&table.say(3, "/project give leather"), "How many");
    for line in ["/project give leather 40, sugar cane 60", "/project made book 10, paper 60"] {
        assert_eq!(result(&table.say(3, line))["unclaimed"], unclaimed, "{line}");
    }
    assert_says(&table.say(3, "/project mine"), "gather\n60 Sugar Cane\nYou have");
    assert_eq!(
        result(&table.say(3, "/project release book"))["unclaimed"],
        json!({ "leather": 5, "oak_log": 23, "sugar_cane": 75 })
    );
}
