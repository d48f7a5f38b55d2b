//! Readers for players' files: material lists, schematics and data packs.
//!
//! They fill typed structs, never trees of values, so that a file cannot take much more memory than its size.

mod blocks;
pub mod datapack;
mod error;
mod id;
mod list;
mod materials;
mod nbt;
mod recipe_json;
mod schematic;
mod skip;

pub use error::FileError;
pub use materials::read_materials;
pub use skip::Skip;
