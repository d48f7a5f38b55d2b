//! What mods and newer data packs write.

use serde_json::{Value, json};
use tablewright_core::command::Call;
use tablewright_core::reply::Reply;
use tablewright_harness::channel::{Channel, assert_says, result};
use tablewright_harness::fixtures::zip;

fn with_pack(files: &[(&str, Value)]) -> (Channel, Reply) {
    let texts: Vec<String> = files.iter().map(|(_, json)| json.to_string()).collect();
    let archive = zip(&files
        .iter()
        .zip(&texts)
        .map(|((path, _), text)| (*path, text.as_str()))
        .collect::<Vec<_>>());
    let mut channel = Channel::default();
    let added = channel.run(1, Call::from_line("/pack add m.zip"), Some(&archive));
    (channel, added)
}

fn shapeless(result: &str, ingredients: &[&str]) -> Value {
    json!({ "type": "crafting_shapeless", "ingredients": ingredients, "result": { "id": result } })
}

fn raw(channel: &mut Channel, item: &str) -> Value {
    result(&channel.say(1, &format!("/craft {item}")))["raw"].take()
}

#[test]
fn plain_recipes_of_any_type_are_taken_and_the_rest_are_named() {
    let absent = json!({ "type": "forge:mod_loaded", "modid": "absent" });
    let (mut channel, added) = with_pack(&[
        (
            "data/m/recipe/a.json",
            shapeless("m:a", &["#c:chests/wooden"]),
        ),
        (
            "data/m/recipe/b.json",
            json!({ "type": "forge:conditional", "recipes": [
                { "conditions": [absent], "recipe": shapeless("m:b", &["coal"]) },
                { "conditions": [{ "type": "forge:not", "value": absent }], "recipe": shapeless("m:b", &["flint"]) },
            ] }),
        ),
        (
            "data/m/recipe/c.json",
            json!({ "type": "m:pot", "ingredients": [{ "item": "egg", "count": 3 }], "tool": { "item": "shears" }, "result": [{ "item": { "id": "m:c" } }] }),
        ),
        (
            "data/m/recipe/d.json",
            json!({ "type": "crafting_imbue", "source": "egg", "material": "flint", "result": "m:d" }),
        ),
        (
            "data/m/recipe/wet.json",
            json!({ "type": "m:pot", "ingredients": ["egg", { "fluid": "water" }], "result": "m:e" }),
        ),
        (
            "data/m/recipe/two.json",
            json!({ "type": "m:pot", "ingredients": ["egg"], "results": ["m:e", "m:f"] }),
        ),
        (
            "data/m/recipe/0.json",
            shapeless("m:red_mat", &["m:blue_mat", "red_dye"]),
        ),
        ("data/m/recipe/1.json", shapeless("m:red_mat", &["string"])),
    ]);
    assert_says(&added, "\"m:two\" and \"m:wet\"");
    for (item, expected) in [
        ("m:a", json!({ "oak_log": 2 })),
        ("m:b", json!({ "flint": 1 })),
        ("m:c", json!({ "egg": 3 })),
        ("m:d", json!({ "egg": 1, "flint": 8 })),
        ("m:red_mat", json!({ "string": 1 })),
    ] {
        assert_eq!(raw(&mut channel, item), expected, "{item}");
    }
}

#[test]
fn overlays_for_this_version_apply_and_filters_switch_recipes_off() {
    let (mut channel, _) = with_pack(&[
        (
            "pack.mcmeta",
            json!({
                "overlays": { "entries": [{ "directory": "new", "formats": [90, 200] }, { "directory": "old", "formats": 20 }] },
                "filter": { "block": [{ "namespace": "minecraft", "path": "recipe/stick.json" }] },
            }),
        ),
        ("data/m/recipe/a.json", shapeless("m:a", &["coal"])),
        ("new/data/m/recipe/a.json", shapeless("m:a", &["stick"])),
        ("old/data/m/recipe/a.json", shapeless("m:a", &["flint"])),
    ]);
    assert_eq!(raw(&mut channel, "m:a"), json!({ "bamboo": 2 }));
}

#[test]
fn a_mod_is_taken_as_it_is_installed() {
    let when = |key: &str, condition: Value, result: &str| {
        let mut recipe = shapeless(result, &["dirt"]);
        recipe[key] = condition;
        recipe
    };
    let switch = json!({ "type": "m:enabled", "item": "m:bag" });
    let overlay = |directory: &str, id: &str| json!({ "directory": directory, "condition": { "condition": "fabric:all_mods_loaded", "values": [id] } });
    let (mut channel, added) = with_pack(&[
        (
            "pack.mcmeta",
            json!({ "pack": {}, "fabric:overlays": { "entries": [overlay("on", "minecraft"), overlay("off", "absent")] } }),
        ),
        ("on/data/m/recipe/on.json", shapeless("m:lamp", &["flint"])),
        ("off/data/m/recipe/on.json", shapeless("m:lamp", &["coal"])),
        (
            "data/m/recipe/bag.json",
            when("neoforge:conditions", json!([switch]), "m:bag"),
        ),
        (
            "data/m/recipe/not.json",
            when(
                "conditions",
                json!([{ "type": "forge:not", "value": switch }]),
                "m:sack",
            ),
        ),
        (
            "data/m/recipe/old.json",
            when(
                "forge:condition",
                json!({ "type": "forge:mod_loaded", "modid": "absent" }),
                "m:old",
            ),
        ),
        (
            "data/m/tags/item/gems.json",
            json!({ "values": ["diamond", "emerald"], "remove": ["diamond"] }),
        ),
        (
            "data/m/tags/item/all.json",
            json!({ "values": ["#m:gems"] }),
        ),
        (
            "data/m/recipe/ring.json",
            json!({ "type": "m:press", "ingredients": { "top": { "tag": "m:all" }, "bottom": "flint" }, "input2": { "item": "sand" }, "result": "m:ring" }),
        ),
        (
            "data/m/recipe/a.json",
            shapeless("m:ingot", &["m:nugget"; 9]),
        ),
        (
            "data/m/recipe/b.json",
            json!({ "type": "crafting_shapeless", "ingredients": ["m:ingot"], "result": { "id": "m:nugget", "count": 9 } }),
        ),
        (
            "data/m/recipe/c.json",
            json!({ "type": "m:mixing", "ingredients": ["sand"], "result": "m:ingot" }),
        ),
    ]);
    assert_eq!(
        result(&added)["skipped"],
        json!({ "has a load condition": 2 })
    );
    assert_eq!(
        raw(&mut channel, "m:lamp, m:bag"),
        json!({ "flint": 1, "dirt": 1 })
    );
    assert_eq!(
        raw(&mut channel, "m:ring"),
        json!({ "emerald": 1, "flint": 1, "sand": 1 })
    );
    assert_eq!(raw(&mut channel, "m:nugget 9"), json!({ "sand": 1 }));
}
