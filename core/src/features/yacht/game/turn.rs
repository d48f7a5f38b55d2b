//! The handlers of a board in play.

use super::controls::{DIE, ENTER_DICE, HELD, MOVE, TYPED_DICE};
use super::hosted::{HostedGame, actor, fresh_dice};
use crate::features::yacht::advice::advice;
use crate::features::yacht::common::{refusal, solved};
use crate::framework::board::{self, Board};
use crate::framework::{Answer, Args, CommandError, Context, ID, Response};
use crate::i18n::msg;
use crate::reply::Input;
use crate::text::fold;
use crate::yacht::hosted::Session;
use crate::yacht::input::{read_category, read_roll};
use crate::yacht::solver::Table;

/// Changes the game, unless the control is from an old board.
fn update(
    context: &mut Context,
    args: &Args,
    change: impl FnOnce(&mut Context, &mut HostedGame) -> Result<(), CommandError>,
) -> Answer {
    let moves = args.require(MOVE)?;
    board::update(
        context,
        &args.require(ID)?,
        |game: &HostedGame| game.session.is_at(moves),
        change,
    )
}

/// Makes a move for the player whose turn it is.
fn play(
    context: &mut Context,
    args: &Args,
    make_move: impl FnOnce(&mut Context, &mut Session, &Table) -> Result<(), CommandError>,
) -> Answer {
    update(context, args, |context, game| {
        game.session.take_turn(actor(context))?;
        game.may_mention = true;
        let table = solved(context, game.session.rules)?;
        make_move(context, &mut game.session, table)
    })
}

pub(super) fn roll(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |context, session, table| {
        Ok(session.roll(table, fresh_dice(context))?)
    })
}

pub(super) fn hold(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, _| {
        session.hold(args.require(DIE)?, args.flag(HELD));
        Ok(())
    })
}

pub(super) fn score(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, table| {
        let name = args.choice()?;
        let score_box =
            read_category(name, table.rules).map_err(|error| refusal(error, table.rules, name))?;
        Ok(session.score(table, score_box.category)?)
    })
}

pub(super) fn ask_dice(_: &mut Context, args: &Args) -> Answer {
    let id = ENTER_DICE
        .id()
        .with(ID, args.require(ID)?)
        .with(MOVE, args.require(MOVE)?);
    let form = id.form(msg!("game-dice-title"));
    Ok(Response::Form(form.ask(
        TYPED_DICE.name(),
        Input::Line,
        msg!("game-dice-question"),
    )))
}

pub(super) fn enter_dice(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, table| {
        let typed = fold(&args.get(TYPED_DICE).unwrap_or_default());
        let text = typed.replace("first roll", "").replace("first", "");
        let (dice, score_box) =
            read_roll(&text, table.rules).map_err(|error| refusal(error, table.rules, &text))?;
        session.enter_dice(dice, text != typed)?;
        if let Some(score_box) = score_box {
            session.score(table, score_box.category)?;
        }
        Ok(())
    })
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    let moves = args.require(MOVE)?;
    let applies = |game: &HostedGame| game.session.moves == moves && game.session.can_undo();
    board::update(context, &args.require(ID)?, applies, |context, game| {
        Ok(game.session.undo(actor(context))?)
    })
}

/// The hint is a private message of its own, and the board stays as it is.
pub(super) fn hint(context: &mut Context, args: &Args) -> Answer {
    let mut game = HostedGame::load(context, &args.require(ID)?)?;
    if !game.session.is_at(args.require(MOVE)?) {
        return game.draw(context).map(Response::Update);
    }
    game.session.take_turn(actor(context))?;
    let dice = game.session.take_hint()?;
    game.save(context)?;

    let Session { rules, game, .. } = game.session;
    let mut reply = advice(
        context.language,
        solved(context, rules)?,
        game.position(rules),
        dice,
        game.turn.rolls_left(),
    );
    reply.private = true;
    Ok(Response::Message(reply))
}

pub(super) fn nudge(context: &mut Context, args: &Args) -> Answer {
    update(context, args, |context, game| {
        game.session.allow_nudge(actor(context))?;
        game.may_mention = true;
        Ok(())
    })
}

pub(super) fn drop_player(context: &mut Context, args: &Args) -> Answer {
    update(context, args, |context, game| {
        game.may_mention = game.session.drop_current(actor(context))?;
        Ok(())
    })
}
