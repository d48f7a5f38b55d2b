//! Starting a game, and starting it again.

use tablewright_table::options::people;
use tablewright_table::words::Word;
use tablewright_yacht::Rules;
use tablewright_yacht::computer::Skill;
use tablewright_yacht::hosted::{Session, Stage};

use super::hosted::{HostedGame, Mention, actor, update};
use crate::features::preferences::Preferences;
use crate::features::yacht::common::RULES;
use crate::framework::board::{self, Board, Place};
use crate::framework::{Answer, Args, CommandSpec, Context, ID, Param};

const COMPUTER: Param<Skill> = Param::choice("computer", &["easy", "perfect"], |value| {
    value.as_text()?.parse().ok()
});
const GUESTS: Param<String> = Param::text("guests");
const REAL_DICE: Param<bool> = Param::boolean("real_dice");

pub(super) const START: CommandSpec = CommandSpec::new("game start", start)
    .options(&[RULES.spec, COMPUTER.spec, GUESTS.spec, REAL_DICE.spec])
    .examples(&["/game start computer:easy"])
    .shared();

fn start(context: &mut Context, args: &Args) -> Answer {
    let rules = args
        .get(RULES)
        .or(context.of_server::<Preferences>()?.yacht())
        .unwrap_or(Rules::YACHT);
    let mut session = Session::new(rules, args.flag(REAL_DICE), args.get(COMPUTER));
    session.join(actor(context), &context.caller.name)?;
    let guests = args.get(GUESTS).unwrap_or_default();
    for name in people(&guests).iter().filter(|name| !Word::Me.is(name)) {
        session.add_guest(actor(context), name)?;
    }
    post(context, session, Mention::Nobody)
}

/// Stores a new game, and answers with its board.
fn post(context: &mut Context, session: Session, mention: Mention) -> Answer {
    let mut game = HostedGame::new(context, session)?;
    game.advance(context, mention)?;
    board::post(context, &game, (), Place::Chat)
}

pub(super) fn join(context: &mut Context, args: &Args) -> Answer {
    let user = context.caller.user;
    let applies = |session: &Session| !session.is_seated(user);
    update(
        context,
        args,
        Mention::Nobody,
        applies,
        |context, session| Ok(session.join(actor(context), &context.caller.name)?),
    )
}

pub(super) fn begin(context: &mut Context, args: &Args) -> Answer {
    let applies = |session: &Session| session.stage == Stage::Lobby;
    update(
        context,
        args,
        Mention::Nobody,
        applies,
        |context, session| Ok(session.begin(actor(context))?),
    )
}

/// The new game gets a new message, so that the result stays.
pub(super) fn rematch(context: &mut Context, args: &Args) -> Answer {
    let mut ended = HostedGame::load(context, &args.require(ID)?)?;
    if !ended.session.allows_rematch() {
        return board::stale(context, &ended, Place::Board);
    }
    let session = ended.session.rematch(actor(context))?;
    ended.save(context)?;
    post(context, session, Mention::IfAway)
}
