//! Compressed files, which are measured before they are unpacked so that a bomb takes no memory.

use std::io::{self, Cursor, Read};

use flate2::read::GzDecoder;
use tablewright_text::Limits;
use zip::ZipArchive;

use super::error::FileError;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

pub(super) fn is_gzip(file: &[u8]) -> bool {
    file.starts_with(b"\x1f\x8b")
}

/// How many bytes there are to read, or some number above `most`.
pub(super) fn measure(content: impl Read, most: usize) -> Result<usize, FileError> {
    let size = io::copy(&mut content.take(most as u64 + 1), &mut io::sink());
    Ok(size.map_err(|_| FileError::damaged())? as usize)
}

pub(super) fn gunzip(file: &[u8], limits: &Limits) -> Result<Vec<u8>, FileError> {
    let most = limits.unpacked_mib << 20;
    let size = measure(GzDecoder::new(file), most)?;
    if size > most {
        return Err(FileError::too_large_unpacked(limits));
    }
    let mut unpacked = vec![0; size];
    GzDecoder::new(file)
        .read_exact(&mut unpacked)
        .map_err(|_| FileError::damaged())?;
    Ok(unpacked)
}
