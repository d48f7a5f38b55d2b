//! Readers for players' files: material lists, schematics and data packs.
//!
//! They fill typed structs, never trees of values, so that a file cannot take much more memory than
//! its size.

mod blocks;
pub(crate) mod datapack;
mod error;
mod id;
mod list;
mod materials;
mod nbt;
mod recipe_json;
mod schematic;
mod skip;

pub(crate) use error::FileError;
pub(crate) use materials::read_materials;
pub(crate) use skip::Skip;
