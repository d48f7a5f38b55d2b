//! Running a table: quick rulings, group rolls and fights.

mod amount;
mod check;
mod coin;
mod combat;
mod creatures;
mod deck;
mod habits;
mod pick;
mod score;
mod shuffle;
mod tables;

use tablewright_text::i18n::msg;

use crate::framework::Section;

pub(super) const FIGHTS: Section = Section {
    title: Some(|| msg!("help-topic-initiative")),
    features: &[combat::FEATURE, check::FEATURE, tables::FEATURE],
};

pub(super) const BOARD_GAMES: Section = Section {
    title: Some(|| msg!("help-topic-board-games")),
    features: &[
        score::FEATURE,
        coin::FEATURE,
        pick::FEATURE,
        shuffle::FEATURE,
        deck::FEATURE,
    ],
};
