//! `/craft`, `/materials`, `/project`, `/recipe` and `/pack`.

mod carry;
mod compiled;
mod controls;
mod notes;
mod options;
mod pack;
mod phrases;
pub(super) mod plan;
pub(super) mod project;
mod recipe;
mod refusal;
mod request;
pub(super) mod settings;
mod setup;
mod sheet;
mod suggest;
mod switches;

use tablewright_text::i18n::msg;

use crate::framework::{CommandFamily, Section};

pub(super) const SECTION: Section = Section {
    family: Some(CommandFamily::Craft),
    title: Some(|| msg!("help-topic-minecraft")),
    features: &[
        plan::FEATURE,
        project::FEATURE,
        recipe::FEATURE,
        pack::FEATURE,
    ],
};
