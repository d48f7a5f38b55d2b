//! The menu and the button under a plan. They carry the plan's whole request.

use super::options::{HAVE, ITEM, STONECUTTER, UNKNOWN, USE};
use crate::framework::{Control, Param};

/// The id of the form that a button opens.
pub(super) const FORM: Param<String> = Param::text("form").required();
pub(super) const PROJECT_NAME: Param<String> = Param::text("name");

/// A menu of choices of recipe, as `use:` takes them.
pub(super) const SWITCH_RECIPE: Control = Control::new(
    "craft.use",
    &[
        ITEM.spec,
        HAVE.spec,
        USE.spec,
        STONECUTTER.spec,
        UNKNOWN.spec,
    ],
);
pub(super) const ASK_PROJECT_NAME: Control = Control::new("project.ask", &[FORM.spec]);
pub(super) const START_PROJECT: Control = Control::new(
    "project.new",
    &[
        ITEM.spec,
        HAVE.spec,
        USE.spec,
        STONECUTTER.spec,
        UNKNOWN.spec,
        PROJECT_NAME.spec,
    ],
);
