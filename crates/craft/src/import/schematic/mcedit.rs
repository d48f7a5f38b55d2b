//! Counts the blocks of MCEdit's `.schematic`, which has the numbers that they had before 1.13.

use fastnbt::borrow::ByteArray;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tablewright_text::i18n::msg;
use tablewright_text::name_key;

use super::editions::NUMBERED;
use super::nbt;
use super::state::{Blocks, State, tally};
use crate::import::error::FileError;
use crate::import::id::plain_id;

/// Twelve bits of block number, and four of data.
const STATES: usize = 1 << 16;
const JAVA_NUMBERS: &str = "Alpha";
const FLOWER_POT: usize = 140;
const PLANTS: [(&str, usize); 8] = [
    ("sapling", 6),
    ("tallgrass", 31),
    ("deadbush", 32),
    ("yellow_flower", 37),
    ("red_flower", 38),
    ("brown_mushroom", 39),
    ("red_mushroom", 40),
    ("cactus", 81),
];

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Root<'a> {
    materials: Option<String>,
    #[serde(borrow)]
    blocks: ByteArray<'a>,
    #[serde(borrow)]
    data: ByteArray<'a>,
    /// The high bits of mods' blocks, for two blocks in each byte.
    #[serde(borrow)]
    add_blocks: Option<ByteArray<'a>>,
    #[serde(default)]
    tile_entities: Vec<TileEntity>,
}

#[derive(Deserialize)]
struct TileEntity {
    #[serde(default)]
    id: String,
    /// What grows in a flower pot, by its name or its number.
    #[serde(rename = "Item")]
    item: Option<Loose>,
    #[serde(rename = "Data")]
    data: Option<Loose>,
}

/// Other blocks have other things under the same names.
#[derive(Deserialize)]
#[serde(untagged)]
enum Loose {
    Number(usize),
    Name(String),
    Other(IgnoredAny),
}

impl TileEntity {
    fn plant(&self) -> Option<State> {
        let number = match self
            .item
            .as_ref()
            .filter(|_| name_key(&self.id).ends_with("flowerpot"))?
        {
            Loose::Number(number) => *number,
            Loose::Name(name) => PLANTS.iter().find(|(plant, _)| *plant == plain_id(name))?.1,
            Loose::Other(_) => return None,
        };
        Some(named(
            number,
            if let Some(Loose::Number(data)) = self.data {
                data
            } else {
                0
            },
        ))
    }
}

pub(super) fn blocks(nbt: &[u8]) -> Result<Blocks, FileError> {
    let root: Root = nbt::parse(nbt)?;
    if root
        .materials
        .is_some_and(|numbers| numbers != JAVA_NUMBERS)
    {
        return Err(FileError::Unreadable(msg!("file-other-numbers")));
    }
    if root.blocks.iter().count() != root.data.iter().count() {
        return Err(FileError::damaged());
    }
    let unsigned = |byte: i8| usize::from(byte.cast_unsigned());
    let pairs = root
        .add_blocks
        .iter()
        .flat_map(ByteArray::iter)
        .map(unsigned);
    let mut high_bits = pairs.flat_map(|pair| [pair & 0xf, pair >> 4]);
    let states = root.blocks.iter().zip(root.data.iter());
    let states = states.map(|(number, data)| {
        high_bits.next().unwrap_or(0) << 12 | unsigned(number) << 4 | unsigned(data) & 0xf
    });
    let counts = tally(STATES, states)?
        .into_iter()
        .enumerate()
        .filter(|&(_, count)| count > 0);
    let plants: Blocks = root
        .tile_entities
        .iter()
        .filter_map(|entity| Some((entity.plant()?, 1)))
        .collect();
    // Before 1.7, a pot's own data said what was in it.
    let data = |state: usize| {
        if state >> 4 == FLOWER_POT && !plants.is_empty() {
            0
        } else {
            state & 0xf
        }
    };
    let placed: Blocks = counts
        .map(|(state, count)| (named(state >> 4, data(state)), count))
        .collect();
    Ok([placed, plants].concat())
}

fn named(number: usize, data: usize) -> State {
    let mut state = NUMBERED.translate(&State::read(&format!("{number}[data={data}]")));
    if state.name == number.to_string() {
        state.name = format!("#{number}");
    }
    state.update_from_1_13();
    state
}
