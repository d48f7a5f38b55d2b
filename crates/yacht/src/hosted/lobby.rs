//! Starting a game, joining and leaving it, and starting it again.

use tablewright_text::clip;

use super::session::{Actor, GameError, Session, Stage};
use crate::Rules;
use crate::computer::Skill;
use crate::game::{Game, Player, Turn};

pub const MOST_PEOPLE: usize = 8;
const LONGEST_NAME: usize = 32;
/// The marker that documents and results hold as the computer's name.
const COMPUTER: &str = "Computer";

impl Session {
    /// An empty lobby.
    pub fn new(rules: &'static Rules, real_dice: bool, computer: Option<Skill>) -> Self {
        let computer = computer.map(|skill| Player {
            name: COMPUTER.into(),
            computer: Some(skill),
            ..Player::default()
        });
        Self {
            rules,
            real_dice,
            stage: Stage::Lobby,
            moves: 0,
            mentioned: None,
            has_rematch: false,
            game: Game {
                players: Vec::from_iter(computer),
                turn: Turn::default(),
            },
        }
    }

    pub fn join(&mut self, actor: Actor, name: &str) -> Result<(), GameError> {
        self.seat(actor, name, false)
    }

    /// Seats someone whose moves the actor makes.
    pub fn add_guest(&mut self, actor: Actor, name: &str) -> Result<(), GameError> {
        self.seat(actor, name, true)
    }

    fn seat(&mut self, actor: Actor, name: &str, is_guest: bool) -> Result<(), GameError> {
        if self.stage != Stage::Lobby {
            return Err(GameError::AlreadyBegun);
        }
        // The computer sits last.
        let people = self
            .game
            .players
            .partition_point(|player| player.computer.is_none());
        if people >= MOST_PEOPLE {
            return Err(GameError::Full);
        }
        let player = Player {
            name: clip(name, LONGEST_NAME),
            user: Some(actor.user),
            is_guest,
            seen: actor.now,
            ..Player::default()
        };
        self.game.players.insert(people, player);
        Ok(())
    }

    /// Ends the lobby. That is for whoever has the first seat.
    pub fn begin(&mut self, actor: Actor) -> Result<(), GameError> {
        if let Some(starter) = self.game.players.first()
            && starter.user != Some(actor.user)
        {
            return Err(GameError::NotTheStarter(starter.name.clone()));
        }
        self.stage = Stage::Playing;
        self.touch(actor);
        Ok(())
    }

    pub fn leave(&mut self, user: u64) -> Result<(), GameError> {
        if self.stage == Stage::Over || !self.is_seated(user) {
            return Err(GameError::NotPlaying);
        }
        self.remove(user);
        Ok(())
    }

    pub fn allows_rematch(&self) -> bool {
        self.stage == Stage::Over && !self.has_rematch
    }

    /// A new game for the same players, less those who left.
    pub fn rematch(&mut self, actor: Actor) -> Result<Self, GameError> {
        if !self.is_seated(actor.user) {
            return Err(GameError::RematchByOutsider);
        }
        self.has_rematch = true;
        let mut next = Self::new(self.rules, self.real_dice, None);
        let stayed = self.game.players.iter().filter(|player| !player.has_left);
        next.game.players = stayed
            .map(|player| Player {
                card: Vec::new(),
                hints: 0,
                ..player.clone()
            })
            .collect();
        next.stage = Stage::Playing;
        next.touch(actor);
        Ok(next)
    }
}
