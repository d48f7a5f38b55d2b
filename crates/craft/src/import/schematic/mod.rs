//! Schematics: which blocks and entities they hold, and the items that place those.

mod bedrock;
mod blocks;
mod editions;
mod entities;
mod java;
mod mcedit;
mod nbt;
mod read;
mod state;
mod survey;

pub(super) use read::read;
