//! Starting a game, and starting it again.

use super::hosted::{HostedGame, actor};
use crate::features::yacht::common::{RULES, chosen_rules};
use crate::framework::board::{self, Board};
use crate::framework::{Answer, Args, CommandSpec, Context, ID, Param, Response};
use crate::yacht::computer::Skill;
use crate::yacht::hosted::{Session, Stage};

const COMPUTER: Param<Skill> = Param::choice("computer", &["easy", "perfect"], |value| match value
    .as_text(
)? {
    "perfect" => Some(Skill::Perfect),
    _ => Some(Skill::Easy),
});
const GUESTS: Param<String> = Param::text("guests");
const REAL_DICE: Param<bool> = Param::boolean("real_dice");

pub(super) const START: CommandSpec = CommandSpec::new("game start", start)
    .options(&[RULES.spec, COMPUTER.spec, GUESTS.spec, REAL_DICE.spec])
    .examples(&["/game start computer:easy"]);

fn start(context: &mut Context, args: &Args) -> Answer {
    let mut session = Session::new(chosen_rules(args), args.flag(REAL_DICE), args.get(COMPUTER));
    session.join(actor(context), &context.caller.name)?;
    let guests = args.get(GUESTS).unwrap_or_default();
    let names = guests
        .split([',', ';', '،', '\n'])
        .flat_map(|names| names.split(" and "))
        .map(str::trim);
    for name in names.filter(|name| !name.is_empty()) {
        session.add_guest(actor(context), name)?;
    }
    let mut game = HostedGame::new(context, session)?;
    game.save(context)?;
    game.draw(context).map(Response::Message)
}

pub(super) fn join(context: &mut Context, args: &Args) -> Answer {
    let actor = actor(context);
    let is_new = |game: &HostedGame| !game.session.seats(actor.user);
    board::update(context, &args.require(ID)?, is_new, |context, game| {
        Ok(game.session.join(actor, &context.caller.name)?)
    })
}

pub(super) fn begin(context: &mut Context, args: &Args) -> Answer {
    let is_waiting = |game: &HostedGame| game.session.stage == Stage::Lobby;
    board::update(context, &args.require(ID)?, is_waiting, |context, game| {
        Ok(game.session.begin(actor(context))?)
    })
}

/// The new game gets a new message, so that the result stays.
pub(super) fn rematch(context: &mut Context, args: &Args) -> Answer {
    let mut ended = HostedGame::load(context, &args.require(ID)?)?;
    if !ended.session.allows_rematch() {
        return ended.draw(context).map(Response::Update);
    }
    let session = ended.session.rematch(actor(context))?;
    ended.save(context)?;
    let mut game = HostedGame::new(context, session)?;
    game.may_mention = true;
    game.save(context)?;
    game.draw(context).map(Response::Message)
}
