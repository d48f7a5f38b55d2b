//! Why a player's file cannot be used.

use tablewright_text::Limits;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::sheet::OpenQuote;
use tablewright_text::work::Exhausted;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    Unreadable(Text),
    /// It is past one of the limits.
    Limit(Text),
}

impl FileError {
    pub(super) fn damaged() -> Self {
        Self::Unreadable(msg!("file-damaged"))
    }

    pub(super) fn in_line(line: usize, text: &str, problem: Text) -> Self {
        Self::Unreadable(msg!(
            "file-bad-line",
            line = Text::ungrouped(line as u64),
            name = Text::quoted(text),
            problem = problem
        ))
    }

    pub(super) fn too_many_lines(lines: usize, length: usize) -> Self {
        Self::Limit(msg!("file-too-many-lines", lines = lines, length = length))
    }

    pub(super) fn not_a_schematic() -> Self {
        Self::Unreadable(msg!("file-not-a-schematic"))
    }

    pub(super) fn too_large_unpacked(limits: &Limits) -> Self {
        Self::Limit(
            msg!("file-too-large-unpacked", mib = limits.unpacked_mib).naming_limit("unpacked_mib"),
        )
    }
}

impl From<OpenQuote> for FileError {
    fn from(error: OpenQuote) -> Self {
        Self::Unreadable(error.text())
    }
}

impl From<Exhausted> for FileError {
    fn from(exhausted: Exhausted) -> Self {
        Self::Limit(exhausted.text())
    }
}
