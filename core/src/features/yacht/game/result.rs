//! The JSON result of a game's board.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_yacht::game::Player;
use tablewright_yacht::hosted::{Session, Stage};
use tablewright_yacht::solver::Table;
use tablewright_yacht::{Category, Dice};

#[derive(Serialize)]
pub(super) struct GameResult {
    rules: &'static str,
    stage: &'static str,
    /// The seat whose turn it is, from 0.
    turn: Option<usize>,
    dice: Option<Dice>,
    rolls_left: u8,
    players: Vec<PlayerResult>,
}

#[derive(Serialize)]
struct PlayerResult {
    name: String,
    user: Option<String>,
    left: bool,
    scores: BTreeMap<Category, u32>,
    total: u32,
    hints: u32,
    lost: Option<f64>,
    luck: Option<f64>,
}

impl GameResult {
    pub(super) fn new(session: &Session, table: &Table) -> Self {
        let player = |player: &Player| {
            let is_reviewed = session.stage == Stage::Over && player.has_finished(session.rules);
            PlayerResult {
                name: player.name.clone(),
                user: player.user.map(|user| user.to_string()),
                left: player.has_left,
                scores: player
                    .card
                    .iter()
                    .map(|(_, entry)| (entry.category, entry.points))
                    .collect(),
                total: player.total(session.rules),
                hints: player.hints,
                lost: is_reviewed.then(|| player.points_lost()),
                luck: is_reviewed.then(|| player.luck(table)),
            }
        };
        Self {
            rules: session.rules.id,
            stage: match session.stage {
                Stage::Lobby => "lobby",
                Stage::Playing => "playing",
                Stage::Over => "over",
            },
            turn: session.current_seat(),
            dice: session.game.turn.dice(),
            rolls_left: session.game.turn.rolls_left(),
            players: session.game.players.iter().map(player).collect(),
        }
    }
}
