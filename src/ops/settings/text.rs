//! Reads the operator's text files.

use std::path::Path;

use crate::ops::Misconfigured;

/// A text file as any editor saves it: UTF-8 or UTF-16, with any line ends.
pub(super) fn read_text(path: &Path) -> Result<String, Misconfigured> {
    let bytes = std::fs::read(path)
        .map_err(|error| Misconfigured(format!("{}: {error}", path.display())))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " "))
}
