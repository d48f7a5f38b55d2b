//! A kind of block with its properties, and counting them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::import::error::FileError;
use crate::import::id::plain_id;

/// How many blocks there are of each state.
pub(super) type Blocks = Vec<(State, u64)>;

#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Written")]
pub(super) struct State {
    /// Without `minecraft:`.
    pub name: String,
    pub properties: BTreeMap<String, String>,
}

/// From 26.3 the fields have new names, and a state may be only text.
#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Text(String),
    Fields {
        #[serde(alias = "Name")]
        id: String,
        #[serde(default, alias = "Properties")]
        properties: BTreeMap<String, String>,
    },
}

impl From<Written> for State {
    fn from(written: Written) -> Self {
        match written {
            Written::Text(text) => Self::read(&text),
            Written::Fields { id, properties } => Self {
                name: plain_id(&id).into(),
                properties,
            },
        }
    }
}

impl State {
    /// Reads `oak_slab[type=double,waterlogged=false]`.
    pub(super) fn read(text: &str) -> Self {
        let (name, properties) = text
            .trim_end_matches(']')
            .split_once('[')
            .unwrap_or((text, ""));
        let pairs = properties
            .split(',')
            .filter_map(|pair| pair.split_once('='));
        Self {
            name: plain_id(name).into(),
            properties: pairs
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        }
    }

    /// Gives a block of 1.13 the name that it has had since.
    pub(super) fn update_from_1_13(&mut self) {
        if self.name == "stone_slab" {
            self.name = "smooth_stone_slab".into();
        }
    }
}

/// How often each index below `kinds` occurs.
pub(super) fn tally(
    kinds: usize,
    indices: impl Iterator<Item = usize>,
) -> Result<Vec<u64>, FileError> {
    let mut counts = vec![0; kinds];
    for index in indices {
        *counts.get_mut(index).ok_or_else(FileError::damaged)? += 1;
    }
    Ok(counts)
}

pub(super) fn count(
    palette: &[State],
    indices: impl Iterator<Item = usize>,
) -> Result<Blocks, FileError> {
    Ok(palette
        .iter()
        .cloned()
        .zip(tally(palette.len(), indices)?)
        .collect())
}
