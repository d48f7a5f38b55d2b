//! The options and buttons of random tables.

use crate::framework::collection::SERVER;
use crate::framework::{Control, PAGE, Param};

pub(super) const NAME: Param<String> = Param::text("name").required();
pub(super) const ENTRIES: Param<String> = Param::text("entries");
pub(super) const FILE: Param<String> = Param::file("file");
pub(crate) const OPTIONS: Param<String> = Param::text("options").required();
pub(crate) const COUNT: Param<usize> = Param::integer("count", 1..=MOST_PICKS as i64);
pub(crate) const MOST_PICKS: usize = 50;

pub(super) const ASK: Control = Control::new("table.ask", &[NAME.spec, SERVER.spec, ENTRIES.spec]);
pub(super) const SAVE: Control =
    Control::new("table.save", &[NAME.spec, SERVER.spec, ENTRIES.spec]);
pub(super) const TURN_PAGE: Control =
    Control::new("table.page", &[NAME.spec, SERVER.spec, PAGE.spec]);
/// A menu of tables' names.
pub(super) const SHOW_CHOSEN: Control = Control::new("table.show", &[]);
pub(crate) const PICK: Control = Control::new("pick.again", &[OPTIONS.spec, COUNT.spec]);
