//! The handlers of a board in play.

use tablewright_text::fold;
use tablewright_text::i18n::{Text, msg};
use tablewright_yacht::hosted::Session;
use tablewright_yacht::input::{read_category, read_points};
use tablewright_yacht::solver::Table;
use tablewright_yacht::spoken::{Said, Wanted, read_roll};
use tablewright_yacht::{Dice, Rules};

use super::controls::{DIE, ENTER_DICE, HELD, KEPT, MOVE, TYPED_DICE};
use super::hosted::{HostedGame, Mention, actor, fresh_dice, update};
use crate::features::yacht::advice::advice;
use crate::features::yacht::common::{refusal, solved};
use crate::framework::board::{self, Board, Place};
use crate::framework::{Answer, Args, Code, CommandError, Context, ID, Response, refuse};
use crate::reply::Input;

/// Changes the game, unless the control is from an old board.
fn update_if_current(
    context: &mut Context,
    args: &Args,
    change: impl FnOnce(&mut Context, &mut Session) -> Result<(), CommandError>,
) -> Answer {
    let moves = args.require(MOVE)?;
    update(
        context,
        args,
        Mention::IfAway,
        |session| session.is_at(moves),
        change,
    )
}

/// Makes a move for the player whose turn it is.
fn play(
    context: &mut Context,
    args: &Args,
    make_move: impl FnOnce(&mut Context, &mut Session, &Table) -> Result<(), CommandError>,
) -> Answer {
    update_if_current(context, args, |context, session| {
        session.require_turn(actor(context))?;
        let table = solved(context, session.rules)?;
        make_move(context, session, table)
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

pub(super) fn keep(context: &mut Context, args: &Args) -> Answer {
    let kept = args.require(KEPT)?;
    play(context, args, |context, session, table| {
        for die in 0..5 {
            session.hold(die, kept >> die & 1 == 1);
        }
        Ok(session.roll(table, fresh_dice(context))?)
    })
}

pub(super) fn score(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, table| {
        let name = args.choice()?;
        let score_box = read_category(name, table.rules).map_err(|error| refusal(error, name))?;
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
    play(context, args, |context, session, table| {
        let text = args.get(TYPED_DICE).unwrap_or_default();
        if let Some((category, points)) = read_points(&text, table.rules) {
            return Ok(session.enter_points(category, points)?);
        }
        let said = read_roll(&text, table.rules, Wanted::DiceAndBox, context.language)
            .map_err(|error| refusal(error, &text))?;
        let Said {
            dice,
            score_box,
            rolls_left,
            ..
        } = said;
        require_no_points(&text, dice, table.rules)?;
        session.enter_dice(dice, rolls_left == Some(2))?;
        if let Some(score_box) = score_box {
            session.score(table, score_box.category)?;
        }
        Ok(())
    })
}

/// The 9 of `33312 9` may be the number of a box, or the points that the dice make.
fn require_no_points(text: &str, dice: Dice, rules: &Rules) -> Result<(), CommandError> {
    let digits: String = fold(text).chars().filter(char::is_ascii_digit).collect();
    let number = digits
        .get(dice.faces().len()..)
        .and_then(|rest| rest.parse().ok());
    let is_points = rules
        .boxes()
        .any(|score_box| Some(score_box.score(dice)) == number);
    if is_points && !text.contains(char::is_alphabetic) {
        let problem = msg!("ambiguous", typed = Text::quoted(text));
        let example = msg!("game-dice-question"["example"]);
        return Err(refuse(Code::Ambiguous, Text::lines([problem, example])));
    }
    Ok(())
}

pub(super) fn undo(context: &mut Context, args: &Args) -> Answer {
    let moves = args.require(MOVE)?;
    let applies = |session: &Session| session.moves == moves && session.can_undo();
    update(
        context,
        args,
        Mention::Nobody,
        applies,
        |context, session| Ok(session.undo(actor(context))?),
    )
}

/// The hint is a private message of its own, and the board stays as it is.
pub(super) fn hint(context: &mut Context, args: &Args) -> Answer {
    let mut game = HostedGame::load(context, &args.require(ID)?)?;
    if !game.session.is_at(args.require(MOVE)?) {
        return board::stale(context, &game, Place::Board);
    }
    game.session.require_turn(actor(context))?;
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
    update_if_current(context, args, |context, session| {
        Ok(session.allow_nudge(actor(context))?)
    })
}

/// A player who has been back since they were mentioned is not dropped.
pub(super) fn drop_player(context: &mut Context, args: &Args) -> Answer {
    let moves = args.require(MOVE)?;
    let applies = |session: &Session| session.is_at(moves) && session.mentioned.is_some();
    update(
        context,
        args,
        Mention::IfAway,
        applies,
        |context, session| Ok(session.drop_current(actor(context))?),
    )
}
