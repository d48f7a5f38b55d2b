//! Tells the two formats apart.

use tablewright_text::{Limits, msg};

use super::cells::{Cells, Sheet};
use super::xml::Package;
use super::{ods, xlsx};
use crate::import::error::FileError;

const XLSX_TYPES: &str = "[Content_Types].xml";

pub fn is_workbook(file: &[u8]) -> bool {
    let archive = zip::ZipArchive::new(std::io::Cursor::new(file));
    archive.is_ok_and(|archive| {
        [XLSX_TYPES, ods::CONTENT]
            .iter()
            .any(|name| archive.index_for_name(name).is_some())
    })
}

/// The sheets that are visible and hold something.
pub(crate) fn sheets(file: &[u8], limits: &Limits) -> Result<Vec<Sheet>, FileError> {
    let mut package = Package::open(file, limits)?;
    let mut cells = Cells::default();
    if package.has(XLSX_TYPES) {
        xlsx::read(&mut package, &mut cells)?;
    } else if package.has(ods::CONTENT) {
        ods::read(&mut package, &mut cells)?;
    } else {
        return Err(FileError::Unreadable(msg!("file-is-archive")));
    }
    Ok(cells.into_sheets())
}
