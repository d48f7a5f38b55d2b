//! Schematics of other editions and ages, and what is in them besides blocks.

use fastnbt::{ByteArray, nbt};
use serde_json::json;
use tablewright_harness::channel::{assert_says, result};
use tablewright_harness::fixtures::{gzipped_nbt, palette};

use super::sheets::materials;

#[test]
fn entities_and_water_count_and_the_rest_is_said() {
    let entity = |nbt| nbt!({ "nbt": nbt });
    let plan = materials(gzipped_nbt(&nbt!({
        "palette": palette(&["chest waterlogged=true", "bedrock"]),
        "blocks": [{ "state": 0, "nbt": { "Items": [{ "id": "minecraft:painting" }] } }, { "state": 1 }],
        "entities": [
            entity(nbt!({ "id": "minecraft:item_frame", "Item": { "id": "minecraft:minecart" } })),
            entity(nbt!({ "id": "Boat", "Type": "birch", "Passengers": [{ "id": "minecraft:villager" }] })),
        ],
    })));
    assert_eq!(
        result(&plan)["items"],
        json!({ "chest": 1, "water_bucket": 1, "item_frame": 1, "birch_boat": 1 })
    );
    for words in ["contents of 2", "1 Villager", "1 Bedrock"] {
        assert_says(&plan, words);
    }
}

#[test]
fn each_age_of_the_game_has_its_own_names() {
    let structure = |version: i32, palette| {
        gzipped_nbt(
            &nbt!({ "DataVersion": version, "palette": palette, "blocks": [{ "state": 0 }] }),
        )
    };
    for (file, items) in [
        (
            structure(1631, nbt!(palette(&["stone_slab"]))),
            json!({ "smooth_stone_slab": 1 }),
        ),
        (
            structure(1976, nbt!(palette(&["stone_slab"]))),
            json!({ "stone_slab": 1 }),
        ),
        (
            structure(5000, nbt!(["minecraft:oak_slab[type=double]"])),
            json!({ "oak_slab": 2 }),
        ),
        (
            structure(
                5000,
                nbt!([{ "id": "minecraft:oak_slab", "properties": { "type": "double" } }]),
            ),
            json!({ "oak_slab": 2 }),
        ),
        (
            gzipped_nbt(
                &nbt!({ "Blocks": ByteArray::new(vec![1, 35, 43, 0]), "Data": ByteArray::new(vec![1, 14, 0, 0]) }),
            ),
            json!({ "granite": 1, "red_wool": 1, "smooth_stone_slab": 2 }),
        ),
    ] {
        assert_eq!(result(&materials(file))["items"], items);
    }
    assert_says(
        &materials(structure(1343, nbt!(palette(&["stone"])))),
        "1.13",
    );
}

#[test]
fn a_bedrock_structure_is_little_endian_and_has_a_layer_of_water() {
    let text = |text: &str| [&(text.len() as u16).to_le_bytes(), text.as_bytes()].concat();
    let tag = |kind: u8, name: &str, body: Vec<u8>| [vec![kind], text(name), body].concat();
    let compound = |fields: &[Vec<u8>]| [fields.concat(), vec![0]].concat();
    let list = |kind: u8, elements: &[Vec<u8>]| {
        [
            vec![kind],
            (elements.len() as u32).to_le_bytes().to_vec(),
            elements.concat(),
        ]
        .concat()
    };
    let layer = |indices: [i32; 2]| list(3, &indices.map(|index| index.to_le_bytes().to_vec()));
    let block = |name: &str, states: &[Vec<u8>]| {
        compound(&[
            tag(8, "name", text(name)),
            tag(10, "states", compound(states)),
        ])
    };
    let blocks = list(
        10,
        &[
            block("minecraft:wool", &[tag(8, "color", text("silver"))]),
            block("minecraft:water", &[]),
        ],
    );
    let pot = compound(&[tag(
        10,
        "block_entity_data",
        compound(&[tag(10, "PlantBlock", block("minecraft:cactus", &[]))]),
    )]);
    let palette = compound(&[tag(
        10,
        "default",
        compound(&[
            tag(9, "block_palette", blocks),
            tag(10, "block_position_data", compound(&[tag(10, "0", pot)])),
        ]),
    )]);
    let array = |indices| layer(indices)[1..].to_vec();
    let first_version = tag(
        9,
        "block_indices",
        list(9, &[layer([0, 0]), layer([-1, 1])]),
    );
    let second_version = tag(
        9,
        "block_indices",
        list(11, &[array([0, 0]), array([-1, 1])]),
    );
    for indices in [first_version, second_version] {
        let structure = compound(&[indices, tag(10, "palette", palette.clone())]);
        let file = tag(10, "", compound(&[tag(10, "structure", structure)]));
        assert_eq!(
            result(&materials(file))["items"],
            json!({ "light_gray_wool": 2, "water_bucket": 1, "cactus": 1 })
        );
    }
}

#[test]
fn water_comes_from_an_endless_source() {
    let pool = materials(tablewright_harness::fixtures::litematic(
        &["minecraft:water"],
        [4, 4, 4],
    ));
    assert_eq!(result(&pool)["items"], json!({ "water_bucket": 2 }));
    tablewright_harness::channel::assert_says(&pool, "64 blocks");
}
