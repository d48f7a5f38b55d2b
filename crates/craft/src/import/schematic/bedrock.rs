//! Counts the blocks of Bedrock Edition's `.mcstructure`.

use std::collections::BTreeMap;
use std::fmt;

use fastnbt::Value;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::editions::BEDROCK;
use super::nbt;
use super::state::{Blocks, State};
use crate::import::error::FileError;
use crate::import::id::plain_id;

const PAST_ANY_PALETTE: usize = 1 << 20;

#[derive(Deserialize)]
struct Root {
    structure: Structure,
}

#[derive(Deserialize)]
struct Structure {
    /// The second layer holds the water in waterlogged blocks. Where there is nothing, it is -1.
    block_indices: (Layer, Layer),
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

/// How often each index occurs. The indices themselves would take as much room again as the file.
struct Layer(Vec<u64>);

impl<'de> Deserialize<'de> for Layer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Layer {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("indices")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut indices: A) -> Result<Self, A::Error> {
        while let Some(index) = indices.next_element::<i32>()? {
            if let Ok(index) = usize::try_from(index) {
                let index = index.min(PAST_ANY_PALETTE);
                self.0.resize(self.0.len().max(index + 1), 0);
                self.0[index] += 1;
            }
        }
        Ok(self)
    }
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
    let (Layer(blocks), Layer(liquids)) = structure.block_indices;
    if blocks.len().max(liquids.len()) > palette.len() {
        return Err(FileError::damaged());
    }
    let count = |layer: &[u64], index| layer.get(index).copied().unwrap_or(0);
    let counted = |(index, state)| (state, count(&blocks, index) + count(&liquids, index));
    Ok(palette.into_iter().enumerate().map(counted).collect())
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
