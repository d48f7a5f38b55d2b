//! Counts the blocks of Bedrock Edition's `.mcstructure`.

use std::collections::BTreeMap;

use fastnbt::Value;
use serde::Deserialize;

use super::editions::BEDROCK;
use super::nbt;
use super::state::{Blocks, State};
use crate::import::error::FileError;
use crate::import::id::plain_id;

#[derive(Deserialize)]
struct Root {
    structure: Structure,
}

#[derive(Deserialize)]
struct Structure {
    palette: Palettes,
}

#[derive(Deserialize)]
struct Palettes {
    default: Palette,
}

#[derive(Deserialize)]
struct Palette {
    block_palette: Vec<Block>,
    #[serde(default)]
    block_position_data: BTreeMap<String, Position>,
}

#[derive(Deserialize)]
struct Block {
    name: String,
    #[serde(default)]
    states: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
struct Position {
    block_entity_data: Option<BlockEntity>,
}

#[derive(Deserialize)]
struct BlockEntity {
    /// What grows in a flower pot.
    #[serde(rename = "PlantBlock")]
    plant: Option<Block>,
}

/// `counts` has how often each index of the palette occurs.
pub(super) fn blocks(nbt: &[u8], counts: &[u64]) -> Result<Blocks, FileError> {
    let Root { structure } = nbt::parse(nbt)?;
    let Palette {
        block_palette,
        block_position_data,
    } = structure.palette.default;
    if counts.len() > block_palette.len() {
        return Err(FileError::damaged());
    }
    let placed = block_palette
        .into_iter()
        .map(in_java)
        .zip(counts.iter().copied());
    let plants = block_position_data
        .into_values()
        .filter_map(|position| position.block_entity_data?.plant);
    Ok(placed
        .chain(plants.map(|plant| (in_java(plant), 1)))
        .collect())
}

fn in_java(block: Block) -> State {
    let as_text = |value: &Value| {
        value
            .as_str()
            .map(String::from)
            .or_else(|| Some(value.as_i64()?.to_string()))
    };
    let properties = block
        .states
        .into_iter()
        .filter_map(|(key, value)| Some((key, as_text(&value)?)));
    BEDROCK.translate(&State {
        name: plain_id(&block.name).into(),
        properties: properties.collect(),
    })
}
