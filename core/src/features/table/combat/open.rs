//! The channel's fight in the caller's hands: what they may do, and who is told of it.

use itertools::Itertools;
use tablewright_table::fight::{Action, Fight, Fighter};
use tablewright_text::i18n::{Text, msg};

use super::result::FightResult;
use super::sheets;
use super::view::{self, News};
use crate::framework::board::{self, At, Board};
use crate::framework::{Answer, Code, CommandError, Context, refuse};
use crate::reply::Reply;

pub(super) struct OpenFight {
    pub fight: Fight,
    user: u64,
    /// Whose turn it was, and in which round, when the fight was loaded.
    turn_before: Option<(u32, u64)>,
    game_master_before: Option<u64>,
}

/// Changes the fight that is going on.
pub(super) fn update(
    context: &mut Context,
    at: At<()>,
    apply: impl FnOnce(&mut Context, &mut OpenFight) -> Result<News, CommandError>,
) -> Answer {
    board::update(context, at, |context, open: &mut OpenFight| {
        open.require_going_on()?;
        let news = apply(context, open)?;
        open.fight.tidy();
        Ok(news)
    })
}

impl Board for OpenFight {
    type Id = ();
    type News = News;

    fn load(context: &mut Context, (): &()) -> Result<Self, CommandError> {
        let mut fight: Fight = context
            .store
            .load(&context.channel_key())?
            .ok_or_else(no_fight)?;
        context.language = fight.language;
        sheets::catch_up(context, &mut fight, |_| true)?;
        Ok(Self::new(context, fight))
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.save(&context.channel_key(), &self.fight)?;
        sheets::write_back(context, &self.fight)
    }

    fn draw(&self, context: &Context, mut news: News) -> Result<Reply, CommandError> {
        let result = self
            .result()
            .with_outcomes(std::mem::take(&mut news.outcomes));
        let reply = if news.is_secret {
            let mut reply = view::private(context, &self.fight, news, self.is_game_master());
            reply.redraw_elsewhere(view::board(context, &self.fight, News::default()));
            reply
        } else {
            view::board(context, &self.fight, news)
        };
        Ok(self.with_ping(reply).with_result(result))
    }

    fn draw_privately(&self, context: &Context) -> Result<Reply, CommandError> {
        let reply = view::private(context, &self.fight, News::default(), self.is_game_master());
        Ok(reply.with_result(self.result()))
    }
}

impl OpenFight {
    /// The channel's fight, to look at. Refuses if none is going on.
    pub(super) fn going_on(context: &mut Context) -> Result<Self, CommandError> {
        let open = Self::load(context, &())?;
        open.require_going_on()?;
        Ok(open)
    }

    pub(super) fn require_going_on(&self) -> Result<(), CommandError> {
        if self.fight.encounter.is_over {
            return Err(no_fight());
        }
        Ok(())
    }

    pub(super) fn new(context: &Context, fight: Fight) -> Self {
        Self {
            user: context.caller.user,
            turn_before: players_turn(&fight),
            game_master_before: fight.game_master,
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

    /// Whose actions the caller has at hand: the game master those of whoever has the turn, and a player their own.
    pub(super) fn actor(&self) -> Option<&Fighter> {
        let current = self
            .fight
            .encounter
            .current()
            .filter(|_| self.is_game_master());
        current.or_else(|| self.fighters().get(self.own_entry()?))
    }

    pub(super) fn standing(&self) -> Vec<usize> {
        self.fighters()
            .iter()
            .positions(|fighter| !fighter.health.is_down())
            .collect()
    }

    /// Says who has gone down, of those who stood.
    pub(super) fn fallen(&self, standing: &[usize]) -> Option<Text> {
        let fallen = standing
            .iter()
            .map(|&index| &self.fighters()[index])
            .filter(|fighter| fighter.health.is_down())
            .map(|fighter| &fighter.name)
            .collect_vec();
        (!fallen.is_empty()).then(|| {
            msg!(
                "combat-fallen",
                count = fallen.len(),
                names = Text::and(fallen)
            )
        })
    }

    /// Call it before each change.
    pub(super) fn record(&mut self, action: Action, is_secret: bool) {
        self.fight.record(self.user, action, is_secret);
    }

    fn result(&self) -> FightResult {
        FightResult::new(&self.fight.encounter, self.is_game_master())
    }

    /// Mentions a player whose turn has just come, or who has just become the game master.
    fn with_ping(&self, mut reply: Reply) -> Reply {
        if let Some(successor) = self
            .fight
            .game_master
            .filter(|&now| Some(now) != self.game_master_before)
        {
            reply.announce(
                &msg!("combat-you-run-it", player = Text::mention(successor)),
                Some(successor),
            );
        }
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
