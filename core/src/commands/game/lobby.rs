//! Starting a game, and starting it again.

use super::ID;
use super::session::{Session, Stage};
use crate::command::{Answer, Args, Command, Context, Kind, Opt, Refusal, Stop};
use crate::commands::yacht::{RULES, rules_in};
use crate::text::clip;
use crate::yacht::computer::Skill;
use crate::yacht::game::{Game, Player, Turn};

const MOST_PEOPLE: usize = 8;
const LONGEST_NAME: usize = 32;

pub const START: Command = Command {
    details: "Up to 8 people join in the lobby. On your turn, roll, tap the dice to hold, roll again, and pick a box from the Score menu. \
        The end reviews everyone's luck and decisions.\n\
        Nobody is dropped automatically. Once a player has been mentioned and stays silent for 10 minutes, the others can drop them. \
        A game is kept for 30 days after its last move.",
    options: &[
        RULES,
        Opt::new("computer", Kind::Choice(&[("easy", "Easy"), ("perfect", "Perfect")]), "Adds a computer opponent"),
        Opt::text("guests", "People at your phone, whose moves you make: Ann, Bo"),
        Opt::new("real_dice", Kind::Boolean, "You roll real dice, and the bot keeps the score"),
    ],
    examples: &["/game start computer:easy"],
    ..Command::new("game start", "Play Yacht, alone or with others", start)
};

pub const JOIN: Command = Command { writes: true, ..Command::control("game.join", &[ID], join) };
pub const BEGIN: Command = Command { writes: true, ..Command::control("game.begin", &[ID], begin) };
pub const REMATCH: Command = Command { writes: true, ..Command::control("game.rematch", &[ID], rematch) };

fn seat(context: &Context, name: &str, is_guest: bool) -> Player {
    Player {
        name: clip(name, LONGEST_NAME),
        user: Some(context.caller.user),
        is_guest,
        seen: context.now,
        ..Player::default()
    }
}

fn require_room(players: &[Player]) -> Result<(), Stop> {
    match players.iter().filter(|player| player.computer.is_none()).count() {
        ..=MOST_PEOPLE => Ok(()),
        _ => Err(Refusal::new("limit", format!("A game has room for {MOST_PEOPLE} people.")).into()),
    }
}

fn start(context: &mut Context, args: &Args) -> Answer {
    let guests = args
        .text("guests")
        .split([',', ';', '،', '\n'])
        .flat_map(|names| names.split(" and "))
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let mut players = vec![seat(context, &context.caller.name, false)];
    players.extend(guests.map(|name| seat(context, name, true)));
    require_room(&players)?;
    let skill =
        args.optional_text("computer").map(|skill| if skill == "perfect" { Skill::Perfect } else { Skill::Easy });
    players.extend(skill.map(|skill| Player { name: "Computer".into(), computer: Some(skill), ..Player::default() }));

    let game = Game { players, turn: Turn::default() };
    let (id, rules) = (Session::new_id(context)?, rules_in(args).id.into());
    Session {
        id,
        rules,
        real_dice: args.flag("real_dice"),
        stage: Stage::Lobby,
        moves: 0,
        mentioned: None,
        has_rematch: false,
        game,
    }
    .settle(context, false)
}

fn join(context: &mut Context, args: &Args) -> Answer {
    let mut session = Session::load(context, args.text("id"))?;
    if session.seats(context.caller.user) {
        return Ok(session.redraw(context)?.replacing());
    }
    if session.stage != Stage::Lobby {
        return Err(Refusal::new("game", "This game has begun. Start another with /game start.").into());
    }
    let players = &mut session.game.players;
    players.insert(
        players.partition_point(|player| player.computer.is_none()),
        seat(context, &context.caller.name, false),
    );
    require_room(players)?;
    Ok(session.settle(context, false)?.replacing())
}

fn begin(context: &mut Context, args: &Args) -> Answer {
    let mut session = Session::load(context, args.text("id"))?;
    if session.stage != Stage::Lobby {
        return Ok(session.redraw(context)?.replacing());
    }
    if let Some(starter) = session.game.players.first().filter(|starter| starter.user != Some(context.caller.user)) {
        return Err(Refusal::new("permission", format!("{} begins this game.", starter.name)).into());
    }
    session.stage = Stage::Playing;
    session.touch(context.caller.user, context.now);
    Ok(session.settle(context, false)?.replacing())
}

/// The same players, less those who left, in a new message so that the result stays.
fn rematch(context: &mut Context, args: &Args) -> Answer {
    let mut ended = Session::load(context, args.text("id"))?;
    if ended.stage != Stage::Over || ended.has_rematch {
        return Ok(ended.redraw(context)?.replacing());
    }
    if !ended.seats(context.caller.user) {
        return Err(Refusal::new(
            "permission",
            "A rematch is for this game's players. Start your own with /game start.",
        )
        .into());
    }
    let stayed = ended.game.players.iter().filter(|player| !player.has_left);
    let game = Game {
        players: stayed.map(|player| Player { card: Vec::new(), hints: 0, ..player.clone() }).collect(),
        turn: Turn::default(),
    };
    let mut session = Session {
        id: Session::new_id(context)?,
        stage: Stage::Playing,
        moves: 0,
        mentioned: None,
        game,
        ..ended.clone()
    };
    ended.has_rematch = true;
    ended.save(context)?;
    session.touch(context.caller.user, context.now);
    session.settle(context, true)
}
