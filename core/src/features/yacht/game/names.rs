//! What a game's views call its players.

use tablewright_text::i18n::{Text, msg};
use tablewright_yacht::game::Player;

pub(super) fn name(player: &Player) -> Text {
    if player.computer.is_some() {
        msg!("game-computer")
    } else if player.user.is_none() {
        msg!("someone")
    } else {
        Text::from(&player.name)
    }
}
