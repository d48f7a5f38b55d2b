//! The options that plans and projects share.

use crate::framework::Param;

pub const ITEM: Param<String> = Param::text("item").required();
pub const HAVE: Param<String> = Param::text("have");
pub const USE: Param<String> = Param::text("use");
pub const RAW: Param<String> = Param::text("raw");
pub const STONECUTTER: Param<bool> = Param::boolean("stonecutter");
pub const FILE: Param<String> = Param::file("file");
/// Only controls have it: the names in a plan's file that were no item's, with their counts, as JSON.
pub const UNKNOWN: Param<String> = Param::text("unknown");
