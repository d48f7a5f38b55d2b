//! Compressed files, which are measured before they are unpacked so that a bomb takes no memory.

use std::io::{self, Cursor, Read};

use flate2::read::GzDecoder;
use tablewright_text::{Limits, work};
use zip::ZipArchive;

use super::error::FileError;

const BYTES_IN_STEP: usize = 3;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

pub(super) fn is_gzip(file: &[u8]) -> bool {
    file.starts_with(b"\x1f\x8b")
}

/// How many bytes there are to read, or some number above `most`.
pub(super) fn measure(mut content: impl Read, most: usize) -> Result<usize, FileError> {
    let mut size = 0;
    while size <= most {
        let part = io::copy(&mut content.by_ref().take(1 << 16), &mut io::sink());
        match part.map_err(|_| FileError::damaged())? as usize {
            0 => break,
            part => {
                size += part;
                work::check(part / BYTES_IN_STEP)?;
            }
        }
    }
    Ok(size)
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
