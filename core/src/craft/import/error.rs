//! Why a player's file cannot be used.

use crate::Limits;
use crate::i18n::{Text, msg};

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

    pub(super) fn not_a_schematic() -> Self {
        Self::Unreadable(msg!("file-not-a-schematic"))
    }

    pub(super) fn too_large_unpacked(limits: &Limits) -> Self {
        Self::Limit(
            msg!("file-too-large-unpacked", mib = limits.unpacked_mib).naming_limit("unpacked_mib"),
        )
    }
}
