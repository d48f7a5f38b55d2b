//! `/yacht`, `/advise` and `/game`.

mod advice;
mod advise;
mod common;
mod explain;
mod game;
mod score;
mod usual;

use tablewright_text::i18n::msg;

use crate::framework::{CommandFamily, Section};

pub(super) const SECTION: Section = Section {
    family: Some(CommandFamily::Yacht),
    title: Some(|| msg!("help-topic-yahtzee")),
    features: &[score::FEATURE, advise::FEATURE, game::FEATURE],
};
