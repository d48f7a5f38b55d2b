//! A game in its channel: loading it, saving it, and drawing its board.

use rand::RngExt;
use tablewright_text::i18n::{Text, msg};
use tablewright_yacht::Dice;
use tablewright_yacht::hosted::{Actor, Session, Stage};

use super::stored::{DAYS_KEPT, StoredGame};
use super::{board, record};
use crate::features::yacht::common::{rules_name, solved};
use crate::framework::board::{At, Board, update_if};
use crate::framework::{Answer, Args, Code, CommandError, Context, Key, refuse};
use crate::reply::Reply;

pub(super) struct HostedGame {
    pub id: String,
    pub session: Session,
    /// The absent player whom the reply will mention, because their turn has come.
    mentions: Option<u64>,
    /// It is stored among the finished games.
    is_filed_as_over: bool,
}

/// Whether a change may mention the player whose turn it then is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mention {
    IfAway,
    Nobody,
}

/// Changes a game from its board if the control still applies, and plays on from there.
pub(super) fn update(
    context: &mut Context,
    args: &Args,
    mention: Mention,
    applies: impl FnOnce(&Session) -> bool,
    change: impl FnOnce(&mut Context, &mut Session) -> Result<(), CommandError>,
) -> Answer {
    let applies = |game: &HostedGame| applies(&game.session);
    update_if(context, At::board(args)?, applies, |context, game| {
        change(context, &mut game.session)?;
        game.advance(context, mention)
    })
}

pub(super) fn actor(context: &Context) -> Actor {
    Actor {
        user: context.caller.user,
        now: context.now,
    }
}

pub(super) fn fresh_dice(context: &mut Context) -> Dice {
    loop {
        if let Some(dice) = Dice::new([0; 5].map(|_| context.random.random_range(1..=6))) {
            return dice;
        }
    }
}

impl HostedGame {
    pub(super) fn new(context: &mut Context, session: Session) -> Result<Self, CommandError> {
        let folders =
            [false, true].map(|is_over| StoredGame::folder(context.caller.channel, is_over));
        Ok(Self::of(context.new_id(&folders)?, session))
    }

    fn of(id: String, session: Session) -> Self {
        Self {
            id,
            is_filed_as_over: session.stage == Stage::Over,
            session,

            mentions: None,
        }
    }

    /// Visits the channel's games that have not ended.
    pub(super) fn scan_channel(
        context: &Context,
        mut visit: impl FnMut(Self),
    ) -> Result<(), CommandError> {
        let folder = StoredGame::folder(context.caller.channel, false);
        context.store.scan(&folder, |stored| {
            visit(Self::of(stored.id.clone(), stored.into()))
        })
    }

    /// Plays on if `/privacy delete` has left the game with the computer to move, or with nobody.
    fn catch_up(&mut self, context: &mut Context) -> Result<(), CommandError> {
        if self.session.is_stalled() {
            self.advance(context, Mention::IfAway)?;
            self.save(context)?;
        }
        Ok(())
    }

    /// Lets the computer move. A game that ends moves to the finished ones, and joins its players' records.
    pub(super) fn advance(
        &mut self,
        context: &mut Context,
        mention: Mention,
    ) -> Result<(), CommandError> {
        let table = solved(context, self.session.rules)?;
        let has_ended = self.session.advance(table, || fresh_dice(context));
        let is_over = self.session.stage == Stage::Over;
        if is_over != self.is_filed_as_over {
            context
                .store
                .delete(&key(context, &self.id, self.is_filed_as_over))?;
            self.is_filed_as_over = is_over;
        }
        if has_ended {
            record::add_game(context, &self.session)?;
        }
        if mention == Mention::IfAway {
            self.mentions = self.session.mention_if_away(context.now);
        }
        Ok(())
    }
}

fn key(context: &Context, id: &str, is_over: bool) -> Key<StoredGame> {
    StoredGame::folder(context.caller.channel, is_over).join(id)
}

impl Board for HostedGame {
    type Id = String;
    type News = ();

    fn load(context: &mut Context, id: &String) -> Result<Self, CommandError> {
        for is_over in [false, true] {
            if let Some(stored) = context.store.load(&key(context, id, is_over))? {
                context.language = stored.language;
                let mut game = Self::of(id.into(), stored.into());
                game.catch_up(context)?;
                return Ok(game);
            }
        }
        Err(refuse(
            Code::Expired,
            msg!("game-expired", days = DAYS_KEPT),
        ))
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        if self.session.is_deserted() {
            return Ok(());
        }
        context.store.save(
            &key(context, &self.id, self.is_filed_as_over),
            &StoredGame::new(self.id.clone(), self.session.clone(), context.language),
        )
    }

    fn draw(&self, context: &Context, (): ()) -> Result<Reply, CommandError> {
        let rules = self.session.rules;
        let mut reply = board::draw(
            context.language,
            &self.id,
            &self.session,
            solved(context, rules)?,
        );
        if let Some(user) = self.mentions {
            reply.announce(
                &msg!(
                    "game-your-turn",
                    player = Text::mention(user),
                    rules = rules_name(rules)
                ),
                Some(user),
            );
        }
        Ok(reply)
    }
}
