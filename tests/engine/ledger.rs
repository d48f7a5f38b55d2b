//! A project's ledger: corrections, acting for others, fuel, and what the release stored.

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, assert_says, result, text};
use tablewright_harness::fixtures::zip;

/// User 2 leads it, and user 1 has Manage Server.
fn project(options: &str) -> Channel {
    let mut channel = Channel::default();
    channel.say(2, &format!("/project new Hall {options}"));
    channel
}

fn field(channel: &mut Channel, user: u64, line: &str, name: &str) -> Value {
    let reply = channel.say(user, &format!("/project {line}"));
    assert_eq!(channel.refused, None, "{line}: {}", reply.description);
    result(&reply)[name].take()
}

fn upload(channel: &mut Channel, line: &str, file: impl AsRef<[u8]>) -> Reply {
    channel.run(1, Call::from_line(line), Some(file.as_ref()))
}

#[test]
fn an_early_slip_is_pointed_out_and_undone_by_its_number_or_its_button() {
    let mut channel = project("items:bookshelf 15 have:paper 3");
    let slip = channel.say(3, "/project give leather 200");
    assert_says(&slip, "far more than the 45 needed");
    channel.say(3, "/project give sugar cane 9");
    assert_says(&channel.press(4, &slip, "Undo"), "creator");
    assert_eq!(
        result(&channel.press(3, &slip, "Undo"))["stock"],
        json!({ "paper": 3, "sugar_cane": 9 })
    );
    assert_says(&channel.press(3, &slip, "Undo"), "already");

    assert_says(
        &channel.say(3, "/project history"),
        "**3** ~~P3 gave 200 Leather~~",
    );
    assert_eq!(
        field(&mut channel, 2, "undo 2", "stock"),
        json!({ "sugar_cane": 9 })
    );
    assert_eq!(field(&mut channel, 3, "undo", "stock"), json!({}));
    assert_says(&channel.say(3, "/project undo"), "nothing to take back");
}

#[test]
fn each_of_the_leads_changes_is_an_entry_that_undo_takes_back() {
    let mut channel = project("items:bookshelf 15");
    channel.say(2, "/project give leather 20");
    let before = result(&channel.say(2, "/project show"));
    for line in [
        "add 500 glass",
        "remove bookshelf",
        "edit name:Keep raw:paper",
        "recount leather 0, paper 5",
        "take leather 3",
        "close",
    ] {
        assert_ne!(
            result(&channel.say(2, &format!("/project {line}"))),
            before,
            "{line}"
        );
        assert_eq!(result(&channel.say(2, "/project undo")), before, "{line}");
    }
    channel.say(2, "/project add glass 5");
    channel.say(2, "/project remove glass 1");
    assert_says(&channel.say(2, "/project undo entry:9"), "later entry");
    assert_eq!(
        field(&mut channel, 2, "list", "projects"),
        json!([{ "name": "Hall", "closed": false }])
    );
}

#[test]
fn only_a_lead_recounts_or_acts_for_others_and_both_can_undo_that() {
    let mut channel = project("items:bookshelf 15");
    for line in [
        "recount leather 1",
        "claim leather member:4",
        "give leather 1 member:4",
        "mine member:4",
    ] {
        assert_says(&channel.say(3, &format!("/project {line}")), "creator");
    }
    for _ in 0..2 {
        channel.say(1, "/project give leather 5 member:4");
    }
    assert_eq!(
        field(&mut channel, 4, "undo", "delivered"),
        json!({ "4": { "leather": 5 } })
    );
    assert_eq!(field(&mut channel, 1, "undo", "delivered"), json!({}));
    channel.say(1, "/privacy delete true");
    assert!(!channel.dump().contains("P1") && !channel.dump().contains("proxy"));
}

#[test]
fn fuel_is_claimed_delivered_and_burnt() {
    let mut channel = project("items:glass 640, torch 4");
    assert_eq!(
        field(&mut channel, 3, "claim coal", "claims"),
        json!({ "3": { "coal": 81 } })
    );
    assert_eq!(
        field(&mut channel, 3, "give coal 11, sand 64", "fuel"),
        json!({ "needed": 80, "missing": 70 })
    );
    assert_says(
        &channel.say(4, "/project give lava bucket 2"),
        "as fuel, which leaves 45 Coal",
    );
    let made = result(&channel.say(3, "/project made glass"));
    assert_eq!(
        made["stock"],
        json!({ "glass": 64, "coal": 3, "lava_bucket": 2 })
    );
    assert_eq!(made["fuel"], json!({ "needed": 72, "missing": 45 }));
}

#[test]
fn a_substitute_counts_and_the_reply_says_how() {
    let mut channel = project("items:mossy cobblestone 10, red dye 4, bucket");
    for (gift, words) in [
        ("moss block 10", "10 Vines"),
        ("rose bush 2", "4 Poppy"),
        ("iron ore 3", "3 Raw Iron"),
    ] {
        assert_says(
            &channel.say(3, &format!("/project give {gift}")),
            &format!("in place of {words}"),
        );
    }
    assert_says(
        &channel.say(3, "/project made bucket"),
        "On the way, that made 3 Iron Ingot",
    );
}

#[test]
fn a_substitute_settles_a_claim_and_a_fuel_lasts_over_several_crafts() {
    let mut channel = project("items:glass 64");
    channel.say(3, "/project claim sand 40, coal");
    assert_eq!(
        field(&mut channel, 3, "give red sand 32, lava bucket 1", "claims"),
        json!({ "3": { "sand": 8 } })
    );
    assert_eq!(field(&mut channel, 3, "made glass 8", "fuel")["missing"], 0);
    channel.say(3, "/project give sand 32");
    assert_eq!(
        field(&mut channel, 3, "made glass", "stock"),
        json!({ "glass": 64 })
    );
}

#[test]
fn a_list_asks_for_no_more_than_a_smaller_plan_needs() {
    let mut channel = project("items:bookshelf 15");
    channel.say(3, "/project claim book 40");
    channel.say(4, "/project claim book 5");
    channel.say(2, "/project remove bookshelf 14");
    assert_says(&channel.say(4, "/project mine"), "no longer needs");
    let list = text(&channel.say(3, "/project mine"));
    assert!(
        list.contains("3 Book") && list.contains("9 Sugar Cane") && !list.contains("40"),
        "{list}"
    );
}

#[test]
fn what_a_removed_pack_leaves_behind_is_kept_until_it_is_removed() {
    let mut channel = Channel::default();
    let recipe = |result| {
        format!(r#"{{"type":"crafting_shapeless","ingredients":["flint"],"result":"{result}"}}"#)
    };
    let pack = zip(&[
        ("data/m/recipe/a.json", &recipe("m:tool_rack")),
        ("data/m/recipe/b.json", &recipe("stick")),
    ]);
    upload(&mut channel, "/pack add m.zip", &pack);
    channel.say(
        1,
        "/project new Shed items:tool rack 2, sand use:stick=flint",
    );
    channel.say(1, "/pack remove m");
    assert_eq!(field(&mut channel, 1, "give sand", "complete"), false);
    assert_says(
        &channel.say(1, "/project edit stonecutter:true"),
        "stick=flint",
    );
    assert!(
        channel
            .dump()
            .contains(r#""choices":["stick=flint"],"stonecutter":true"#)
    );
    assert_eq!(
        field(&mut channel, 1, "remove 1 tool rack", "unknown"),
        json!({ "m:tool_rack": 1 })
    );
    assert_eq!(
        field(&mut channel, 1, "remove m:tool_rack", "complete"),
        true
    );
}

#[test]
fn files_give_their_missing_column_and_the_export_has_a_row_for_each_item() {
    let mut channel = Channel::default();
    let list = "Item,Total,Missing\nGlass,500,100";
    upload(
        &mut channel,
        "/project new Dome file:a.csv missing_only:true",
        list,
    );
    assert_eq!(
        result(&upload(&mut channel, "/project add file:a.csv", list))["targets"],
        json!({ "glass": 600 })
    );
    upload(
        &mut channel,
        "/project edit file:a.csv missing_only:true",
        list,
    );
    channel.say(3, "/project give sand 30");
    channel.say(4, "/project claim sand 5");
    let sheet = String::from_utf8(channel.say(3, "/project export").files.remove(0).bytes).unwrap();
    assert!(
        sheet.contains("\nSand,100,30,70,1 stack + 6,P3 30,P4 5,30,gather,sand\r\nCoal,13,0,13,"),
        "{sheet}"
    );
    assert_eq!(field(&mut channel, 3, "show sand", "item")["unclaimed"], 65);
}

#[test]
fn the_board_fits_a_phone_and_counts_each_kind_of_work_alike() {
    let mut channel = project("items:snow block 4000, lantern 2");
    channel.say(3, "/project claim snowball 9000");
    channel.say(4, "/project give raw iron 2");
    let board = channel.say(2, "/project show");
    assert_eq!(board.title, "Hall: 25% gathered");
    assert!(
        board
            .fields
            .iter()
            .flat_map(|field| field.value.lines())
            .all(|line| line.chars().count() <= 36)
    );
    assert!(board.picture.unwrap().png().is_some());
}

/// The fixture is what a release wrote, and is never edited.
#[test]
fn entries_of_the_first_format_can_still_be_undone() {
    let mut channel = Channel::default();
    channel.restore(include_str!("../data/project_documents_1.txt"), 1, &[2]);
    let mut undo = |name| field(&mut channel, 2, "undo", name);
    assert_eq!(
        undo("unclaimed"),
        json!({ "leather": 35, "oak_log": 23, "sugar_cane": 105 })
    );
    assert_eq!(undo("stock"), json!({ "oak_planks": 1 }));
    assert_eq!(undo("claims"), json!({ "2": { "book": 12 } }));
    assert_eq!(undo("claims"), json!({}));
}

#[test]
fn a_delivery_is_told_in_a_builders_words() {
    crate::cases::assert_answers(
        r#"/project new Hall items:900 spruce planks, 10 glass
  /project give my claim → asks
  /project give 64 oak → asks
  /project give 5 spruce logs, 5 dirt → stock {"spruce_log": 5}
  /project give another 2 stacks → stock {"spruce_log": 133}
  /project give 2 more → stock {"spruce_log": 135}
  /project claim 7 sand
  /project give my claim → stock/sand 7
  2: /project give 2 more → asks"#,
    );
}
