//! Data packs and mods' jars.

mod archive;
mod condition;
mod ingredient;
mod layout;
mod recipe;

pub use archive::{DataPack, read};
