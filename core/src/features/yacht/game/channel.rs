//! Finding one's game among those in a channel, to show it or to leave it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tablewright_text::i18n::{Language, Text, msg};
use tablewright_yacht::Rules;
use tablewright_yacht::hosted::{GameError, Stage};
use tablewright_yacht::position::Position;

use super::controls::{LEAVE_CHOSEN, SHOW_CHOSEN};
use super::hosted::{HostedGame, Mention};
use super::names::name;
use crate::features::yacht::common::rules_name;
use crate::framework::board::{self, At, Place};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Control, Response, refuse,
};
use crate::reply::limits::MENU_CHOICES;
use crate::reply::{ChoiceDraft, Family, Reply};

pub(super) const SHOW: CommandSpec = CommandSpec::new("game show", show)
    .examples(&["/game show"])
    .shared();
pub(super) const LEAVE: CommandSpec = CommandSpec::new("game leave", leave)
    .examples(&["/game leave"])
    .writes();

/// This channel's games in play: the caller's own if there are any, the latest first.
fn games_here(context: &mut Context) -> Result<Vec<HostedGame>, CommandError> {
    let user = context.caller.user;
    let rank = |game: &HostedGame| {
        let last_seen = game
            .session
            .game
            .players
            .iter()
            .map(|player| player.seen)
            .max();
        Reverse((game.session.is_seated(user), last_seen, game.id.clone()))
    };
    let mut latest = BTreeMap::new();
    HostedGame::scan_channel(context, |game| {
        latest.insert(rank(&game), game);
        if latest.len() > MENU_CHOICES {
            latest.pop_last();
        }
    })?;
    let mut games: Vec<_> = latest.into_values().collect();
    if games.iter().any(|game| game.session.is_seated(user)) {
        games.retain(|game| game.session.is_seated(user));
    }
    Ok(games)
}

fn show(context: &mut Context, _: &Args) -> Answer {
    match &games_here(context)?[..] {
        [] => Err(refuse(Code::Game, msg!("game-none-here"))),
        [game] => board::show::<HostedGame>(context, in_chat(&game.id)),
        games => Ok(Response::Message(which_game(
            context.language,
            games,
            SHOW_CHOSEN,
        ))),
    }
}

pub(super) fn show_chosen(context: &mut Context, args: &Args) -> Answer {
    board::show::<HostedGame>(context, in_chat(args.choice()?))
}

fn in_chat(id: &str) -> At<String> {
    At {
        id: id.into(),
        place: Place::Chat,
    }
}

fn leave(context: &mut Context, _: &Args) -> Answer {
    let mut games = games_here(context)?;
    games.retain(|game| game.session.is_seated(context.caller.user));
    match &games[..] {
        [] => Err(GameError::NotPlaying.into()),
        [game] => leave_game(context, &game.id),
        games => Ok(Response::Message(which_game(
            context.language,
            games,
            LEAVE_CHOSEN,
        ))),
    }
}

pub(super) fn leave_chosen(context: &mut Context, args: &Args) -> Answer {
    leave_game(context, args.choice()?)
}

fn leave_game(context: &mut Context, id: &str) -> Answer {
    board::update(context, in_chat(id), |context, game: &mut HostedGame| {
        let user = context.caller.user;
        let mention = if game.session.has_turn(user) {
            Mention::IfAway
        } else {
            Mention::Nobody
        };
        game.session.leave(user)?;
        game.advance(context, mention)
    })
}

fn which_game(language: Language, games: &[HostedGame], control: Control) -> Reply {
    let choice = |HostedGame { id, session, .. }: &HostedGame| {
        let players = Text::list(session.game.players.iter().map(name));
        let progress = match session.current() {
            Some(player) => msg!("game-round", round = player.card.len() + 1),
            None => msg!("game-in-lobby"),
        };
        ChoiceDraft::new(
            msg!(
                "game-choice",
                rules = rules_name(session.rules),
                players = players
            ),
            id,
        )
        .detail(progress)
    };
    let mut reply = Reply::new(language, Family::Yacht, msg!("game-which"));
    reply.private = true;
    reply.menu(control.id(), &msg!("game-choose"), games.iter().map(choice));
    reply
}

/// The rules of the game that has begun here, and the caller's card in it. If it is their turn, or
/// their guest's, it is that card.
pub(crate) fn begun_here(
    context: &mut Context,
) -> Result<Option<(&'static Rules, Option<Position>)>, CommandError> {
    let user = Some(context.caller.user);
    let games = games_here(context)?;
    Ok(games
        .iter()
        .map(|game| &game.session)
        .find(|session| session.stage == Stage::Playing)
        .map(|session| {
            let own = session
                .current()
                .into_iter()
                .chain(&session.game.players)
                .find(|player| {
                    player.user == user && !player.has_left && !player.has_finished(session.rules)
                });
            (
                session.rules,
                own.map(|player| player.standing(session.rules).0),
            )
        }))
}
