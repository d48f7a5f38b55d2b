//! Commands about the bot itself: `/help`, `/language` and `/privacy`.

mod help;
pub(super) mod language;
mod privacy;

use crate::framework::Section;

pub(super) const SECTION: Section = Section {
    title: None,
    features: &[language::FEATURE, privacy::FEATURE, help::FEATURE],
};
