//! The options that the dice commands share with their controls.

use crate::framework::{ANY_INTEGER, Param};

pub(super) const EXPRESSION: Param<String> = Param::text("expression").required();
pub(super) const NAME: Param<String> = Param::text("name").required();
pub(super) const SECRET: Param<bool> = Param::boolean("secret");
pub(super) const GM: Param<u64> = Param::user("gm");
pub(super) const TARGET: Param<i64> = Param::integer("target", ANY_INTEGER);
pub(super) const VERSUS: Param<String> = Param::text("versus");
pub(super) const ROLLS: Param<String> = Param::text("rolls");
