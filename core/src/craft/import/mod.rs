//! Readers for players' files: material lists, schematics, data packs and lists of recipes.
//!
//! None keeps a whole file as a tree of values, so that a file cannot take much more memory than
//! its size.

pub(crate) mod datapack;
mod error;
mod found;
mod id;
mod list;
mod materials;
pub(crate) mod recipe_list;
mod role;
mod schematic;
mod skip;
mod unpack;

pub(crate) use error::FileError;
pub(crate) use materials::read_materials;
pub(crate) use skip::{Skip, Skipped};
pub(crate) use unpack::is_zip;
