//! Running a table: quick rulings, group rolls and fights.

mod check;
mod coin;
mod combat;
mod creatures;
mod deck;
mod habits;
mod rulings;
mod score;
mod shuffle;
mod tables;

use tablewright_text::i18n::msg;

use crate::framework::{CommandFamily, Section};

pub(super) const FIGHTS: Section = Section {
    family: Some(CommandFamily::Table),
    title: Some(|| msg!("help-topic-initiative")),
    features: &[
        combat::FEATURE,
        check::FEATURE,
        rulings::RULE,
        rulings::HOUSE_RULES,
        tables::FEATURE,
    ],
};

pub(super) const BOARD_GAMES: Section = Section {
    family: Some(CommandFamily::Table),
    title: Some(|| msg!("help-topic-board-games")),
    features: &[
        score::FEATURE,
        coin::FEATURE,
        tables::PICK_FEATURE,
        shuffle::FEATURE,
        deck::FEATURE,
    ],
};
