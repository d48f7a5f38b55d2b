//! From a placed block to the items that it takes to place it.

use std::collections::BTreeMap;

/// Nothing is carried for these.
const FREE: &[&str] = &[
    "air",
    "cave_air",
    "void_air",
    "structure_void",
    "piston_head",
    "moving_piston",
    "nether_portal",
    "end_portal",
    "end_gateway",
    "fire",
    "soul_fire",
    "frosted_ice",
];

/// Blocks that are placed with an item of another name.
const PLACED_WITH: &[(&str, &str)] = &[
    ("redstone_wire", "redstone"),
    ("tripwire", "string"),
    ("frame", "item_frame"),
    ("glow_frame", "glow_item_frame"),
    ("farmland", "dirt"),
    ("water", "water_bucket"),
    ("bubble_column", "water_bucket"),
    ("lava", "lava_bucket"),
    ("powder_snow", "powder_snow_bucket"),
    ("wheat", "wheat_seeds"),
    ("carrots", "carrot"),
    ("potatoes", "potato"),
    ("beetroots", "beetroot_seeds"),
    ("cocoa", "cocoa_beans"),
    ("pumpkin_stem", "pumpkin_seeds"),
    ("attached_pumpkin_stem", "pumpkin_seeds"),
    ("melon_stem", "melon_seeds"),
    ("attached_melon_stem", "melon_seeds"),
    ("torchflower_crop", "torchflower_seeds"),
    ("pitcher_crop", "pitcher_pod"),
    ("sweet_berry_bush", "sweet_berries"),
    ("cave_vines", "glow_berries"),
    ("cave_vines_plant", "glow_berries"),
    ("kelp_plant", "kelp"),
    ("weeping_vines_plant", "weeping_vines"),
    ("twisting_vines_plant", "twisting_vines"),
    ("bamboo_sapling", "bamboo"),
    ("big_dripleaf_stem", "big_dripleaf"),
    ("tall_seagrass", "seagrass"),
    ("azalea_bush", "azalea"),
    ("flowering_azalea_bush", "flowering_azalea"),
];

const COUNTING_PROPERTIES: [&str; 6] = [
    "layers",
    "candles",
    "pickles",
    "eggs",
    "flower_amount",
    "segment_amount",
];
const FACES: [&str; 6] = ["up", "down", "north", "south", "east", "west"];
const WALL_MOUNTED: [&str; 7] = [
    "wall_torch",
    "wall_sign",
    "wall_hanging_sign",
    "wall_banner",
    "wall_fan",
    "wall_head",
    "wall_skull",
];

pub(super) fn items(block: &str, properties: &BTreeMap<String, String>) -> Vec<(String, u64)> {
    let mut items = dry_items(block, properties);
    if properties
        .get("waterlogged")
        .is_some_and(|value| value == "true")
    {
        items.push((item("water"), 1));
    }
    items
}

fn dry_items(block: &str, properties: &BTreeMap<String, String>) -> Vec<(String, u64)> {
    let is = |property: &str, value: &str| {
        properties
            .get(property)
            .is_some_and(|actual| actual == value)
    };
    let flows =
        ["water", "lava"].contains(&block) && properties.contains_key("level") && !is("level", "0");
    if FREE.contains(&block) || is("half", "upper") || is("part", "head") || flows {
        return Vec::new();
    }
    let both = |one: &str, other: &str| vec![(item(one), 1), (item(other), 1)];
    if let Some(plant) = block.strip_prefix("potted_") {
        return both("flower_pot", plant);
    }
    if let Some(candle) = block.strip_suffix("_cake")
        && candle.ends_with("candle")
    {
        return both("cake", candle);
    }
    if let Some(content) = block.strip_suffix("_cauldron")
        && !block.contains(':')
    {
        return both("cauldron", content);
    }
    let count = match block {
        _ if is("type", "double") => 2,
        "glow_lichen" | "sculk_vein" | "resin_clump" => {
            FACES.iter().filter(|face| is(face, "true")).count() as u64
        }
        _ => COUNTING_PROPERTIES
            .iter()
            .find_map(|property| properties.get(*property)?.parse::<u8>().ok())
            .unwrap_or(1)
            .into(),
    };
    vec![(item(block), count.max(1))]
}

fn item(block: &str) -> String {
    if let Some((_, item)) = PLACED_WITH.iter().find(|(name, _)| *name == block) {
        return (*item).into();
    }
    let mounted = WALL_MOUNTED.iter().find_map(|ending| {
        Some(format!(
            "{}{}",
            block.strip_suffix(ending)?,
            ending.trim_start_matches("wall_")
        ))
    });
    mounted.unwrap_or_else(|| block.into())
}
