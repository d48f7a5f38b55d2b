//! What players do during a game.

use itertools::Itertools;

use super::session::{Actor, GameError, Session, Stage};
use crate::game::{Turn, Typed};
use crate::solver::Table;
use crate::{Category, Dice};

/// Seconds of silence after a mention before the others may drop a player.
const DROP_AFTER: i64 = 600;

impl Session {
    /// Checks that it is the actor's turn, and notes that they are present. Every move starts with
    /// it.
    pub fn require_turn(&mut self, actor: Actor) -> Result<(), GameError> {
        if let Some(player) = self.current()
            && player.user != Some(actor.user)
        {
            return Err(GameError::NotYourTurn {
                name: player.name.clone(),
                is_outsider: !self.is_seated(actor.user),
            });
        }
        self.touch(actor);
        Ok(())
    }

    /// Rolls the dice that are not held. `fresh` supplies a face for every place.
    pub fn roll(&mut self, table: &Table, fresh: Dice) -> Result<(), GameError> {
        if self.real_dice || !self.game.can_roll() {
            return Err(GameError::NothingToRoll);
        }
        self.game.roll(table, fresh);
        self.moves += 1;
        Ok(())
    }

    /// Holds or frees one die. That is not counted as a move, so quick taps on several dice all
    /// apply, and a double click changes nothing more.
    pub fn hold(&mut self, die: usize, is_held: bool) {
        if let Some(held) = self
            .game
            .turn
            .rolls
            .last_mut()
            .and_then(|(_, held)| held.get_mut(die))
        {
            *held = is_held;
        }
    }

    pub fn score(&mut self, table: &Table, category: Category) -> Result<(), GameError> {
        if !self.game.score(table, category) {
            return Err(GameError::CannotScore(self.rules.box_id(category)));
        }
        self.moves += 1;
        Ok(())
    }

    /// Puts real dice on the table.
    pub fn enter_dice(&mut self, dice: Dice, first_roll: bool) -> Result<(), GameError> {
        if !self.real_dice {
            return Err(GameError::BotRollsTheDice);
        }
        self.game.turn = Turn {
            rolls: vec![(dice, [false; 5])],
            typed: Some(Typed { first_roll }),
            mistakes: Vec::new(),
        };
        self.moves += 1;
        Ok(())
    }

    /// Writes the points of real dice in a box, if any dice could score them there.
    pub fn enter_points(&mut self, category: Category, points: u32) -> Result<(), GameError> {
        let seat = self
            .current_seat()
            .filter(|_| self.real_dice)
            .ok_or(GameError::BotRollsTheDice)?;
        let position = self.game.position(self.rules);
        let hands = (1..=6)
            .combinations_with_replacement(5)
            .filter_map(|faces| Dice::new(faces.try_into().ok()?));
        let entries = hands
            .cartesian_product([false, true])
            .flat_map(|(dice, is_first)| self.rules.entries(position, dice, is_first));
        let fitting = entries.filter(|entry| (entry.category, entry.points) == (category, points));
        let entry = fitting
            .min_by_key(|entry| entry.extra)
            .ok_or(GameError::Impossible(self.rules.box_id(category), points))?;
        self.game.turn = Turn::default();
        self.game.players[seat].card.push((Turn::default(), entry));
        self.moves += 1;
        Ok(())
    }

    /// Counts a hint against the player whose turn it is, and returns the dice that it is about.
    pub fn take_hint(&mut self) -> Result<Dice, GameError> {
        let (seat, dice) = self
            .current_seat()
            .zip(self.game.turn.dice())
            .ok_or(GameError::NothingRolled)?;
        self.game.players[seat].hints += 1;
        Ok(dice)
    }

    /// The seats whose latest entries an undo takes back: any of the computer's, and last a
    /// person's.
    fn undoable(&self) -> Option<Vec<usize>> {
        if !self.real_dice || self.has_rematch {
            return None;
        }
        let players = &self.game.players;
        let mut seats: Vec<usize> = self
            .game
            .history()
            .map(|(seat, _)| seat)
            .filter(|&seat| !players[seat].has_left)
            .collect();
        let person = seats
            .iter()
            .position(|&seat| players[seat].computer.is_none())?;
        seats.truncate(person + 1);
        Some(seats)
    }

    pub fn can_undo(&self) -> bool {
        self.undoable().is_some()
    }

    /// Takes back the latest entry that a person made, with any of the computer's since. It can
    /// reopen a finished game.
    pub fn undo(&mut self, actor: Actor) -> Result<(), GameError> {
        let seats = self.undoable().unwrap_or_default();
        let Some(maker) = seats.last().map(|&seat| &self.game.players[seat]) else {
            return Ok(());
        };
        if maker.user != Some(actor.user) {
            return Err(GameError::NotYourEntry(maker.name.clone()));
        }
        for seat in seats {
            if let Some((turn, _)) = self.game.players[seat].card.pop() {
                self.game.turn = Turn {
                    mistakes: Vec::new(),
                    ..turn
                };
            }
        }
        self.stage = Stage::Playing;
        self.mentioned = None;
        self.moves += 1;
        self.touch(actor);
        Ok(())
    }

    /// The user whose turn it is, if `user` is another player.
    fn awaited_by(&self, user: u64) -> Result<u64, GameError> {
        match self.current().and_then(|player| player.user) {
            Some(awaited) if awaited != user && self.is_seated(user) => Ok(awaited),
            _ => Err(GameError::NotWaiting),
        }
    }

    /// Checks that the actor has waited long enough to have the player whose turn it is mentioned.
    pub fn allow_nudge(&self, actor: Actor) -> Result<(), GameError> {
        self.awaited_by(actor.user)?;
        match self
            .current()
            .map(|player| player.seen + self.patience() - actor.now)
        {
            Some(seconds @ 1..) => Err(GameError::TooSoonToNudge { seconds }),
            _ => Ok(()),
        }
    }

    /// Drops the player whose turn it is, if they have been silent long enough since a mention.
    pub fn drop_current(&mut self, actor: Actor) -> Result<(), GameError> {
        let awaited = self.awaited_by(actor.user)?;
        let seconds = self.mentioned.unwrap_or(actor.now) + DROP_AFTER - actor.now;
        if seconds > 0 {
            return Err(GameError::TooSoonToDrop { seconds });
        }
        self.remove(awaited);
        self.touch(actor);
        Ok(())
    }
}
