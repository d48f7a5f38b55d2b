//! The channel's fight in the caller's hands: what they may do, and who is told of it.

use tablewright_table::fight::{Action, Fight, Fighter};
use tablewright_text::i18n::{Text, msg};

use super::result::FightResult;
use super::stored;
use super::view::{self, News};
use crate::framework::board::is_on_board;
use crate::framework::{Answer, Args, Code, CommandError, Context, Response, refuse};
use crate::reply::Reply;

pub(super) struct OpenFight {
    pub fight: Fight,
    user: u64,
    /// Whose turn it was, and in which round, when the fight was loaded.
    turn_before: Option<(u32, u64)>,
}

impl OpenFight {
    /// Refuses if no fight is going on.
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        let open = Self::load_even_if_over(context)?;
        if open.fight.encounter.is_over {
            return Err(no_fight());
        }
        Ok(open)
    }

    pub(super) fn load_even_if_over(context: &mut Context) -> Result<Self, CommandError> {
        let fight = stored::load(context)?.ok_or_else(no_fight)?;
        context.language = fight.language;
        Ok(Self::new(context, fight))
    }

    pub(super) fn new(context: &Context, fight: Fight) -> Self {
        Self {
            user: context.caller.user,
            turn_before: players_turn(&fight),
            fight,
        }
    }

    pub(super) fn fighters(&self) -> &[Fighter] {
        &self.fight.encounter.fighters
    }

    pub(super) fn own_entry(&self) -> Option<usize> {
        self.fight.encounter.entry_of(self.user)
    }

    pub(super) fn is_game_master(&self) -> bool {
        self.fight.game_master == Some(self.user)
    }

    pub(super) fn can_see(&self, fighter: &Fighter) -> bool {
        !fighter.is_hidden || self.is_game_master()
    }

    pub(super) fn require_game_master(&self) -> Result<(), CommandError> {
        self.require(false, msg!("combat-game-master-only"))
    }

    pub(super) fn require_in_fight(&self) -> Result<(), CommandError> {
        self.require(self.own_entry().is_some(), msg!("combat-join-first"))
    }

    /// Refuses a player who names any entry but their own.
    pub(super) fn require_control_of(&self, targets: &[usize]) -> Result<(), CommandError> {
        let are_own = targets.iter().all(|&index| Some(index) == self.own_entry());
        self.require(are_own, msg!("combat-own-entry-only"))
    }

    /// The game master is always allowed.
    pub(super) fn require(&self, is_allowed: bool, otherwise: Text) -> Result<(), CommandError> {
        if is_allowed || self.is_game_master() {
            Ok(())
        } else {
            Err(refuse(Code::Permission, otherwise))
        }
    }

    pub(super) fn has_hidden(&self, targets: &[usize]) -> bool {
        targets
            .iter()
            .any(|&index| self.fighters()[index].is_hidden)
    }

    /// Call it before each change.
    pub(super) fn record(&mut self, action: Action, is_secret: bool) {
        self.fight.record(self.user, action, is_secret);
    }

    /// Saves the fight, and answers with the board for everyone.
    pub(super) fn tell_table(&self, context: &mut Context, args: &Args, news: News) -> Answer {
        stored::save(context, &self.fight)?;
        Ok(Response::in_place_if(
            is_on_board(args),
            self.board(context, news),
        ))
    }

    /// Saves the fight, and answers the caller alone. The table's board is redrawn without a word.
    pub(super) fn tell_caller(
        &self,
        context: &mut Context,
        news: News,
    ) -> Result<Reply, CommandError> {
        stored::save(context, &self.fight)?;
        let mut reply = self.private_view(context, news);
        let board = view::board(context, &self.fight, view::state(&self.fight));
        reply.redraw_elsewhere(board);
        Ok(self.with_ping(reply))
    }

    /// Tells the table, unless the change is a secret.
    pub(super) fn tell(
        &self,
        context: &mut Context,
        args: &Args,
        news: News,
        is_secret: bool,
    ) -> Answer {
        if is_secret {
            self.tell_caller(context, news).map(Response::Message)
        } else {
            self.tell_table(context, args, news)
        }
    }

    pub(super) fn board(&self, context: &Context, news: News) -> Reply {
        self.with_ping(view::board(context, &self.fight, news).with_result(self.result()))
    }

    pub(super) fn private_view(&self, context: &Context, news: News) -> Reply {
        view::private(context, &self.fight, news, self.is_game_master()).with_result(self.result())
    }

    fn result(&self) -> FightResult {
        FightResult::new(&self.fight.encounter, self.is_game_master())
    }

    /// Mentions a player whose turn has just come.
    fn with_ping(&self, mut reply: Reply) -> Reply {
        let turn = players_turn(&self.fight).filter(|&turn| Some(turn) != self.turn_before);
        if let Some((_, player)) = turn.filter(|&(_, player)| player != self.user) {
            reply.announce(
                &msg!("combat-your-turn", player = Text::mention(player)),
                Some(player),
            );
        }
        reply
    }
}

fn players_turn(fight: &Fight) -> Option<(u32, u64)> {
    let encounter = &fight.encounter;
    Some((
        encounter.round,
        encounter.current().filter(|_| !encounter.is_over)?.player?,
    ))
}

fn no_fight() -> CommandError {
    refuse(Code::Combat, msg!("combat-none"))
}
