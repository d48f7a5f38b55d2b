//! The commands, in a folder for each family: their declarations, handlers, views, results and
//! stored documents.

mod craft;
mod dice;
mod meta;
mod table;
#[cfg(test)]
mod tests;
mod yacht;

pub use meta::language::LanguageChoices;

use crate::framework::Feature;

/// Everything that the bot offers, in the order of `/help`.
pub(crate) const FEATURES: &[Feature] = &[
    dice::range::FEATURE,
    dice::roll::FEATURE,
    dice::odds::FEATURE,
    dice::macros::FEATURE,
    dice::characters::FEATURE,
    dice::panel::FEATURE,
    table::check::FEATURE,
    table::combat::FEATURE,
    table::coin::FEATURE,
    table::pick::FEATURE,
    table::shuffle::FEATURE,
    table::tables::FEATURE,
    table::deck::FEATURE,
    table::score::FEATURE,
    yacht::score::FEATURE,
    yacht::advise::FEATURE,
    yacht::game::FEATURE,
    craft::plan::FEATURE,
    craft::project::FEATURE,
    craft::recipe::FEATURE,
    craft::pack::FEATURE,
    craft::settings::FEATURE,
    meta::language::FEATURE,
    meta::privacy::FEATURE,
    meta::help::FEATURE,
];
