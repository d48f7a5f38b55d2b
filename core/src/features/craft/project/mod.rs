//! `/project`: gathering for a build together.

mod board;
mod controls;
mod export;
mod index;
mod lead;
mod options;
mod receipt;
mod refusal;
mod result;
mod show;
mod stored;
mod suggest;
mod view;
mod work;

use super::controls::{ASK_PROJECT_NAME, START_PROJECT};
use crate::framework::{DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("project"),
    commands: &[
        lead::NEW,
        show::SHOW,
        work::CLAIM,
        work::RELEASE,
        work::GIVE,
        work::MADE,
        show::MINE,
        work::UNDO,
        lead::ADD,
        lead::REMOVE,
        lead::EDIT,
        export::EXPORT,
        lead::CLOSE,
        show::LIST,
    ],
    controls: &[
        controls::SHOW_BOARD.handled_by(show::show_board),
        controls::REFRESH.handled_by(show::refresh),
        controls::SHOW_LIST.handled_by(show::show_list),
        controls::TURN_PAGE.handled_by(show::turn_page),
        controls::SHOW_MINE.handled_by(show::show_mine),
        controls::ASK_CLAIM.handled_by(work::ask_claim),
        controls::ASK_GIVE.handled_by(work::ask_give),
        controls::CLAIMED.handled_by(work::claimed).writes(),
        controls::GAVE.handled_by(work::gave).writes(),
        ASK_PROJECT_NAME.handled_by(lead::ask_name),
        START_PROJECT.handled_by(lead::start_from_plan).writes(),
    ],
    documents: &[
        DocumentKind::of::<index::Index>(),
        DocumentKind::of::<stored::StoredProject>(),
        DocumentKind::of::<stored::StoredEntry>(),
    ],
    is_server_only: true,
};
