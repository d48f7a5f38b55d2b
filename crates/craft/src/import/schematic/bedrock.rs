//! Counts the blocks of Bedrock Edition's `.mcstructure`.

use std::collections::BTreeMap;

use fastnbt::Value;
use serde::Deserialize;

use super::editions::BEDROCK;
use super::nbt;
use super::state::{Blocks, State, count};
use crate::import::error::FileError;
use crate::import::id::plain_id;

#[derive(Deserialize)]
struct Root {
    structure: Structure,
}

#[derive(Deserialize)]
struct Structure {
    /// The second layer holds the water in waterlogged blocks. Where there is nothing, it is -1.
    block_indices: (Vec<i32>, Vec<i32>),
    palette: Palettes,
}

#[derive(Deserialize)]
struct Palettes {
    default: Palette,
}

#[derive(Deserialize)]
struct Palette {
    block_palette: Vec<Block>,
}

#[derive(Deserialize)]
struct Block {
    name: String,
    #[serde(default)]
    states: BTreeMap<String, Value>,
}

pub(super) fn blocks(nbt: &[u8]) -> Result<Blocks, FileError> {
    let Root { structure } = nbt::parse(nbt)?;
    let palette: Vec<State> = structure
        .palette
        .default
        .block_palette
        .into_iter()
        .map(in_java)
        .collect();
    let (blocks, liquids) = structure.block_indices;
    count(
        &palette,
        blocks
            .into_iter()
            .chain(liquids)
            .filter_map(|index| index.try_into().ok()),
    )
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
