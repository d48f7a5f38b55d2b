//! The controls of a board in play.

use super::ID;
use super::session::{DROP_AFTER, Session, Stage, fresh_dice};
use crate::command::{Answer, Args, Command, Context, Handler, Kind, Opt, Refusal, Stop};
use crate::commands::advise;
use crate::commands::yacht::refusal;
use crate::reply::Form;
use crate::text::{counted, fold};
use crate::yacht::game::{Turn, Typed};
use crate::yacht::input::{read_category, read_roll};
use crate::yacht::{Category, solver::Table};

const MOVE: Opt = Opt::new("move", Kind::ANY_INTEGER, "");
const AT_MOVE: &[Opt] = &[ID, MOVE];

const fn control(name: &'static str, options: &'static [Opt], run: Handler) -> Command {
    Command { writes: true, ..Command::control(name, options, run) }
}

pub const ROLL: Command = control("game.roll", AT_MOVE, roll);
pub const HOLD: Command = control(
    "game.hold",
    &[ID, MOVE, Opt::new("die", Kind::Integer(0, 4), ""), Opt::new("held", Kind::Boolean, "")],
    hold,
);
pub const SCORE: Command = control("game.score", AT_MOVE, score);
pub const HINT: Command = control("game.hint", AT_MOVE, hint);
pub const NUDGE: Command = control("game.nudge", AT_MOVE, nudge);
pub const DROP: Command = control("game.drop", AT_MOVE, drop_player);
pub const UNDO: Command = control("game.undo", AT_MOVE, undo);
pub const TYPED: Command = control("game.typed", &[ID, MOVE, Opt::text("dice", "")], typed);
pub const ASK_DICE: Command = Command::control("game.type", AT_MOVE, |_, args| {
    let id = format!("{} {} move:{}", TYPED.name, args.text("id"), args.integer("move").unwrap_or_default());
    Ok(Form::new("The dice on the table", id)
        .required("dice", "Five dice, and a box if you know it", "44446, or 44446 fours")
        .into())
});

/// Loads the game and runs `act`, unless the control is from an old board, which is only redrawn.
fn on_current_board(context: &mut Context, args: &Args, act: impl FnOnce(&mut Context, Session) -> Answer) -> Answer {
    let session = Session::load(context, args.text("id"))?;
    if session.stage != Stage::Playing || args.integer("move") != Some(session.moves) {
        return Ok(session.redraw(context)?.replacing());
    }
    act(context, session)
}

fn require_turn(context: &Context, session: &mut Session) -> Result<(), Stop> {
    if let Some(player) = session.current().filter(|player| player.user != Some(context.caller.user)) {
        let outsider = if session.seats(context.caller.user) {
            ""
        } else {
            " You are not in this game: start your own with /game start."
        };
        return Err(Refusal::new("not_your_turn", format!("It is {}'s turn.{outsider}", player.name)).into());
    }
    session.touch(context.caller.user, context.now);
    Ok(())
}

/// A move by the player whose turn it is.
fn play(
    context: &mut Context,
    args: &Args,
    act: impl FnOnce(&mut Context, &mut Session, &Table) -> Result<(), Stop>,
) -> Answer {
    on_current_board(context, args, |context, mut session| {
        require_turn(context, &mut session)?;
        let table = advise::table(context, session.rules())?;
        act(context, &mut session, table)?;
        Ok(session.settle(context, true)?.replacing())
    })
}

fn roll(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |context, session, table| {
        if session.real_dice || !session.game.can_roll() {
            return Err(Refusal::new(
                "game",
                "There are no dice to roll. Let one go, or pick a box from the Score menu.",
            )
            .into());
        }
        session.game.roll(table, fresh_dice(context));
        session.moves += 1;
        Ok(())
    })
}

/// It names the state that it wants and is no move, so quick taps on several dice all count, and a double click counts once.
fn hold(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, _| {
        if let Some((_, held)) = session.game.turn.rolls.last_mut() {
            held[args.integer("die").unwrap_or(0) as usize] = args.flag("held");
        }
        Ok(())
    })
}

fn fill(session: &mut Session, table: &Table, category: Category) -> Result<(), Stop> {
    if !session.game.score(table, category) {
        return Err(Refusal::new("game", format!("These dice cannot go in {}.", table.rules.box_name(category))).into());
    }
    session.moves += 1;
    Ok(())
}

fn score(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, table| {
        let score_box = read_category(args.text(Args::CHOICE), table.rules).map_err(|error| refusal(error, ""))?;
        fill(session, table, score_box.category)
    })
}

fn typed(context: &mut Context, args: &Args) -> Answer {
    play(context, args, |_, session, table| {
        let folded = fold(args.text("dice"));
        let text = folded.replace("first roll", "").replace("first", "");
        let (dice, score_box) = read_roll(&text, table.rules).map_err(|error| refusal(error, &text))?;
        if !session.real_dice {
            return Err(Refusal::new("game", "The bot rolls the dice in this game.").into());
        }
        session.game.turn = Turn {
            rolls: vec![(dice, [false; 5])],
            typed: Some(Typed { first_roll: text != folded }),
            slips: Vec::new(),
        };
        session.moves += 1;
        score_box.map_or(Ok(()), |score_box| fill(session, table, score_box.category))
    })
}

/// Takes back the latest entry that a person made, with any of the computer's since. It can reopen a finished game.
fn undo(context: &mut Context, args: &Args) -> Answer {
    let mut session = Session::load(context, args.text("id"))?;
    let game = &session.game;
    let is_takeable = |&(seat, _): &(usize, usize)| !game.players[seat].has_left;
    let latest: Vec<usize> = game.history().filter(is_takeable).map(|(seat, _)| seat).collect();
    let through = latest.iter().position(|&seat| game.players[seat].computer.is_none());
    let Some(through) =
        through.filter(|_| session.real_dice && !session.has_rematch && args.integer("move") == Some(session.moves))
    else {
        return Ok(session.redraw(context)?.replacing());
    };
    let maker = &game.players[latest[through]];
    if maker.user != Some(context.caller.user) {
        return Err(Refusal::new("permission", format!("Only {} can take that back.", maker.name)).into());
    }
    for &seat in &latest[..=through] {
        session.game.turn = session.game.players[seat]
            .card
            .pop()
            .map(|(turn, _)| Turn { slips: Vec::new(), ..turn })
            .unwrap_or_default();
    }
    session.reopen(context)?;
    session.moves += 1;
    session.touch(context.caller.user, context.now);
    Ok(session.settle(context, false)?.replacing())
}

fn hint(context: &mut Context, args: &Args) -> Answer {
    on_current_board(context, args, |context, mut session| {
        require_turn(context, &mut session)?;
        let (table, game) = (advise::table(context, session.rules())?, &mut session.game);
        let (seat, dice) =
            game.current(table.rules).zip(game.turn.dice()).ok_or_else(|| Refusal::new("game", "Roll first."))?;
        let mut reply = advise::advice(table, game.position(table.rules), dice, game.turn.rolls_left());
        reply.private = true;
        game.players[seat].hints += 1;
        session.save(context)?;
        Ok(reply)
    })
}

/// The user whose turn it is, if the caller is another player.
fn awaited(context: &Context, session: &Session) -> Result<u64, Stop> {
    let user = context.caller.user;
    let awaited =
        session.current().and_then(|player| player.user).filter(|&other| other != user && session.seats(user));
    awaited.ok_or_else(|| {
        Refusal::new("permission", "That is for the players who are waiting. To leave the game, use /game leave.")
            .into()
    })
}

fn too_soon(what: &str, seconds: i64) -> Stop {
    Refusal::new(
        "too_soon",
        format!("You can {what} in {}, if they stay silent.", counted((seconds + 59) / 60, "minute")),
    )
    .into()
}

fn nudge(context: &mut Context, args: &Args) -> Answer {
    on_current_board(context, args, |context, session| {
        awaited(context, &session)?;
        match session.current().map_or(0, |player| player.seen + session.patience() - context.now) {
            wait @ 1.. => Err(too_soon("nudge them", wait)),
            _ => Ok(session.settle(context, true)?.replacing()),
        }
    })
}

fn drop_player(context: &mut Context, args: &Args) -> Answer {
    on_current_board(context, args, |context, mut session| {
        let user = awaited(context, &session)?;
        match session.mentioned.map(|mentioned| mentioned + DROP_AFTER - context.now) {
            None => Ok(session.redraw(context)?.replacing()),
            Some(wait @ 1..) => Err(too_soon("drop them", wait)),
            Some(_) => {
                session.leave(user);
                session.touch(context.caller.user, context.now);
                Ok(session.settle(context, true)?.replacing())
            }
        }
    })
}
