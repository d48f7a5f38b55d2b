//! The course of a fight: its start, its turns, undo and its end.

use itertools::Itertools;
use tablewright_table::fight::{Action, Encounter, Fight, Fighter};
use tablewright_text::clip;
use tablewright_text::i18n::{Text, msg};

use super::controls::{DICE, END, GM, NAME, SHOW, STEP};
use super::open::{OpenFight, update};
use super::view::News;
use super::{initiative, sheets};
use crate::features::dice::saved_characters;
use crate::framework::board::{self, At, Board, Place};
use crate::framework::{Answer, Args, Code, Context, Purpose, Response, refuse};
use crate::reply::ButtonDraft;

const LONGEST_TITLE: usize = 100;

pub(super) fn start(context: &mut Context, args: &Args) -> Answer {
    let dice = args.get(DICE);
    let dice = initiative::read_dice(
        context,
        None,
        dice.as_deref().unwrap_or(initiative::USUAL_DICE),
    )?;
    start_with(
        context,
        args.get(NAME),
        dice.to_string(),
        Encounter::default(),
    )
}

/// Starts a fight that the caller runs, unless the channel has one.
pub(crate) fn start_with(
    context: &mut Context,
    name: Option<String>,
    dice: String,
    encounter: Encounter,
) -> Answer {
    let mut old: Fight = context
        .store
        .load(&context.channel_key())?
        .unwrap_or_default();
    if old.game_master.is_some() && !old.encounter.is_over {
        let may_end = old.game_master == Some(context.caller.user) || context.caller.manages_server;
        let going_on = refuse(Code::Combat, msg!("combat-going-on"))
            .with_button(SHOW.id().button(msg!("combat-show")));
        return Err(if may_end {
            going_on.with_button(end_button(&old))
        } else {
            going_on
        });
    }

    // The counts go on, so that the last fight's buttons are stale.
    old.history.clear();
    let mut fight = Fight {
        language: context.language,
        name: name.map(|name| clip(&name, LONGEST_TITLE)),
        dice,
        game_master: Some(context.caller.user),
        encounter,
        turns: old.turns + 1,
        started_at: old.history.changes,
        history: old.history,
        ..Fight::default()
    };
    for index in 0..fight.encounter.fighters.len() {
        if let Some(player) = fight.encounter.fighters[index].player {
            let character = saved_characters::played_by(context, player)?;
            sheets::bring(context, &mut fight, index, character.as_ref());
        }
    }
    let news = News::default().with([msg!("combat-run-by", name = &context.caller.name)]);
    board::post(context, &OpenFight::new(context, fight), news, Place::Chat)
}

fn end_button(fight: &Fight) -> ButtonDraft {
    END.id()
        .with(STEP, fight.history.changes)
        .button(msg!("combat-end"))
}

pub(super) fn show(context: &mut Context, _: &Args) -> Answer {
    OpenFight::going_on(context)?
        .draw(context, News::default())
        .map(Response::Message)
}

pub(super) fn show_game_master(context: &mut Context, _: &Args) -> Answer {
    let open = OpenFight::going_on(context)?;
    open.require_game_master()?;
    open.draw_privately(context).map(Response::Message)
}

/// Whether the call is typed, or is from a button whose step passes the test.
fn is_drawn_at(args: &Args, test: impl FnOnce(i64) -> bool) -> bool {
    args.get_if_declared(STEP).is_none_or(test)
}

pub(super) fn next(context: &mut Context, args: &Args) -> Answer {
    let applies = |open: &OpenFight| is_drawn_at(args, |step| step == open.fight.turns);
    board::update_if(context, At::channel(args), applies, |context, open| {
        open.require_going_on()?;
        let before = open.fight.encounter.current().cloned();
        match &before {
            Some(fighter) => open.require(
                fighter.player == Some(context.caller.user),
                msg!("combat-not-your-turn"),
            )?,
            None => open.require_game_master()?,
        }
        if !open.fighters().iter().any(Fighter::takes_turns) {
            return Err(refuse(Code::Combat, msg!("combat-nobody-to-act"))
                .with_button(end_button(&open.fight)));
        }

        open.record(Action::Turn, false);
        let ended = open.fight.encounter.next_turn();
        open.fight.tidy();
        let seen = ended
            .into_iter()
            .filter(|&(index, _)| !open.fighters()[index].is_hidden)
            .into_group_map();
        let ended = seen.into_iter().sorted().map(|(index, names)| {
            msg!(
                "combat-condition-off",
                names = &open.fighters()[index].name,
                condition = Text::and(names)
            )
        });
        Ok(News::default().with(ended))
    })
}

/// Undo and End are on private messages, unless they say that they are on the board.
fn place_of_button(args: &Args) -> At<()> {
    match At::channel(args) {
        at if at.place == Place::Chat && args.is_clicked => at.on(Place::PrivateView),
        at => at,
    }
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    let applies = |open: &OpenFight| is_drawn_at(args, |step| step == open.fight.history.changes);
    board::update_if(context, place_of_button(args), applies, |context, open| {
        let last = open.fight.history.steps.last();
        let is_own = last.is_some_and(|step| step.by == context.caller.user);
        open.require(is_own, msg!("combat-undo-own-only"))?;

        let present: Vec<_> = open
            .fighters()
            .iter()
            .map(|fighter| fighter.player)
            .collect();
        let Some(step) = open.fight.undo() else {
            return Err(refuse(Code::Combat, msg!("combat-nothing-to-undo")));
        };
        // A player who has left has taken their sheet out of the game master's reach.
        let has_left = |fighter: &&mut Fighter| {
            !is_own && fighter.player == Some(step.by) && !present.contains(&fighter.player)
        };
        for fighter in open.fight.encounter.fighters.iter_mut().filter(has_left) {
            fighter.character = None;
        }
        sheets::catch_up(context, &mut open.fight, |fighter| {
            !present.contains(&fighter.player)
        })?;
        open.fight.tidy();
        Ok(News::from(msg!("combat-undone"[step.action.id()])).secret_if(step.is_secret))
    })
}

pub(super) fn hand_over(context: &mut Context, args: &Args) -> Answer {
    let successor = args.require(GM)?;
    update(context, At::channel(args), |context, open| {
        open.require_game_master()?;
        if !context.caller.can_reach(successor) {
            return Err(refuse(Code::Usage, msg!("combat-successor-out-of-reach")));
        }
        open.fight.hand_over(successor);
        Ok(msg!("combat-handed-over").into())
    })
}

pub(super) fn end(context: &mut Context, args: &Args) -> Answer {
    let applies = |open: &OpenFight| is_drawn_at(args, |step| step >= open.fight.started_at);
    board::update_if(context, place_of_button(args), applies, |context, open| {
        open.require_going_on()?;
        open.require(context.caller.manages_server, msg!("combat-end-not-yours"))?;
        context.purpose = Purpose::Finish;
        open.record(Action::End, false);
        open.fight.encounter.is_over = true;
        Ok(News::default())
    })
}
