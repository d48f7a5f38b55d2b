//! A hosted game as it is stored, and the steps that every change to it goes through.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{board, record};
use crate::command::{Answer, Context, DAY, Document, Refusal, SOMEONE, Stop};
use crate::commands::advise;
use crate::reply::Notice;
use crate::yacht::game::{Game, Player};
use crate::yacht::{Dice, Rules};

/// Seconds of silence after a mention before the others may drop a player.
pub const DROP_AFTER: i64 = 600;

#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub id: String,
    pub rules: String,
    pub real_dice: bool,
    pub stage: Stage,
    /// Counts changes to the board. Controls carry it, so that an old one does nothing.
    pub moves: i64,
    /// When the player whose turn it is was mentioned.
    pub mentioned: Option<i64>,
    pub has_rematch: bool,
    pub game: Game,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Playing,
    Over,
}

impl Document for Session {
    const KIND: &str = "game";
    const LIFETIME: Option<i64> = Some(30 * DAY);

    fn people(&self) -> Vec<u64> {
        self.game.players.iter().filter_map(|player| player.user).collect()
    }

    fn about(&self, user: u64) -> Value {
        json!({ "rules": self.rules, "stage": self.stage, "players": self.game.players.iter().filter(|player| player.user == Some(user)).collect::<Vec<_>>() })
    }

    fn forgetting(mut self, user: u64) -> Option<Self> {
        self.leave(user);
        for player in self.game.players.iter_mut().filter(|player| player.user == Some(user)) {
            (player.user, player.name, player.seen) = (None, SOMEONE.into(), 0);
        }
        Some(self).filter(|session| !session.people().is_empty())
    }
}

/// Games in play are in their channel's folder, and finished ones apart, so that listing a channel stays cheap.
fn path(context: &Context, id: &str, stage: Stage) -> String {
    format!("{}{}/{id}", context.caller.channel, if stage == Stage::Over { "/over" } else { "" })
}

pub fn fresh_dice(context: &mut Context) -> Dice {
    loop {
        if let Some(dice) = Dice::new([0; 5].map(|_| context.random.random_range(1..=6))) {
            return dice;
        }
    }
}

impl Session {
    pub fn new_id(context: &mut Context) -> Result<String, Stop> {
        let channel = context.caller.channel;
        context.new_id::<Self>(&[format!("{channel}/"), format!("{channel}/over/")])
    }

    pub fn load(context: &mut Context, id: &str) -> Result<Self, Stop> {
        for stage in [Stage::Playing, Stage::Over] {
            if let Some(session) = context.load(&path(context, id, stage))? {
                return Ok(session);
            }
        }
        Err(Refusal::new(
            "expired",
            "This game has expired: games are kept for 30 days after their last move. Start another with /game start.",
        )
        .into())
    }

    pub fn rules(&self) -> &'static Rules {
        Rules::with_id(&self.rules).unwrap_or(Rules::YACHT)
    }

    pub fn current(&self) -> Option<&Player> {
        self.game.current(self.rules()).filter(|_| self.stage == Stage::Playing).map(|seat| &self.game.players[seat])
    }

    pub fn seats(&self, user: u64) -> bool {
        self.game.players.iter().any(|player| player.user == Some(user) && !player.has_left)
    }

    pub fn touch(&mut self, user: u64, now: i64) {
        self.game.players.iter_mut().filter(|player| player.user == Some(user)).for_each(|player| player.seen = now);
        if self.current().is_some_and(|player| player.user == Some(user)) {
            self.mentioned = None;
        }
    }

    pub fn leave(&mut self, user: u64) {
        if self.current().is_some_and(|player| player.user == Some(user)) {
            self.mentioned = None;
        }
        self.moves += 1;
        match self.stage {
            Stage::Lobby => self.game.players.retain(|player| player.user != Some(user)),
            _ => self.game.leave(self.rules(), user),
        }
    }

    /// Seconds without a touch before a player counts as away. A round of a large game takes longer even when brisk.
    pub fn patience(&self) -> i64 {
        60 * self.game.players.len().clamp(3, 8) as i64
    }

    /// Mentions the player whose turn it is, if they are away and have not been mentioned.
    pub fn mention_if_away(&mut self, now: i64) -> Option<Notice> {
        let user =
            self.current().filter(|player| self.mentioned.is_none() && now - player.seen >= self.patience())?.user?;
        self.mentioned = Some(now);
        Some(Notice::new(format!("<@{user}>, it is your turn in {}.", self.rules().name), Some(user)))
    }

    pub fn save(&self, context: &mut Context) -> Result<(), Stop> {
        context.save(&path(context, &self.id, self.stage), self)
    }

    pub fn reopen(&mut self, context: &mut Context) -> Result<(), Stop> {
        if self.stage == Stage::Over {
            context.delete::<Self>(&path(context, &self.id, self.stage))?;
        }
        (self.stage, self.mentioned) = (Stage::Playing, None);
        Ok(())
    }

    /// Lets the computer play, ends the game if it is over, saves it, and draws the board.
    pub fn settle(mut self, context: &mut Context, turn_passed: bool) -> Answer {
        let table = advise::table(context, self.rules())?;
        let was_over = self.stage == Stage::Over;
        if self.stage == Stage::Playing {
            self.game.play_computer(table, || fresh_dice(context));
        }
        let deserted = self.people().is_empty();
        if !was_over && (deserted || (self.stage == Stage::Playing && self.current().is_none())) {
            context.delete::<Self>(&path(context, &self.id, self.stage))?;
            self.stage = Stage::Over;
            record::add(context, &self)?;
        }
        let notice = if turn_passed { self.mention_if_away(context.now) } else { None };
        if !deserted {
            self.save(context)?;
        }
        let mut reply = board::draw(&self, table);
        reply.notice = notice;
        Ok(reply)
    }

    /// The board as it stands. `/privacy delete` can leave a game with the computer to move, or with nobody.
    pub fn redraw(self, context: &mut Context) -> Answer {
        if self.stage == Stage::Playing && self.current().is_none_or(|player| player.computer.is_some()) {
            return self.settle(context, true);
        }
        Ok(board::draw(&self, advise::table(context, self.rules())?))
    }
}
