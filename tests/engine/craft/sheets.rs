//! Material lists with units, more columns and several sheets.

use serde_json::json;
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, assert_says, result};
use tablewright_harness::fixtures::{ods, xlsx};

pub(super) fn materials(file: impl AsRef<[u8]>) -> Reply {
    Channel::default().run(1, Call::from_line("/materials file"), Some(file.as_ref()))
}

#[test]
fn a_unit_counts_wherever_the_sheet_names_it() {
    for (list, glass) in [
        ("Item,Amount (stacks)\nGlass,2.5", 160),
        ("Thing;Stacks\nGlass;2,5", 160),
        ("Item,Qty,Unit\nGlass,2,stacks\nGlass,3,pcs", 131),
        ("Item,Qty,Notes\nGlass,2,stacks\nGlass,3,roof", 131),
        ("Glass,2,stacks", 128),
        ("Item,Total\nGlass,1.2E+03", 1200),
        ("1,Glass,100", 100),
        ("Item,Shulkers,Stacks,Items\nGlass,1,2,3", 1859),
        ("Item,Full stacks,Partial stack\nGlass,2,10", 138),
        ("Item,Total,Stacks,Rest\nGlass,138,2,10", 138),
        ("Item,Amount,Stacks\nGlass,138,2.16", 138),
        ("Item,Stacks,Shulkers\nGlass,54,2", 3456),
        (
            "Item,Needed,,Have,\n,Stacks,Items,Stacks,Items\nGlass,2,10,1,0",
            138,
        ),
        ("Item,Total,Item,Total\nGlass,1,Glass,2", 3),
        (
            "Item,Total,Notes\nGlass,5,\"a\nstone, 40\"\nGlass,1,6\" wide",
            6,
        ),
    ] {
        let reply = materials(list);
        assert!(!reply.private, "{list}: {}", reply.description);
        assert_eq!(result(&reply)["items"], json!({ "glass": glass }), "{list}");
    }
    let coloured = materials("Block,Colour,Amount\nWool,Red,10\nStone,,1");
    assert_eq!(
        result(&coloured)["items"],
        json!({ "red_wool": 10, "stone": 1 })
    );
}

#[test]
fn what_is_not_counted_is_said_and_a_refusal_names_its_cause() {
    for (list, words) in [
        ("Item,Amount (crates)\nGlass,2", "single items"),
        ("Item,Amount (x64)\nGlass,2", "single items"),
        ("All in stacks\nItem,Amount\nGlass,2", "speaks of a unit"),
        ("Item,Qty,Copies\nGlass,2,4", "\"Copies\" was not read"),
        ("Glass;2;10", "first number"),
        (
            "Item,Price,Who\nGlass,2,Ann",
            "which column has the amounts",
        ),
        ("Item,Qty,Unit\nGlass,2,crates", "not a known unit"),
        ("Item,Total\nGadget,2\nGizmo,3", "a language that I know"),
    ] {
        assert_says(&materials(list), words);
    }
    assert_says(&materials(b"\xd0\xcf\x11\xe0"), ".xls");
}

#[test]
fn a_lists_own_stock_counts_only_when_its_button_is_pressed() {
    for list in [
        "Item,Total,Have\nSand,128,64",
        "Item,Stacks,Have\nSand,2,1",
        "Need:\nsand 128\nHave:\nsand 64",
    ] {
        let plan = materials(list);
        assert_eq!(result(&plan)["raw"], json!({ "sand": 128 }));
        assert!(!plan.footer.contains('{'));
        let counted = Channel::default().press(1, &plan, "Count what the file says I have");
        assert_eq!(result(&counted)["raw"], json!({ "sand": 64 }), "{list}");
    }
}

#[test]
fn workbooks_are_read_and_cannot_claim_more_than_they_hold() {
    let rows = include_str!("../../data/fuzz/workbook/excel");
    let far_corner = format!(r#"{rows}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    let plan = materials(xlsx(&[
        r#"<row><c t="str"><v>Hello</v></c></row>"#,
        &far_corner,
    ]));
    assert_eq!(result(&plan)["items"], json!({ "stone": 160 }));
    assert_says(&plan, "Only the sheet \"S2\"");

    let row = include_str!("../../data/fuzz/workbook/open");
    let padding = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000"/></table:table-row>"#;
    assert_eq!(
        result(&materials(ods(&format!("{row}{padding}"))))["items"],
        json!({ "oak_log": 6 })
    );
    assert_says(
        &materials(ods(&row.replace("\"2\"", "\"16000\""))),
        "cells at most",
    );
}

#[test]
fn a_column_for_each_part_of_a_build_is_added_up() {
    for sheet in [
        "Item,Roof,Walls,Price\nGlass,1 stack,6,9\nStone,,5,9",
        "Item,Roof,Walls,Whole house\nGlass,64,6,70\nStone,,5,5",
    ] {
        let plan = Channel::default().run(
            1,
            Call::from_line("/materials a.csv"),
            Some(sheet.as_bytes()),
        );
        assert_eq!(
            result(&plan)["items"],
            json!({ "glass": 70, "stone": 5 }),
            "{sheet}"
        );
    }
}
