//! `/project`: gathering for a build together.

mod board;
mod controls;
pub(crate) mod delete;
mod export;
mod forms;
mod history;
mod index;
mod item;
mod lead;
mod load;
mod mine;
mod news;
mod options;
mod picture;
mod receipt;
mod refusal;
mod result;
mod sections;
mod show;
mod start;
mod stored;
mod suggest;
mod undo;
mod view;
mod work;

use tablewright_craft::project::{Entry, Project};

use super::controls::{ASK_PROJECT_NAME, START_PROJECT};
use crate::framework::{DocumentKind, Feature};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("project"),
    commands: &[
        start::NEW,
        show::SHOW,
        work::CLAIM,
        work::RELEASE,
        work::GIVE,
        work::MADE,
        work::TAKE,
        work::RECOUNT,
        mine::MINE,
        history::HISTORY,
        undo::UNDO,
        lead::ADD,
        lead::REMOVE,
        lead::EDIT,
        export::EXPORT,
        lead::CLOSE,
        lead::REOPEN,
        delete::DELETE,
        show::LIST,
    ],
    controls: &[
        controls::SHOW_BOARD.handled_by(show::show_board),
        controls::REFRESH.handled_by(show::refresh),
        controls::SHOW_LIST.handled_by(show::show_list),
        controls::TURN_PAGE.handled_by(show::turn_page),
        controls::SHOW_MINE.handled_by(mine::by_button),
        controls::TURN_HISTORY.handled_by(history::turn_page),
        controls::UNDO_RECEIPT.handled_by(undo::on_receipt).writes(),
        controls::UNDO_ON_BOARD.handled_by(undo::on_board).writes(),
        controls::ASK_CLAIM.handled_by(forms::ask_claim),
        controls::ASK_GIVE.handled_by(forms::ask_give),
        controls::CLAIMED.handled_by(forms::claimed).writes(),
        controls::GAVE.handled_by(forms::gave).writes(),
        ASK_PROJECT_NAME.handled_by(start::ask_name),
        START_PROJECT.handled_by(start::from_plan).writes(),
        delete::GO_ON.handled_by(delete::go_on).writes(),
    ],
    documents: &[
        DocumentKind::of::<index::Index>(),
        DocumentKind::of::<Project>(),
        DocumentKind::of::<Entry>(),
    ],
    result: &[
        ("name closed complete", "The project, and where it stands"),
        (
            "targets missing unclaimed stock surplus craftable unknown",
            "Each item's id, or each unknown name, with its count",
        ),
        ("claims delivered made", "The same for each user"),
        (
            "fuel brewing_fuel",
            "Each has `needed` and `missing`. The second is there if the plan brews",
        ),
        (
            "item",
            "With `item:`, its `id`, `needed`, `delivered`, `stock`, `left` and `unclaimed`",
        ),
        (
            "entries",
            "From `history`, one page from the latest. Each has `entry`, `time`, `user`, \
             `action`, `items`, `stock` (the changes) and `undone`",
        ),
        ("projects", "From `list`. Each has `name` and `closed`"),
    ],
    is_server_only: true,
};
