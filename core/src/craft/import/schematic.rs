//! Counts the blocks of Litematica, Sponge and structure files.

use std::collections::BTreeMap;

use fastnbt::DeOpts;
use fastnbt::borrow::{ByteArray, LongArray};
use serde::Deserialize;

use super::error::FileError;
use super::{blocks, nbt};
use crate::Limits;

/// The fields of every format, since the content is what tells them apart.
#[derive(Deserialize)]
struct Root<'a> {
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

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct State {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

/// Counts by item id.
#[derive(Default)]
struct Items(BTreeMap<String, u64>);

impl Items {
    fn add(&mut self, state: &State, blocks: u64) {
        if blocks == 0 {
            return;
        }
        for (id, each) in blocks::items(&state.name, &state.properties) {
            let total = self.0.entry(id).or_default();
            *total = total.saturating_add(each.saturating_mul(blocks));
        }
    }

    fn add_all(
        &mut self,
        palette: &[State],
        indices: impl Iterator<Item = usize>,
    ) -> Result<(), FileError> {
        for (state, blocks) in palette.iter().zip(tally(palette.len(), indices)?) {
            self.add(state, blocks);
        }
        Ok(())
    }
}

fn tally(kinds: usize, indices: impl Iterator<Item = usize>) -> Result<Vec<u64>, FileError> {
    let mut counts = vec![0; kinds];
    for index in indices {
        *counts.get_mut(index).ok_or_else(FileError::damaged)? += 1;
    }
    Ok(counts)
}

pub(super) fn items(nbt: &[u8], limits: &Limits) -> Result<BTreeMap<String, u64>, FileError> {
    nbt::check(nbt, limits)?;
    // The walk has shown that no array claims more than the file holds.
    let options = DeOpts::new().max_seq_len(nbt.len());
    let root: Root =
        fastnbt::from_bytes_with_opts(nbt, options).map_err(|_| FileError::not_a_schematic())?;
    let root = root.wrapped.as_deref().unwrap_or(&root);
    let mut items = Items::default();
    if let Some(regions) = &root.regions {
        for region in regions.values() {
            litematica(region, &mut items)?;
        }
    } else if let Some((palette, placed)) = root
        .palette
        .as_ref()
        .or(root.palettes.iter().flatten().next())
        .zip(root.placed.as_ref())
    {
        items.add_all(palette, placed.iter().map(|block| block.state as usize))?;
    } else {
        sponge(root, &mut items)?;
    }
    Ok(items.0)
}

/// Indices are packed from the low bit up, and run across the ends of longs.
fn litematica(region: &Region, items: &mut Items) -> Result<(), FileError> {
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
    items.add_all(&region.block_state_palette, indices)
}

fn sponge(root: &Root, items: &mut Items) -> Result<(), FileError> {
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
    let mut counted = 0u64;
    for (text, &index) in palette {
        let (name, properties) = text
            .trim_end_matches(']')
            .split_once('[')
            .unwrap_or((text, ""));
        let properties = properties
            .split(',')
            .filter_map(|pair| pair.split_once('='))
            .map(|(key, value)| (key.into(), value.into()))
            .collect();
        let blocks = counts.get(index as usize).copied().unwrap_or(0);
        items.add(
            &State {
                name: name.into(),
                properties,
            },
            blocks,
        );
        counted += blocks;
    }
    let volume: Option<u64> = [root.width, root.height, root.length]
        .iter()
        .map(|side| side.map(|side| u64::from(side.cast_unsigned())))
        .product();
    if counted == volume.unwrap_or_else(|| counts.iter().sum()) {
        Ok(())
    } else {
        Err(FileError::damaged())
    }
}
