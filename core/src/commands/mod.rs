//! One file for each command: arguments in, a call to the rules, a reply out.

mod advise;
mod check;
mod craft;
mod game;
mod help;
mod macros;
mod notation;
mod odds;
mod packs;
mod page;
mod plan;
mod privacy;
mod project;
mod range;
mod roll;
mod yacht;

use crate::command::{Command, DocumentKind};

/// Every command and control.
pub const TABLE: &[Command] = &[
    range::RANGE,
    roll::ROLL,
    roll::AGAIN,
    roll::secret::PEEK,
    roll::secret::REVEAL,
    odds::ODDS,
    odds::SHOW,
    macros::SAVE,
    macros::LIST,
    macros::DELETE,
    macros::TURN_PAGE,
    macros::ROLL,
    check::CHECK,
    check::ASK_MODIFIER,
    check::ROLL,
    check::ASK_MONSTERS,
    check::ADD,
    check::STEP,
    yacht::YACHT,
    advise::ADVISE,
    game::lobby::START,
    game::SHOW,
    game::LEAVE,
    game::record::STATS,
    game::SHOW_CHOSEN,
    game::LEAVE_CHOSEN,
    game::lobby::JOIN,
    game::lobby::BEGIN,
    game::lobby::REMATCH,
    game::turn::ROLL,
    game::turn::HOLD,
    game::turn::SCORE,
    game::turn::HINT,
    game::turn::NUDGE,
    game::turn::DROP,
    game::turn::UNDO,
    game::turn::ASK_DICE,
    game::turn::TYPED,
    craft::CRAFT,
    craft::SWITCH,
    craft::MATERIALS,
    project::NEW,
    project::SHOW,
    project::CLAIM,
    project::RELEASE,
    project::GIVE,
    project::MADE,
    project::MINE,
    project::UNDO,
    project::ADD,
    project::REMOVE,
    project::EDIT,
    project::EXPORT,
    project::CLOSE,
    project::LIST,
    project::controls::SHOW,
    project::controls::REFRESH,
    project::controls::PAGE,
    project::controls::TURN_PAGE,
    project::controls::MINE,
    project::controls::ASK_CLAIM,
    project::controls::ASK_GIVE,
    project::controls::CLAIMED,
    project::controls::GAVE,
    project::controls::ASK_NAME,
    project::controls::START,
    packs::ADD,
    packs::LIST,
    packs::REMOVE,
    privacy::SHOW,
    privacy::DELETE,
    help::HELP,
];

/// Every kind of stored document. One that is not listed cannot be saved.
pub const DOCUMENTS: &[DocumentKind] = &[
    DocumentKind::of::<macros::book::Book>(),
    DocumentKind::of::<roll::secret::Secret>(),
    DocumentKind::of::<check::list::Check>(),
    DocumentKind::of::<game::session::Session>(),
    DocumentKind::of::<game::record::Record>(),
    DocumentKind::of::<project::stored::Index>(),
    DocumentKind::of::<project::stored::Project>(),
    DocumentKind::of::<project::stored::Entry>(),
    DocumentKind::of::<packs::Shelf>(),
    DocumentKind::of::<crate::craft::Addition>(),
];
