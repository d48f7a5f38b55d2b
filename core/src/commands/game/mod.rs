//! Hosted games of Yacht.

mod board;
mod card;
pub mod lobby;
pub mod record;
mod review;
pub mod session;
pub mod turn;

use self::session::{Session, Stage};
use crate::command::{Answer, Args, Command, Context, Opt, Refusal, Stop};
use crate::reply::{Choice, Family, Reply};
use crate::text::joined;

const ID: Opt = Opt::text("id", "").required();

pub const SHOW: Command = Command {
    examples: &["/game show"],
    ..Command::new("game show", "Bring your game's board back to the bottom of the channel", show)
};
pub const LEAVE: Command = Command {
    examples: &["/game leave"],
    writes: true,
    ..Command::new("game leave", "Leave your game in this channel", leave)
};
pub const SHOW_CHOSEN: Command = Command::control("game.show", &[], |context, args| {
    Session::load(context, args.text(Args::CHOICE))?.redraw(context)
});
pub const LEAVE_CHOSEN: Command = Command {
    writes: true,
    ..Command::control("game.leave", &[], |context, args| {
        leave_game(Session::load(context, args.text(Args::CHOICE))?, context)
    })
};

/// This channel's games in play: the caller's own if there are any, the latest first.
fn games_here(context: &mut Context) -> Result<Vec<Session>, Stop> {
    let user = context.caller.user;
    let mut games: Vec<Session> = context.list(&context.caller.channel.to_string())?;
    if games.iter().any(|session| session.seats(user)) {
        games.retain(|session| session.seats(user));
    }
    games.sort_by_cached_key(|session| {
        std::cmp::Reverse((session.game.players.iter().map(|player| player.seen).max(), session.id.clone()))
    });
    Ok(games)
}

fn which_game(games: &[Session], control: &Command) -> Reply {
    let mut reply = Reply::new(Family::Yacht, "Which game?");
    reply.private = true;
    let choice = |session: &Session| {
        let names = joined(session.game.players.iter().map(|player| &player.name), ", ");
        let round =
            session.current().map_or("In the lobby".into(), |player| format!("Round {}", player.card.len() + 1));
        Choice::new(&format!("{}: {names}", session.rules().name), &session.id).detailed(&round)
    };
    reply.menu("Choose a game", control.name.into(), games.iter().map(choice));
    reply
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let mut games = games_here(context)?;
    match games.len() {
        0 => Err(Refusal::new("game", "No game is being played in this channel. Start one with /game start.").into()),
        1 => games.remove(0).redraw(context),
        _ => Ok(which_game(&games, &SHOW_CHOSEN)),
    }
}

fn not_playing() -> Stop {
    Refusal::new("game", "You are not in a game in this channel.").into()
}

fn leave(context: &mut Context, _: &Args) -> Answer {
    let mut games = games_here(context)?;
    games.retain(|session| session.seats(context.caller.user));
    match games.len() {
        0 => Err(not_playing()),
        1 => leave_game(games.remove(0), context),
        _ => Ok(which_game(&games, &LEAVE_CHOSEN)),
    }
}

fn leave_game(mut session: Session, context: &mut Context) -> Answer {
    let user = context.caller.user;
    if session.stage == Stage::Over || !session.seats(user) {
        return Err(not_playing());
    }
    let had_turn = session.current().is_some_and(|player| player.user == Some(user));
    session.leave(user);
    session.settle(context, had_turn)
}
