//! `/range`, `/roll` and `/odds`, and the ways to keep dice at hand: `/macro`, `/character` and
//! `/panel`.

pub(super) mod amount;
mod characters;
mod controls;
mod macros;
pub(super) mod notation;
mod odds;
mod options;
mod panel;
mod range;
pub(super) mod roll;
pub(super) mod saved_characters;
pub(super) mod saved_macros;
pub(super) mod system_help;

use tablewright_text::i18n::msg;

use crate::framework::{CommandFamily, Section};

pub(super) const SECTION: Section = Section {
    family: Some(CommandFamily::Dice),
    title: Some(|| msg!("help-topic-dice")),
    features: &[
        roll::FEATURE,
        range::FEATURE,
        odds::FEATURE,
        macros::FEATURE,
        characters::FEATURE,
        panel::FEATURE,
    ],
};
