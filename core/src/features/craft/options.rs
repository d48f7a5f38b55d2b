//! The options that plans and projects share.

use crate::framework::Param;

pub(super) const ITEM: Param<String> = Param::text("item").required();
pub(super) const HAVE: Param<String> = Param::text("have");
pub(super) const USE: Param<String> = Param::text("use");
pub(super) const RAW: Param<String> = Param::text("raw");
pub(super) const STONECUTTER: Param<bool> = Param::boolean("stonecutter");
pub(super) const FILE: Param<String> = Param::file("file");
/// Only controls have it: the names in a plan's file that were no item's, with their counts, as
/// JSON.
pub(super) const UNKNOWN: Param<String> = Param::text("unknown");
