//! The commands, in a folder for each family: their declarations, handlers, views, results and
//! stored documents.

mod craft;
mod dice;
mod meta;
mod preferences;
mod resources;
mod table;
#[cfg(test)]
mod tests;
mod yacht;

pub use meta::language::LanguageChoices;
pub(crate) use resources::Resources;

use crate::framework::Section;

/// Everything that the bot offers, in the order of `/help`.
pub(crate) const SECTIONS: &[Section] = &[
    dice::SECTION,
    table::FIGHTS,
    table::BOARD_GAMES,
    yacht::SECTION,
    craft::SECTION,
    meta::SECTION,
];
