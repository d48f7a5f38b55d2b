//! The buttons, menus and forms of a project's board. With a `page`, they are on its private full
//! list instead.

use crate::framework::{Control, ID, OptionSpec, PAGE, Param};

/// The id of the item that was chosen from a menu.
pub(super) const CHOSEN_ITEM: Param<String> = Param::text("item");
pub(super) const AMOUNT: Param<String> = Param::text("amount");
pub(super) const TYPED_ITEMS: Param<String> = Param::text("items");

/// The menu entry that asks for a list instead of one item.
pub(super) const OTHER_ITEMS: &str = "*";

pub(super) const ENTRY: Param<u64> = Param::integer("entry", 1..=1_000_000_000);

const ON_PAGE: &[OptionSpec] = &[ID.spec, PAGE.spec];
const ANSWERED: &[OptionSpec] = &[
    ID.spec,
    PAGE.spec,
    CHOSEN_ITEM.spec,
    AMOUNT.spec,
    TYPED_ITEMS.spec,
];

pub(super) const SHOW_BOARD: Control = Control::new("project.board", &[ID.spec]);
pub(super) const REFRESH: Control = Control::new("project.refresh", &[ID.spec]);
pub(super) const SHOW_LIST: Control = Control::new("project.list", ON_PAGE);
pub(super) const TURN_PAGE: Control = Control::new("project.page", ON_PAGE);
pub(super) const SHOW_MINE: Control = Control::new("project.mine", &[ID.spec]);

pub(super) const TURN_HISTORY: Control = Control::new("project.history", ON_PAGE);
// Each redraws the kind of message that it is on.
pub(super) const UNDO_RECEIPT: Control = Control::new("project.undo", &[ID.spec, ENTRY.spec]);
pub(super) const UNDO_ON_BOARD: Control =
    Control::new("project.revert", &[ID.spec, ENTRY.spec, PAGE.spec]);
// Menus of item ids, which open a form.
pub(super) const ASK_CLAIM: Control = Control::new("project.claim", ON_PAGE);
pub(super) const ASK_GIVE: Control = Control::new("project.give", ON_PAGE);
pub(super) const CLAIMED: Control = Control::new("project.claimed", ANSWERED);
pub(super) const GAVE: Control = Control::new("project.gave", ANSWERED);
