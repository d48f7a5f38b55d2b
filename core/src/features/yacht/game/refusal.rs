//! The game's errors as refusals.

use tablewright_text::i18n::msg;
use tablewright_yacht::hosted::{GameError, MOST_PEOPLE};

use crate::framework::{Code, CommandError, refuse};

impl From<GameError> for CommandError {
    fn from(error: GameError) -> Self {
        let minutes = |seconds: i64| seconds.unsigned_abs().div_ceil(60);
        match error {
            GameError::Full => refuse(Code::Limit, msg!("game-full", most = MOST_PEOPLE)),
            GameError::AlreadyBegun => refuse(Code::Game, msg!("game-already-begun")),
            GameError::NotTheStarter(name) => {
                refuse(Code::Permission, msg!("game-starter-begins", name = name))
            }
            GameError::NotPlaying => refuse(Code::Game, msg!("game-not-playing")),
            GameError::RematchByOutsider => {
                refuse(Code::Permission, msg!("game-rematch-for-players"))
            }
            GameError::NotYourTurn { name, is_outsider } => {
                let advice = is_outsider.then(|| msg!("game-outsider"));
                refuse(
                    Code::NotYourTurn,
                    msg!("game-not-your-turn", name = name).then(advice),
                )
            }
            GameError::NothingToRoll => refuse(Code::Game, msg!("game-nothing-to-roll")),
            GameError::NothingRolled => refuse(Code::Game, msg!("game-roll-first")),
            GameError::BotRollsTheDice => refuse(Code::Game, msg!("game-bot-rolls")),
            GameError::CannotScore(id) => refuse(
                Code::Game,
                msg!("game-cannot-score", name = msg!("yacht-box"[id])),
            ),
            GameError::Impossible(id, points) => refuse(
                Code::Game,
                msg!(
                    "game-impossible",
                    name = msg!("yacht-box"[id]),
                    points = points
                ),
            ),
            GameError::NotYourEntry(name) => {
                refuse(Code::Permission, msg!("game-not-your-entry", name = name))
            }
            GameError::NotWaiting => refuse(Code::Permission, msg!("game-not-waiting")),
            GameError::TooSoonToNudge { seconds } => refuse(
                Code::TooSoon,
                msg!("game-too-soon-to-nudge", minutes = minutes(seconds)),
            ),
            GameError::TooSoonToDrop { seconds } => refuse(
                Code::TooSoon,
                msg!("game-too-soon-to-drop", minutes = minutes(seconds)),
            ),
        }
    }
}
