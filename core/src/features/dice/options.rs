//! The options that the dice commands share with their controls.

use crate::framework::{ANY_INTEGER, Param};

pub(super) const EXPRESSION: Param<String> = Param::text("expression").required();
pub(super) const NAME: Param<String> = Param::text("name").required();
pub(super) const SECRET: Param<bool> = Param::boolean("secret");
pub(super) const GM: Param<u64> = Param::user("gm");
pub(super) const TARGET: Param<i64> = Param::integer("target", ANY_INTEGER);
pub(super) const VERSUS: Param<String> = Param::text("versus");
pub(super) const ROLLS: Param<String> = Param::text("rolls");

pub(super) const GAME: Param<String> = Param::text("game");
pub(super) const CHANGES: Param<String> = Param::text("changes");
pub(super) const LENGTH: Param<String> = Param::choice("length", &["short", "long"], |value| {
    value.as_text().map(String::from)
})
.required();
/// How many changes there had been when the button was drawn.
pub(super) const STEP: Param<i64> = Param::integer("step", ANY_INTEGER).required();
