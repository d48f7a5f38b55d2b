//! Tells the formats apart.

use tablewright_text::i18n::msg;
use tablewright_text::{Limits, decode_upload};

use super::{Imported, calculator, factoriolab, lines, sheet};
use crate::import::list::sheets;
use crate::import::{FileError, is_zip};

const LARGEST_TEXT_MIB: usize = 4;

pub fn read(file: &[u8], limits: &Limits) -> Result<Imported, FileError> {
    let mut found = Imported::default();
    if is_zip(file) {
        for workbook_sheet in sheets(file, limits)? {
            sheet::read(&workbook_sheet.records, limits, &mut found)?;
        }
        return found.finish();
    }
    if file.len() > LARGEST_TEXT_MIB << 20 {
        return Err(FileError::Limit(msg!(
            "file-recipes-too-large",
            mib = LARGEST_TEXT_MIB
        )));
    }
    let text =
        &decode_upload(file).ok_or_else(|| FileError::Unreadable(msg!("file-not-an-archive")))?;
    if text.trim_start().starts_with('{') {
        factoriolab::read(text, limits, &mut found)?;
    } else if text.lines().any(|line| {
        line.split('#')
            .next()
            .is_some_and(|key| key.trim_end() == "resources:")
    }) && text.contains("recipe_type")
    {
        calculator::read(text, limits, &mut found)?;
    } else if let Some(records) = sheet::records(text)? {
        sheet::read(&records, limits, &mut found)?;
    } else {
        lines::read(text, limits, &mut found)?;
    }
    found.finish()
}
