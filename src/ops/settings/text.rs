//! Reads the operator's text files.

use std::path::Path;

use tablewright_core::decode;

use crate::ops::Misconfigured;

pub(super) fn read_text(path: &Path) -> Result<String, Misconfigured> {
    let bytes = std::fs::read(path)
        .map_err(|error| Misconfigured(format!("{}: {error}", path.display())))?;
    // Text that is pasted from a web page can have spaces that do not break.
    Ok(decode(&bytes).replace('\u{a0}', " "))
}
