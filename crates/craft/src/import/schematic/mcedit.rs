//! Counts the blocks of MCEdit's `.schematic`, which has the numbers that they had before 1.13.

use fastnbt::borrow::ByteArray;
use serde::Deserialize;
use tablewright_text::i18n::msg;

use super::editions::NUMBERED;
use super::nbt;
use super::state::{Blocks, State, tally};
use crate::import::error::FileError;

/// Twelve bits of block number, and four of data.
const STATES: usize = 1 << 16;
const JAVA_NUMBERS: &str = "Alpha";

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
    Ok(counts
        .map(|(state, count)| (named(state >> 4, state & 0xf), count))
        .collect())
}

fn named(number: usize, data: usize) -> State {
    let mut state = NUMBERED.translate(&State::read(&format!("{number}[data={data}]")));
    if state.name == number.to_string() {
        state.name = format!("#{number}");
    }
    state.update_from_1_13();
    state
}
