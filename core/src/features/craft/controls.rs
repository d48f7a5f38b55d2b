//! The menu and the buttons under a plan. They carry the plan's whole request.

use super::options::{FUEL, GAME, HAVE, ITEM, LISTED, NOTES, STONECUTTER, UNKNOWN, USE, WOOD};
use crate::framework::{Control, OptionSpec, PAGE, Param};

/// The id of the form that a button opens.
pub(super) const FORM: Param<String> = Param::text("form").required();
pub(super) const PROJECT_NAME: Param<String> = Param::text("name");

const CARRIED: &[OptionSpec] = &[
    ITEM.spec,
    HAVE.spec,
    USE.spec,
    STONECUTTER.spec,
    WOOD.spec,
    FUEL.spec,
    GAME.spec,
    UNKNOWN.spec,
    NOTES.spec,
    LISTED.spec,
    PAGE.spec,
    PROJECT_NAME.spec,
];

/// A menu of choices of recipe, as `use:` takes them.
pub(super) const SWITCH_RECIPE: Control = Control::new("craft.use", CARRIED);
pub(super) const TURN_PAGE: Control = Control::new("craft.page", CARRIED);
pub(super) const SHOW_DIAGRAM: Control = Control::new("craft.draw", CARRIED);
pub(super) const SWITCH_STONECUTTER: Control = Control::new("craft.cut", CARRIED);
pub(super) const USE_LISTED_STOCK: Control = Control::new("craft.stock", CARRIED);
pub(super) const ASK_PROJECT_NAME: Control = Control::new("project.ask", &[FORM.spec]);
pub(super) const START_PROJECT: Control = Control::new("project.new", CARRIED);
