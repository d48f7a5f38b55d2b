//! The items that a material list or a schematic asks for.

use tablewright_text::Limits;
use tablewright_text::i18n::{Text, msg};

use super::error::FileError;
use super::found::Materials;
use super::list::ListReader;
use super::schematic;
use super::unpack::{gunzip, is_gzip, is_zip};
use crate::note::FileNote;
use crate::read::Reader;

/// The container of `.xls`, and of any workbook with a password.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A compound with a short name.
const PLAIN_NBT: &[u8] = b"\x0a\x00";

/// Reads a file, whose kind it tells from the content. With `missing_only`, it takes a list's
/// Missing column.
pub fn read_materials(
    reader: Reader,
    file: &[u8],
    missing_only: bool,
    limits: &Limits,
) -> Result<Materials, FileError> {
    let lists = ListReader {
        reader,
        missing_only,
        limits,
    };
    let is_schematic = is_gzip(file) || file.starts_with(PLAIN_NBT);
    let mut found = match is_schematic {
        true if missing_only => {
            return Err(FileError::Unreadable(msg!("file-schematic-has-no-missing")));
        }
        true if is_gzip(file) => schematic::read(reader.pack, gunzip(file, limits)?, limits)?,
        true => schematic::read(reader.pack, file.to_vec(), limits)?,
        false if file.starts_with(OLD_OFFICE) => {
            return Err(FileError::Unreadable(msg!("file-old-workbook")));
        }
        false if is_zip(file) => lists.workbook(file)?,
        false => lists.text(file)?,
    };
    let is_mostly_unknown =
        found.unknown.len() > found.items.len() && (!is_schematic || found.items.is_empty());
    if let Some(example) = found.unknown.keys().next().filter(|_| is_mostly_unknown) {
        return Err(mostly_unknown(reader, example, is_schematic));
    }
    // A line with a number, such as `Tower (x4):`, is the likeliest to matter.
    let with_number = found
        .skipped
        .iter()
        .find(|line| line.contains(char::is_numeric));
    if let Some(first) = with_number.or(found.skipped.first()).cloned() {
        if found.items.is_empty() {
            return Err(FileError::Unreadable(msg!(
                "file-no-line-readable",
                example = Text::quoted(&first)
            )));
        }
        found.note_of_file(FileNote::LinesSkipped {
            count: found.skipped.len(),
            first,
        });
    }
    found.items.retain(|&(_, count)| count > 0);
    found.unknown.retain(|_, count| *count > 0);
    if found.items.is_empty() {
        return Err(FileError::Unreadable(if missing_only {
            msg!("file-nothing-missing")
        } else {
            msg!("file-no-items")
        }));
    }
    if found.unknown.len() > limits.plan_items {
        return Err(FileError::Limit(
            msg!("craft-too-many-items", most = limits.plan_items).naming_limit("plan_items"),
        ));
    }
    Ok(found)
}

fn mostly_unknown(reader: Reader, example: &str, is_schematic: bool) -> FileError {
    let is_from_mod = is_schematic || example.contains(':');
    let example = Text::quoted(example);
    FileError::Unreadable(if reader.pack.game.is_own() {
        msg!("file-not-of-game", example = example)
    } else if is_from_mod {
        msg!("file-mod-items", example = example)
    } else {
        msg!("file-mostly-unknown", example = example)
    })
}
