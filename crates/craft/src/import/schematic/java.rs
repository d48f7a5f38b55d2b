//! Counts the blocks of Litematica, Sponge and structure files.

use std::collections::BTreeMap;

use fastnbt::borrow::{ByteArray, LongArray};
use itertools::Itertools;
use serde::Deserialize;
use tablewright_text::i18n::msg;

use super::nbt;
use super::state::{Blocks, State, count, tally};
use crate::import::error::FileError;

/// The data versions at which blocks got today's names, and at which the plain stone slab came.
const FLATTENING: i32 = 1451;
const NEW_STONE_SLAB: i32 = 1802;
const LAST_OLD_LITEMATIC: i32 = 4;
/// Only blocks from before 1.13 have these properties.
const OLD_PROPERTIES: [&str; 5] = ["variant", "color", "check_decay", "decayable", "seamless"];

/// The fields of every format, since the content is what tells them apart.
#[derive(Deserialize)]
struct Root<'a> {
    #[serde(rename = "DataVersion", alias = "MinecraftDataVersion")]
    data_version: Option<i32>,
    #[serde(rename = "Version")]
    version: Option<i32>,
    #[serde(rename = "Regions", borrow)]
    regions: Option<BTreeMap<String, Region<'a>>>,
    #[serde(rename = "Schematic", borrow)]
    wrapped: Option<Box<Root<'a>>>,
    #[serde(rename = "Blocks", borrow)]
    blocks: Option<Box<Root<'a>>>,
    #[serde(rename = "Palette")]
    sponge_palette: Option<BTreeMap<String, u32>>,
    #[serde(rename = "BlockData", alias = "Data", borrow)]
    sponge_data: Option<ByteArray<'a>>,
    #[serde(rename = "Width")]
    width: Option<i16>,
    #[serde(rename = "Height")]
    height: Option<i16>,
    #[serde(rename = "Length")]
    length: Option<i16>,
    palette: Option<Vec<State>>,
    /// A shipwreck has one palette for each kind of wood.
    palettes: Option<Vec<Vec<State>>>,
    #[serde(rename = "blocks")]
    placed: Option<Vec<Placed>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Region<'a> {
    size: Size,
    block_state_palette: Vec<State>,
    #[serde(borrow)]
    block_states: LongArray<'a>,
}

#[derive(Deserialize)]
struct Size {
    x: i32,
    y: i32,
    z: i32,
}

#[derive(Deserialize)]
struct Placed {
    state: u32,
}

pub(super) fn blocks(nbt: &[u8]) -> Result<Blocks, FileError> {
    let root: Root = nbt::parse(nbt)?;
    let root = root.wrapped.as_deref().unwrap_or(&root);
    let palette = root
        .palette
        .as_ref()
        .or(root.palettes.iter().flatten().next());
    let (mut blocks, is_old) = if let Some(regions) = &root.regions {
        let blocks = regions
            .values()
            .map(litematica)
            .flatten_ok()
            .try_collect()?;
        (
            blocks,
            root.version
                .is_some_and(|version| version <= LAST_OLD_LITEMATIC),
        )
    } else if let Some((palette, placed)) = palette.zip(root.placed.as_ref()) {
        (
            count(palette, placed.iter().map(|block| block.state as usize))?,
            false,
        )
    } else {
        (sponge(root)?, false)
    };
    // Some converters write today's names into a Sponge file, under the old file's version.
    let version = root
        .data_version
        .filter(|&version| version >= FLATTENING || root.width.is_none());
    let predates_names = version.map_or_else(
        || is_old || blocks.iter().any(|(state, _)| is_old_state(state)),
        |version| version < FLATTENING,
    );
    if predates_names {
        return Err(FileError::Unreadable(msg!("file-before-1-13")));
    }
    if version.is_some_and(|version| version <= NEW_STONE_SLAB) {
        for (state, _) in &mut blocks {
            state.update_from_1_13();
        }
    }
    Ok(blocks)
}

fn is_old_state(State { name, properties }: &State) -> bool {
    let has = |property: &str| properties.contains_key(property);
    match name.as_str() {
        "nether_brick" => true,
        "grass" => has("snowy"),
        "pumpkin" => has("facing"),
        _ => !name.contains(':') && OLD_PROPERTIES.into_iter().any(has),
    }
}

/// Indices are packed from the low bit up, and run across the ends of longs.
fn litematica(region: &Region) -> Result<Blocks, FileError> {
    let Size { x, y, z } = region.size;
    let volume = [x, y, z]
        .iter()
        .map(|side| u128::from(side.unsigned_abs()))
        .product::<u128>();
    let bits = region
        .block_state_palette
        .len()
        .next_power_of_two()
        .ilog2()
        .max(2);
    if volume * u128::from(bits) > region.block_states.iter().count() as u128 * 64 {
        return Err(FileError::damaged());
    }
    let mut longs = region.block_states.iter();
    let mut buffer = 0u128;
    let mut held = 0;
    let indices = (0..volume as u64).map(|_| {
        if held < bits {
            buffer |= u128::from(longs.next().unwrap_or(0).cast_unsigned()) << held;
            held += 64;
        }
        let index = buffer as usize & ((1 << bits) - 1);
        buffer >>= bits;
        held -= bits;
        index
    });
    count(&region.block_state_palette, indices)
}

fn sponge(root: &Root) -> Result<Blocks, FileError> {
    let holder = root.blocks.as_deref().unwrap_or(root);
    let (palette, data) = holder
        .sponge_palette
        .as_ref()
        .zip(holder.sponge_data)
        .ok_or_else(FileError::not_a_schematic)?;
    let mut bytes = data.iter().map(i8::cast_unsigned);
    let varints = std::iter::from_fn(|| {
        let mut byte = bytes.next()?;
        let mut index = 0;
        for shift in [0, 7, 14, 21] {
            index |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(index);
            }
            byte = bytes.next().unwrap_or(0xff);
        }
        Some(usize::MAX)
    });
    // Palettes may have gaps in their numbering, but not as large as this.
    let counts = tally(
        palette
            .values()
            .max()
            .map_or(0, |&last| last as usize + 1)
            .min(1 << 20),
        varints,
    )?;
    let counted = |(text, &index): (&String, &u32)| {
        (
            State::read(text),
            counts.get(index as usize).copied().unwrap_or(0),
        )
    };
    let blocks: Blocks = palette.iter().map(counted).collect();
    let counted: u64 = blocks.iter().map(|(_, count)| count).sum();
    let volume: Option<u64> = [root.width, root.height, root.length]
        .iter()
        .map(|side| side.map(|side| u64::from(side.cast_unsigned())))
        .product();
    if counted == volume.unwrap_or_else(|| counts.iter().sum()) {
        Ok(blocks)
    } else {
        Err(FileError::damaged())
    }
}
