//! What one person, one server and one request can take.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::wait_for;
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

on_both_databases!(
    a_person_and_a_server_each_have_a_quota,
    growth_is_charged_to_whoever_causes_it_and_outlasts_their_data,
    a_full_server_can_be_freed
);

const LARGE_ROLL: &str = "/roll 10000d1000000 secret:true";

fn a_person_and_a_server_each_have_a_quota(database: &Database) {
    let sandbox = &database.sandbox;
    sandbox.write(
        "tablewright.toml",
        "[limits]\nperson_mib = 1\nserver_mib = 4",
    );
    sandbox.result_for(1, LARGE_ROLL);
    assert_says(&sandbox.refusal_for(1, LARGE_ROLL), "person_mib");
    sandbox.write("tablewright.toml", "limits.server_mib = 4");
    assert_says(&sandbox.refusal_for(1, LARGE_ROLL), "your quarter");
    for user in 2..=4 {
        sandbox.result_for(user, LARGE_ROLL);
    }
    database.execute("UPDATE documents SET size = 1000000");
    assert_says(&sandbox.refusal_for(5, LARGE_ROLL), "/settings storage");
    sandbox.result_for(1, "/privacy delete true");
    sandbox.result_for(1, LARGE_ROLL);
}

fn growth_is_charged_to_whoever_causes_it_and_outlasts_their_data(database: &Database) {
    let sandbox = &database.sandbox;
    let has_paid = |user: u64, range: &str| {
        database.count(&format!(
            "charges WHERE payer = {user} AND bytes BETWEEN {range}"
        )) == 1
    };
    sandbox.result_for(2, "/deck new a, b");
    sandbox.result_for(
        3,
        &format!(
            "/deck new {} x199, b\n/privacy delete true",
            "x".repeat(400)
        ),
    );
    assert!(has_paid(2, "300 AND 400") && has_paid(3, "80000 AND 81000"));
    sandbox.result_for(4, "/deck new a, b");
    assert!(has_paid(3, "300 AND 400"));
}

fn a_full_server_can_be_freed(database: &Database) {
    let (discord, sandbox) = (Discord::start(), &database.sandbox);
    sandbox.result_for(
        2,
        "/project new Keep items:book\n/project new Hall items:book\n/deck new\n/combat start",
    );
    database.execute("UPDATE documents SET size = 1 << 30 WHERE folder = 'deck'");
    assert_says(&sandbox.refusal_for(3, "/check Stealth"), "server_mib");
    sandbox.result_for(2, "/combat end");
    sandbox.result_for(2, "/project close Keep");
    assert_says(
        &sandbox.refusal_for(2, "/project reopen Keep"),
        "server_mib",
    );
    sandbox.result_for(2, "/project delete Keep confirm:true");
    let _bot = discord.serve(sandbox);
    let refused = discord.slash(Person::member(3), "settings storage", json!({}));
    assert_says(&refused.text(), "Manage Server");
    let manager = Person::manager(4);
    for label in ["Project Hall", "The deck"] {
        let listed = discord.slash(manager, "settings storage", json!({}));
        let question = discord.click(manager, &listed, label);
        assert_says(
            &discord.click(manager, &question, "Delete").text(),
            "Deleted",
        );
    }
    assert_eq!(
        database.count("documents WHERE server IS NOT NULL AND folder <> 'fight'"),
        0
    );
    sandbox.result_for(3, "/check Stealth");
}

#[test]
fn a_full_quota_stops_every_kind_of_document_but_not_what_has_begun() {
    let database = Database::sqlite();
    let sandbox = &database.sandbox;
    sandbox.result("/project new Keep items:book\n/game start");
    database.execute("UPDATE charges SET bytes = (17 << 20) / (SELECT COUNT(*) FROM charges)");
    for line in [
        "/roll d6 secret:true",
        "/check Initiative",
        "/game start",
        "/project new Hall items:book",
        "/project give leather 1",
        "/deck new",
    ] {
        assert_says(&sandbox.refusal(line), "person_mib");
    }
    sandbox.result("/game leave");

    sandbox.write("tablewright.toml", "limits.document_kib = 1");
    let long = |name: &str| format!("/macro save {name} d6 # {}", "x".repeat(600));
    sandbox.result(&long("one"));
    assert_says(&sandbox.refusal(&long("two")), "document_kib");
}

#[test]
fn a_refusal_past_a_limit_names_its_setting() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tablewright.toml",
        "[limits]\nmacros = 1\nprojects = 1\nplan_items = 1\nupload_mib = 1\nwork_steps = 2000000",
    );
    sandbox.write("large.txt", vec![b'a'; 2 << 20]);
    let cases = [
        (format!("/range {}1", "1+".repeat(600)), "expression_length"),
        (
            format!("/range {}1{}", "(".repeat(40), ")".repeat(40)),
            "expression_depth",
        ),
        ("/range 2000000000".into(), "expression_number"),
        ("/roll 10001d6".into(), "roll_dice"),
        ("/roll d1000001".into(), "roll_sides"),
        ("/roll 51x d6".into(), "roll_repeats"),
        ("/odds d1000000000".into(), "odds_"),
        ("/craft book, paper".into(), "plan_items"),
        ("/craft book 2000000000".into(), "plan_amount"),
        ("/macro save one d6\n/macro save two d6".into(), "macros"),
        (
            "/project new A items:book\n/project new B items:book".into(),
            "projects",
        ),
        ("/materials large.txt".into(), "upload_mib"),
        (format!("/craft {}", "zz ".repeat(100_000)), "work_steps"),
    ];
    for (lines, setting) in cases {
        assert_says(&sandbox.refusal(&lines), &format!("(Limit: {setting}"));
    }
}

fn pack_with_names(count: usize) -> Vec<u8> {
    let recipe = json!({ "type": "crafting_shapeless", "ingredients": ["stick"], "result": { "id": "m:rack" } });
    let names: serde_json::Value = (0..count)
        .map(|n| (format!("item.m.i{n}"), format!("Thing {n}")))
        .collect();
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, json) in [
        ("data/m/recipe/rack.json", recipe),
        ("assets/m/lang/en_us.json", names),
    ] {
        archive
            .start_file(path, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(json.to_string().as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn packs_are_bounded_by_their_size_and_autocomplete_never_compiles_a_large_one() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    sandbox.write("names.zip", pack_with_names(5_000));
    sandbox.write("tablewright.toml", "limits.pack_mib = 1");
    assert_says(&sandbox.refusal("/pack add names.zip"), "pack_mib");
    sandbox.write("tablewright.toml", "");
    sandbox.result("/pack add names.zip");

    let bot = discord.serve(&sandbox);
    let suggests_rack = || {
        discord
            .suggestions(Person::member(1), "craft", "item", "rack")
            .contains(&"Rack".into())
    };
    assert!(!suggests_rack());
    assert_says(
        &discord
            .slash(Person::member(1), "craft", json!({ "item": "rack" }))
            .text(),
        "Oak Log",
    );
    assert!(suggests_rack());
    drop(bot);

    sandbox.write("tablewright.toml", "limits.pack_mib = 1");
    assert_says(&sandbox.text(&[], "/craft stick"), "pack_mib");
    sandbox.result("/pack remove names");
}

#[test]
fn a_list_is_bounded_by_its_entries_and_repeats_are_added_up() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", format!("{}\n", "x,".repeat(900)).repeat(1_000));
    assert_says(&sandbox.refusal("/materials list.txt"), "20,000 entries");
    sandbox.result("/project new Keep items:book 2000");
    for action in ["claim", "give"] {
        sandbox.result(&format!("/project {action} {}", "leather 1, ".repeat(500)));
    }
    assert_eq!(sandbox.result("/project show")["missing"]["leather"], 1_500);
}

#[test]
#[ignore = "it takes most of a minute without optimisation; .ci/run runs it"]
fn a_schematic_of_101_million_blocks_is_counted() {
    let sandbox = Sandbox::new();
    let schematic = fastnbt::nbt!({
        "Width": 1_000i16, "Length": 1_000i16, "Height": 101i16,
        "Palette": { "minecraft:dirt": 0 },
        "BlockData": fastnbt::ByteArray::new(vec![0; 101_000_000]),
    });
    sandbox.write("large.schem", fastnbt::to_bytes(&schematic).unwrap());
    sandbox.write("tablewright.toml", "limits.upload_mib = 100");
    assert_eq!(
        sandbox.result("/materials large.schem")["raw"],
        json!({ "dirt": 101_000_000 })
    );
}

#[test]
fn one_persons_uploads_leave_room_for_anothers() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let bot = discord.serve(&sandbox);
    discord.world().download_delay = std::time::Duration::from_secs(600);
    for _ in 0..17 {
        discord.deliver(&discord.upload_of(Person::member(1), "materials", "a.txt", b"stone"));
    }
    wait_for("the refusals and the first download", || {
        (bot.log().matches("busy").count() == 13 && discord.world().downloads == 1).then_some(())
    });
    discord.world().download_delay = std::time::Duration::ZERO;
    assert_says(
        &discord
            .upload(
                Person {
                    server: Some(2),
                    ..Person::member(2)
                },
                "materials",
                "a.txt",
                b"glass 7",
            )
            .text(),
        "7 Sand",
    );
}
