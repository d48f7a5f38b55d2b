//! The options that the dice commands share with their controls.

use crate::framework::{ANY_INTEGER, Param};

pub const EXPRESSION: Param<String> = Param::text("expression").required();
pub const SECRET: Param<bool> = Param::boolean("secret");
pub const GM: Param<u64> = Param::user("gm");
pub const TARGET: Param<i64> = Param::integer("target", ANY_INTEGER);
pub const VERSUS: Param<String> = Param::text("versus");
/// Means the server's macros instead of the caller's own.
pub const SERVER: Param<bool> = Param::boolean("server");
