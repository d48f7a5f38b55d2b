//! Characters from other programs' files. Each reader fills the sheet that a typed character has.

mod beyond;
mod dholes_house;
mod draft;
mod fifth;
mod foundry;
mod json;
mod pathbuilder;

pub use draft::Imported;
use json::Json;
use tablewright_text::{decode_upload, work};

pub const LARGEST_FILE: usize = 8 << 20;
/// Each list or object takes far more memory than text. The largest real sheets have a tenth of these.
const MOST_NODES: usize = 400_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    TooLarge,
    Unknown,
}

pub fn read(file: &[u8]) -> Result<Imported, Problem> {
    let nodes = || {
        file.iter()
            .filter(|byte| matches!(byte, b'{' | b'['))
            .count()
    };
    if file.len() > LARGEST_FILE || nodes() > MOST_NODES || work::check(2 * file.len()).is_err() {
        return Err(Problem::TooLarge);
    }
    let text = decode_upload(file).ok_or(Problem::Unknown)?;
    let value = serde_json::from_str(&text).map_err(|_| Problem::Unknown)?;
    let readers = [
        pathbuilder::read,
        dholes_house::read,
        foundry::read,
        beyond::read,
    ];
    readers
        .into_iter()
        .find_map(|read| read(Json(&value)))
        .ok_or(Problem::Unknown)
}
