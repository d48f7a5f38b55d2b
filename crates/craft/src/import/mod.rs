//! Readers for players' files: material lists, schematics, data packs and lists of recipes.
//!
//! None keeps a whole file as a tree of values, so that a file cannot take much more memory than
//! its size. A game's YAML is the exception, and has a lower limit.

pub mod datapack;
mod error;
mod found;
mod id;
mod list;
mod materials;
pub mod recipes;
mod role;
mod schematic;
mod skip;
mod unpack;

pub use error::FileError;
pub use materials::read_materials;
pub use skip::{Omission, Skip, Skipped};
pub use unpack::is_zip;

pub use self::list::is_workbook;
