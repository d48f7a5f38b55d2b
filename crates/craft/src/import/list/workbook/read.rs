//! Tells the two formats apart.

use tablewright_text::{Limits, msg};

use super::cells::{Cells, Sheet};
use super::xml::Package;
use super::{ods, xlsx};
use crate::import::error::FileError;

/// The sheets that are visible and hold something.
pub(crate) fn sheets(file: &[u8], limits: &Limits) -> Result<Vec<Sheet>, FileError> {
    let mut package = Package::open(file, limits)?;
    let mut cells = Cells::default();
    if package.has("[Content_Types].xml") {
        xlsx::read(&mut package, &mut cells)?;
    } else if package.has(ods::CONTENT) {
        ods::read(&mut package, &mut cells)?;
    } else {
        return Err(FileError::Unreadable(msg!("file-is-archive")));
    }
    Ok(cells.into_sheets())
}
