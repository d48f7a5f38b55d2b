//! Commands about the bot itself: `/help`, `/settings`, `/language` and `/privacy`.

mod help;
pub(super) mod language;
mod privacy;
mod settings;
mod storage;

use crate::framework::Section;

pub(super) const SECTION: Section = Section {
    family: None,
    title: None,
    features: &[
        settings::FEATURE,
        language::FEATURE,
        privacy::FEATURE,
        help::FEATURE,
    ],
};
