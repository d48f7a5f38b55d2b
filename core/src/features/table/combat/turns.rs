//! The course of a fight: its start, its turns, undo and its end.

use tablewright_table::fight::{Action, Encounter, Fight, Fighter};
use tablewright_text::clip;
use tablewright_text::i18n::{Text, msg};

use super::controls::{DICE, END, GM, NAME, SHOW, STEP};
use super::open::OpenFight;
use super::{initiative, stored, view};
use crate::framework::{Answer, Args, Code, CommandError, Context, Refusal, Response, refuse};

const LONGEST_TITLE: usize = 100;

pub(super) fn start(context: &mut Context, args: &Args) -> Answer {
    let dice = args.get(DICE);
    let dice = initiative::read_dice(context, dice.as_deref().unwrap_or(initiative::USUAL_DICE))?;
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
    let old = stored::load(context)?.unwrap_or_default();
    if old.game_master.is_some() && !old.encounter.is_over {
        let may_end = old.game_master == Some(context.caller.user) || context.caller.manages_server;
        let end = may_end.then(|| END.id().with(STEP, old.changes).button(msg!("combat-end")));
        let buttons = [SHOW.id().button(msg!("combat-show"))]
            .into_iter()
            .chain(end);
        return Err(Refusal::of(Code::Combat, msg!("combat-going-on"))
            .with_buttons(buttons)
            .into());
    }

    let fight = Fight {
        language: context.language,
        name: name.map(|name| clip(&name, LONGEST_TITLE)),
        dice,
        game_master: Some(context.caller.user),
        encounter,
        history: Vec::new(),
        // They count on, so that the last fight's buttons are stale.
        changes: old.changes + 1,
        turns: old.turns + 1,
        started_at: old.changes + 1,
    };
    stored::save(context, &fight)?;
    let news = view::state(&fight).with([msg!("combat-run-by", name = &context.caller.name)]);
    Ok(Response::Message(
        OpenFight::new(context, fight).board(context, news),
    ))
}

pub(super) fn show(context: &mut Context, _: &Args) -> Answer {
    let open = OpenFight::load(context)?;
    Ok(Response::Message(
        open.board(context, view::state(&open.fight)),
    ))
}

pub(super) fn show_game_master(context: &mut Context, _: &Args) -> Answer {
    let open = OpenFight::load(context)?;
    open.require_game_master()?;
    Ok(Response::Message(
        open.private_view(context, view::state(&open.fight)),
    ))
}

/// Refuses a button that was drawn at another `step`.
fn require_current(args: &Args, step: i64, otherwise: Text) -> Result<(), CommandError> {
    if args
        .get_if_declared(STEP)
        .is_some_and(|drawn| drawn != step)
    {
        return Err(
            refuse(Code::Combat, otherwise).with_button(SHOW.id().button(msg!("combat-show")))
        );
    }
    Ok(())
}

pub(super) fn next(context: &mut Context, args: &Args) -> Answer {
    let mut open = OpenFight::load(context)?;
    require_current(args, open.fight.turns, msg!("combat-turn-has-passed"))?;
    let before = open.fight.encounter.current().cloned();
    match &before {
        Some(fighter) => open.require(
            fighter.player == Some(context.caller.user),
            msg!("combat-not-your-turn"),
        )?,
        None => open.require_game_master()?,
    }
    if !open.fighters().iter().any(Fighter::takes_turns) {
        let end = END
            .id()
            .with(STEP, open.fight.changes)
            .button(msg!("combat-end"));
        return Err(refuse(Code::Combat, msg!("combat-nobody-to-act")).with_button(end));
    }

    open.record(Action::Turn, false);
    let ended = open.fight.encounter.next_turn();
    let ended = before
        .filter(|fighter| !fighter.is_hidden && !ended.is_empty())
        .map(|fighter| {
            msg!(
                "combat-condition-off",
                names = fighter.name,
                condition = Text::and(ended)
            )
        });
    open.tell_table(context, args, view::state(&open.fight).with(ended))
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    let mut open = OpenFight::load_even_if_over(context)?;
    require_current(args, open.fight.changes, msg!("undo-stale"))?;
    let is_own = open
        .fight
        .history
        .last()
        .is_some_and(|step| step.by == context.caller.user);
    open.require(is_own, msg!("combat-undo-own-only"))?;

    let Some(step) = open.fight.undo() else {
        return Err(refuse(Code::Combat, msg!("combat-nothing-to-undo")));
    };
    let news = msg!("combat-undone"[step.action.id()]).into();
    open.tell(context, args, news, step.is_secret)
}

pub(super) fn hand_over(context: &mut Context, args: &Args) -> Answer {
    let successor = args.require(GM)?;
    let mut open = OpenFight::load(context)?;
    open.require_game_master()?;
    if !context.caller.can_reach(successor) {
        return Err(refuse(Code::Usage, msg!("combat-successor-out-of-reach")));
    }

    open.fight.hand_over(successor);
    stored::save(context, &open.fight)?;
    let mut reply = open.board(context, msg!("combat-handed-over").into());
    reply.announce(
        &msg!("combat-you-run-it", player = Text::mention(successor)),
        Some(successor),
    );
    Ok(Response::Message(reply))
}

pub(super) fn end(context: &mut Context, args: &Args) -> Answer {
    let mut open = OpenFight::load(context)?;
    open.require(context.caller.manages_server, msg!("combat-end-not-yours"))?;
    if args
        .get_if_declared(STEP)
        .is_some_and(|drawn| drawn < open.fight.started_at)
    {
        return Err(refuse(Code::Combat, msg!("combat-another-fight")));
    }
    open.record(Action::End, false);
    open.fight.encounter.is_over = true;
    open.tell_table(context, args, view::state(&open.fight))
}
