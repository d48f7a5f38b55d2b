//! `/game`: hosted games of Yacht.

mod board;
mod card;
mod channel;
mod controls;
mod hosted;
mod lobby;
mod names;
mod record;
mod refusal;
mod result;
mod review;
mod stats;
mod stored;
mod turn;

pub(super) use self::channel::begun_here;
use crate::framework::{DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("game"),
    commands: &[lobby::START, channel::SHOW, channel::LEAVE, stats::STATS],
    controls: &[
        controls::SHOW_CHOSEN.handled_by(channel::show_chosen),
        controls::LEAVE_CHOSEN
            .handled_by(channel::leave_chosen)
            .writes(),
        controls::JOIN.handled_by(lobby::join).writes(),
        controls::BEGIN.handled_by(lobby::begin).writes(),
        controls::REMATCH.handled_by(lobby::rematch).writes(),
        controls::ROLL.handled_by(turn::roll).writes(),
        controls::KEEP.handled_by(turn::keep).writes(),
        controls::HOLD.handled_by(turn::hold).writes(),
        controls::SCORE.handled_by(turn::score).writes(),
        controls::HINT.handled_by(turn::hint).writes(),
        controls::NUDGE.handled_by(turn::nudge).writes(),
        controls::DROP.handled_by(turn::drop_player).writes(),
        controls::UNDO.handled_by(turn::undo).writes(),
        controls::ASK_DICE.handled_by(turn::ask_dice),
        controls::ENTER_DICE.handled_by(turn::enter_dice).writes(),
    ],
    documents: &[
        DocumentKind::of::<stored::StoredGame>(),
        DocumentKind::of::<record::Record>(),
    ],
    result: &[
        (
            "rules stage turn dice rolls_left",
            "Where the game stands. The turn is a seat, from 0",
        ),
        (
            "players",
            "Each has `name`, `user`, `left`, `scores`, `total`, `hints`, and at the end `lost` \
             and `luck`",
        ),
        ("record leaderboards guests", "From `stats`, by rules"),
    ],
    ..Feature::EMPTY
};
