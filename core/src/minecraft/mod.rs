//! Readers for players' files: material lists, schematics and data packs.

mod blocks;
pub mod datapack;
mod list;
mod nbt;
mod recipe_json;
mod schematic;

use std::collections::BTreeMap;
use std::io::Read;

pub use self::list::Row;
use crate::Limits;

/// Why a file cannot be read, worded for the person who sent it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Limit(String),
}

/// What a file says that a build takes.
pub enum Materials {
    /// By item id.
    Counted(BTreeMap<String, u64>),
    Listed(Vec<Row>),
}

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
/// A compound with a short name.
const PLAIN_NBT: &[u8] = b"\x0a\x00";

/// Tells the kind of file from its content.
pub fn materials(file: &[u8], missing_only: bool, limits: &Limits) -> Result<Materials, Error> {
    if file.starts_with(ZIP) {
        return Err(Error::Unreadable("That is a zip, a jar or an Excel workbook. Send the schematic itself, or save the sheet as CSV. Data packs go to /pack add.".into()));
    }
    if !file.starts_with(GZIP) && !file.starts_with(PLAIN_NBT) {
        return list::rows(file, missing_only).map(Materials::Listed);
    }
    if missing_only {
        return Err(Error::Unreadable(
            "A schematic does not know what is already built. For missing_only, send Litematica's material list."
                .into(),
        ));
    }
    let unpacked = file.starts_with(GZIP).then(|| gunzip(file, limits)).transpose()?;
    schematic::items(unpacked.as_deref().unwrap_or(file), limits).map(Materials::Counted)
}

fn gunzip(file: &[u8], limits: &Limits) -> Result<Vec<u8>, Error> {
    // It is measured first, so that a bomb takes no memory and a real file no more than its size.
    let most = (limits.unpacked_mib as u64) << 20;
    let size = std::io::copy(&mut flate2::read::GzDecoder::new(file).take(most + 1), &mut std::io::sink())
        .map_err(|_| damaged())?;
    if size > most {
        return Err(too_large_unpacked(limits));
    }
    let mut unpacked = vec![0; size as usize];
    flate2::read::GzDecoder::new(file).read_exact(&mut unpacked).map_err(|_| damaged())?;
    Ok(unpacked)
}

fn damaged() -> Error {
    Error::Unreadable("This file is cut short or damaged. Save it again, and send the whole of it.".into())
}

fn too_large_unpacked(limits: &Limits) -> Error {
    Error::Limit(format!("A file can unpack to {} MiB at most.", limits.unpacked_mib))
}

/// An id as the crafting rules know it.
fn plain_id(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}
