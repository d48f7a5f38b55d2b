//! `/materials` and `/pack`.

use fastnbt::{ByteArray, nbt};
use serde_json::{Value, json};
use tablewright_harness::fixtures::{gzip, gzipped_nbt, litematic, ods, palette, xlsx, zip};

use crate::support::database::{Database, on_both_databases};
use crate::support::discord::new_id;
use crate::support::program::assert_says;
use crate::support::{Discord, Person, Sandbox};

on_both_databases!(a_pack_applies_to_its_own_server_until_it_is_removed);

fn materials(file: impl AsRef<[u8]>, options: &str) -> Value {
    Sandbox::new()
        .write("file", file)
        .result(&format!("/materials file {options}"))
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    Sandbox::new()
        .write("file", file)
        .refusal("/materials file")
}

#[test]
fn a_list_reads_the_same_however_it_is_saved() {
    let table = "+--+\n| Material List for 'Hut' |\n+--+\n| Item | Total (x2) | Missing |\n+--+\n| Oak Stairs | 1200 | 7 |\n| Chain | 3 | 0 |\n+--+\n| Item | Total (x2) | Missing |\n";
    let lists = [
        table,
        "\"Item\",\"Total\"\r\n\"Oak Stairs\",\"1,200\"\r\n\"Chain\",3\r\n",
        "\u{feff}My hut;;\r;;\rNotes;QUANTITY;item\r;1.200;OAK STAIRS\r\r;3,0;chain\r;1.203;Total",
        "Oak Stairs\t1\u{a0}200\nIron Chain\t3\n",
        "Item        Count\nOak Stairs  1200\nChain       3\n",
        "Things for the hut\n- 18 stacks + 48 oak stairs\n- chain x3\n",
        r#"{"Name":"Hut","Multiplier":2,"Materials":[{"Item":"minecraft:oak_stairs","Total":1200},{"Item":"minecraft:chain","Total":3.0}]}"#,
    ];
    let utf16: Vec<u8> = format!("\u{feff}{table}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for list in lists
        .iter()
        .map(|list| list.as_bytes())
        .chain([&utf16[..], b"Caf\xe9\nItem,Total\nOak Stairs,1200\nChain,3"])
    {
        let result = materials(list, "");
        assert_eq!(
            (&result["items"], &result["unknown"]),
            (&json!({ "oak_stairs": 1200, "iron_chain": 3 }), &json!({})),
            "{}",
            String::from_utf8_lossy(list)
        );
    }
    assert_eq!(
        materials(table, "missing_only:true count:2")["items"],
        json!({ "oak_stairs": 14 })
    );
}

#[test]
fn unknown_names_are_kept_even_through_a_recipe_switch_and_cannot_run() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.csv",
        "Item,Total\nStick,4\nTorch,4\n=HYPERLINK(1),9\n",
    );
    assert_eq!(
        sandbox.result("/materials list.csv\n1")["unknown"],
        json!({ "=HYPERLINK(1)": 9 })
    );
    sandbox.run(&["materials", "list.csv", "--out", "."], "");
    assert_says(
        &std::fs::read_to_string(sandbox.path("plan.csv")).unwrap(),
        "Unknown,'=HYPERLINK(1),,9",
    );
}

#[test]
fn a_doubtful_list_is_refused_with_its_line() {
    let lists = [
        ("Item,Total\nStone,1,200\n", "Line 2"),
        ("Stone,1,200\n", "one amount or two"),
        ("Item,Total\nStone,5\nDirt,many\n", "Line 3"),
        ("Item,Total\nStone,1.5\n", "whole number"),
        ("Item;Total\nTegelsten;5\nEkstock;2\nSand;1\n", ".litematic"),
        ("", "empty"),
    ];
    for (list, words) in lists {
        assert_says(&refusal(list), words);
    }
}

#[test]
fn blocks_are_counted_as_the_items_that_place_them() {
    let states = [
        "air",
        "oak_slab type=double",
        "oak_door half=lower",
        "oak_door half=upper",
        "red_bed part=foot",
        "red_bed part=head",
        "piston_head",
        "water level=0",
        "water level=3",
        "snow layers=5",
        "candle candles=3",
        "glow_lichen up=true north=true south=false",
        "wall_torch",
        "oak_wall_sign",
        "redstone_wire",
        "farmland",
        "potted_azalea_bush",
        "wheat age=7",
        "cobblestone_wall",
        "grass",
        "mod:gadget",
    ];
    let expected = json!({
        "oak_slab": 20, "oak_door": 10, "red_bed": 10, "water_bucket": 2, "snow": 50, "candle": 30, "glow_lichen": 20, "torch": 10, "oak_sign": 10,
        "redstone": 10, "dirt": 10, "flower_pot": 10, "azalea": 10, "wheat_seeds": 10, "cobblestone_wall": 10, "short_grass": 10,
    });
    // Five bits a block, so that indices cross the ends of longs.
    let result = materials(litematic(&states, [21, -5, 2]), "");
    assert_eq!(
        (&result["items"], &result["unknown"]),
        (&expected, &json!({ "mod:gadget": 10 }))
    );
}

#[test]
fn sponge_and_structure_files_are_read() {
    // 200 takes two bytes as a varint.
    let (names, data) = (
        nbt!({ "minecraft:stone": 0, "minecraft:oak_slab[type=double,waterlogged=false]": 200 }),
        ByteArray::new(vec![0, -56, 1, 0]),
    );
    let version_3 = nbt!({ "Width": 3i16, "Height": 1i16, "Length": 1i16, "Blocks": { "Palette": &names, "Data": &data } });
    let files = [
        nbt!({ "Width": 3i16, "Height": 1i16, "Length": 1i16, "Palette": &names, "BlockData": &data }),
        nbt!({ "Schematic": &version_3 }),
        version_3,
        nbt!({ "palette": palette(&["stone", "oak_slab type=double"]), "blocks": [{ "state": 0 }, { "state": 1 }, { "state": 0 }] }),
    ];
    for file in &files {
        assert_eq!(
            materials(gzipped_nbt(file), "")["items"],
            json!({ "stone": 2, "oak_slab": 2 })
        );
    }
}

#[test]
fn broken_and_hostile_files_are_refused() {
    let whole = litematic(&["stone", "dirt"], [40, 40, 40]);
    let nested = [b"\x0a\0\0".repeat(100_000), vec![0; 100_000]].concat();
    let huge_claim = nbt!({ "Regions": { "Main": { "Size": { "x": i32::MIN, "y": i32::MIN, "z": i32::MIN }, "BlockStatePalette": palette(&["stone"]), "BlockStates": fastnbt::LongArray::new(vec![0]) } } });
    let files = [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (gzip(&nested), "64 levels"),
        (gzip(b"\x0a\0\0\x09\0\x01x\0\x7f\xff\xff\xff\0"), "damaged"),
        (gzipped_nbt(&huge_claim), "damaged"),
        (
            gzipped_nbt(
                &nbt!({ "palette": palette(&["stone variant=granite"]), "blocks": [{ "state": 0 }] }),
            ),
            "1.13",
        ),
        (mod_pack(), "/pack add"),
    ];
    for (file, words) in files {
        assert_says(&refusal(file), words);
    }

    let sandbox = Sandbox::new();
    sandbox
        .write(
            "tablewright.toml",
            "[limits]\nupload_mib = 1\nunpacked_mib = 2",
        )
        .write("large", vec![b'a'; 2 << 20])
        .write("bomb", gzip(&vec![0; 3 << 20]));
    assert_says(&sandbox.refusal("/materials large"), "1 MiB");
    assert_says(&sandbox.refusal("/materials bomb"), "2 MiB");
}

/// A recipe in each generation of the format, loops in both recipes and tags, and one of each kind
/// that is skipped.
pub(crate) fn mod_pack() -> Vec<u8> {
    zip(&[
        (
            "Pack/data/farm/recipes/rack.json",
            r#"{"type":"crafting_shaped","pattern":["ww","i "],"key":{"w":{"tag":"farm:wood"},"i":[{"tag":"c:ingots/iron"}]},"result":{"item":"farm:rack","count":2}}"#,
        ),
        (
            "Pack/data/farm/recipe/crate.json",
            r#"{"type":"minecraft:crafting_shapeless","ingredients":["farm:leek","farm:leek"],"result":{"id":"farm:leek_crate"}}"#,
        ),
        (
            "Pack/data/farm/recipe/leek.json",
            r#"{"type":"minecraft:crafting_shapeless","ingredients":[{"item":"farm:leek_crate"}],"result":{"id":"farm:leek","count":2}}"#,
        ),
        (
            "Pack/data/farm/recipes/book.json",
            r#"{"type":"minecraft:smelting","ingredient":{"item":"minecraft:paper"},"result":"farm:book"}"#,
        ),
        (
            "Pack/data/minecraft/recipe/bread.json",
            r##"{"type":"minecraft:crafting_shapeless","ingredients":["#farm:wood"],"result":{"id":"minecraft:bread"}}"##,
        ),
        (
            "Pack/data/farm/recipe/soup.json",
            r#"{"type":"farm:pot","result":[1]}"#,
        ),
        (
            "Pack/data/farm/recipe/maybe.json",
            r#"{"type":"minecraft:smelting","neoforge:conditions":[{"type":"neoforge:mod_loaded","modid":"absent"}]}"#,
        ),
        (
            "Pack/data/farm/recipe/dyed.json",
            r#"{"type":"minecraft:crafting_special_armordye"}"#,
        ),
        (
            "Pack/data/farm/recipe/lost.json",
            r##"{"type":"smelting","ingredient":"#other:thing","result":"farm:lost"}"##,
        ),
        ("Pack/data/farm/recipe/broken.json", "{"),
        (
            "Pack/data/farm/tags/item/wood.json",
            r##"{"values":["#farm:wood",{"id":"#minecraft:planks","required":false}]}"##,
        ),
        (
            "Pack/data/minecraft/tags/item/planks.json",
            r#"{"values":["farm:palm_planks"]}"#,
        ),
        (
            "Pack/assets/farm/lang/en_us.json",
            r#"{"block.farm.rack":"Drying **Rack**","block.farm.palm_planks":"Palm Planks"}"#,
        ),
    ])
}

#[test]
fn a_pack_adds_replaces_and_says_what_it_skipped() {
    let sandbox = Sandbox::new();
    let added = sandbox
        .write("farm.zip", mod_pack())
        .result("/pack add farm.zip\n/pack add farm.zip");
    assert_eq!(
        (&added["added"], &added["packs"]),
        (&json!(5), &json!({ "farm": 5 }))
    );
    assert_eq!(
        added["skipped"]
            .as_object()
            .unwrap()
            .values()
            .collect::<Vec<_>>(),
        [1; 5]
    );
    let plans = [
        ("drying rack 2", json!({ "oak_log": 1, "raw_iron": 1 })),
        ("leek_crate", json!({ "farm:leek": 2 })),
        ("farm:book", json!({ "sugar_cane": 3 })),
        ("book", json!({ "sugar_cane": 3, "leather": 1 })),
        ("bread", json!({ "oak_log": 1 })),
        ("chest have:palm planks 8", json!({})),
    ];
    for (request, raw) in plans {
        assert_eq!(
            sandbox.result(&format!("/craft {request}"))["raw"],
            raw,
            "{request}"
        );
    }
    assert_says(
        &sandbox
            .write("empty.zip", zip(&[("readme.txt", "")]))
            .refusal("/pack add empty.zip"),
        "no recipes",
    );
}

fn a_pack_applies_to_its_own_server_until_it_is_removed(database: &Database) {
    let (discord, admin) = (Discord::start(), Person::manager(1));
    let _bot = discord.serve(&database.sandbox);
    assert_says(
        &discord
            .upload(Person::member(2), "pack add", "farm.zip", &mod_pack())
            .text(),
        "Manage Server",
    );
    discord.upload(admin, "pack add", "farm.zip", &mod_pack());
    let rack = |person| discord.slash(person, "craft", json!({ "item": "rack" }));
    assert_says(&rack(admin).text(), r"Drying \\*\\*Rack");
    assert_eq!(
        discord.suggestions(admin, "craft", "item", "leek c"),
        ["Leek Crate"]
    );
    assert!(
        rack(Person {
            server: Some(2),
            ..admin
        })
        .is_private()
    );

    discord.slash(admin, "pack remove", json!({ "name": "farm" }));
    assert!(rack(admin).is_private());
    assert_eq!(database.count("documents WHERE folder = 'pack'"), 0);
}

#[test]
fn a_messages_apps_menu_plans_its_one_file_that_is_no_picture() {
    let (discord, sandbox) = (Discord::start(), Sandbox::new());
    let _bot = discord.serve(&sandbox);
    let plan = |attachments: &[&Value]| {
        let message = json!({ "id": "7", "attachments": attachments });
        let data = json!({ "name": "Plan this file", "type": 3, "target_id": "7", "resolved": { "messages": { "7": message } } });
        let interaction = Person::member(1).interaction(new_id(), 2, data);
        discord.outcome(discord.deliver(&interaction)).text()
    };
    let excel = discord.attach(
        "a.xlsx",
        &xlsx(&[include_str!("../data/fuzz/workbook/excel")]),
    );
    let open = discord.attach("a.ods", &ods(include_str!("../data/fuzz/workbook/open")));
    let picture = json!({ "filename": "a.png", "url": excel["url"], "content_type": "image/png" });

    assert_says(&plan(&[&picture, &excel]), "160 Stone");
    assert_says(&plan(&[&open]), "6 Oak Log");
    assert_says(&plan(&[&excel, &open]), "several files");
    assert_says(&plan(&[&picture]), "no material list");
}
