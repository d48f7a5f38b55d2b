//! The state of a hosted game, and the steps that every change to it goes through.

use crate::game::{Game, Player};
use crate::solver::Table;
use crate::{Dice, Rules};

#[derive(Clone)]
pub struct Session {
    pub rules: &'static Rules,
    /// The players roll real dice, and type them in.
    pub real_dice: bool,
    pub stage: Stage,
    /// Counts changes to the board. Controls carry it, so that an old one does nothing.
    pub moves: i64,
    /// When the player whose turn it is was mentioned.
    pub mentioned: Option<i64>,
    pub has_rematch: bool,
    pub game: Game,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Playing,
    Over,
}

/// Who is acting, and when.
#[derive(Clone, Copy)]
pub struct Actor {
    pub user: u64,
    pub now: i64,
}

/// Why the game does not allow something. A name is that of the player who may do it.
#[derive(Debug, PartialEq, Eq)]
pub enum GameError {
    Full,
    AlreadyBegun,
    NotTheStarter(String),
    NotPlaying,
    RematchByOutsider,
    NotYourTurn {
        name: String,
        is_outsider: bool,
    },
    NothingToRoll,
    NothingRolled,
    BotRollsTheDice,
    /// The dice cannot go in the box with this id.
    CannotScore(&'static str),
    /// No dice score these points in the box with this id, or it is filled.
    Impossible(&'static str, u32),
    NotYourEntry(String),
    NotWaiting,
    TooSoonToNudge {
        seconds: i64,
    },
    TooSoonToDrop {
        seconds: i64,
    },
}

impl Session {
    /// The seat whose turn it is, while the game is being played.
    pub fn current_seat(&self) -> Option<usize> {
        if self.stage == Stage::Playing {
            self.game.current(self.rules)
        } else {
            None
        }
    }

    pub fn current(&self) -> Option<&Player> {
        self.current_seat().map(|seat| &self.game.players[seat])
    }

    /// Whether a control that was drawn after this many moves still applies.
    pub fn is_at(&self, moves: i64) -> bool {
        self.stage == Stage::Playing && self.moves == moves
    }

    /// Whether the user is in the game, and has not left.
    pub fn is_seated(&self, user: u64) -> bool {
        self.game
            .players
            .iter()
            .any(|player| player.user == Some(user) && !player.has_left)
    }

    pub fn has_turn(&self, user: u64) -> bool {
        self.current()
            .is_some_and(|player| player.user == Some(user))
    }

    /// Whether no seat belongs to anyone any more.
    pub fn is_deserted(&self) -> bool {
        self.game.players.iter().all(|player| player.user.is_none())
    }

    /// Whether nobody can move until it is advanced, as after a player has had their data deleted.
    pub fn is_stalled(&self) -> bool {
        self.stage == Stage::Playing
            && self
                .current()
                .is_none_or(|player| player.computer.is_some())
    }

    /// Lets the computer play, makes the next person's first roll, and ends the game if it is over.
    /// Returns whether it has just ended.
    pub fn advance(&mut self, table: &Table, mut fresh_dice: impl FnMut() -> Dice) -> bool {
        let ends = match self.stage {
            Stage::Lobby => self.is_deserted(),
            Stage::Playing => {
                self.game.play_computer(table, &mut fresh_dice);
                if !self.real_dice && self.current().is_some() && self.game.turn.rolls.is_empty() {
                    self.game.roll(table, fresh_dice());
                    self.moves += 1;
                }
                self.is_deserted() || self.current().is_none()
            }
            Stage::Over => false,
        };
        if ends {
            self.stage = Stage::Over;
        }
        ends
    }

    /// Takes a user and their guests out of the game.
    pub fn remove(&mut self, user: u64) {
        if self.has_turn(user) {
            self.mentioned = None;
        }
        self.moves += 1;
        match self.stage {
            Stage::Lobby => self.game.players.retain(|player| player.user != Some(user)),
            Stage::Playing | Stage::Over => self.game.leave(self.rules, user),
        }
    }

    /// The user whose turn it is, if they are away and have not been mentioned yet. They then count
    /// as mentioned.
    pub fn mention_if_away(&mut self, now: i64) -> Option<u64> {
        let player = self.current()?;
        let user = player.user?;
        if self.mentioned.is_some() || now - player.seen < self.patience() {
            return None;
        }
        self.mentioned = Some(now);
        Some(user)
    }

    /// Seconds without a touch before a player counts as away. A round of a large game takes longer
    /// even when brisk.
    pub(super) fn patience(&self) -> i64 {
        60 * self.game.players.len().clamp(3, 8) as i64
    }

    /// Notes that someone is present.
    pub(super) fn touch(&mut self, Actor { user, now }: Actor) {
        for player in self
            .game
            .players
            .iter_mut()
            .filter(|player| player.user == Some(user))
        {
            player.seen = now;
        }
        if self.has_turn(user) {
            self.mentioned = None;
        }
    }
}
