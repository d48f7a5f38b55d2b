//! The options that plans and projects share.

use crate::framework::Param;

pub(super) const ITEM: Param<String> = Param::text("item").required();
pub(super) const HAVE: Param<String> = Param::text("have");
pub(super) const USE: Param<String> = Param::text("use");
pub(super) const RAW: Param<String> = Param::text("raw");
pub(super) const STONECUTTER: Param<bool> = Param::boolean("stonecutter");
pub(super) const WOOD: Param<String> = Param::text("wood");
pub(super) const FUEL: Param<String> = Param::text("fuel");
pub(super) const GAME: Param<String> = Param::text("game");
pub(super) const MISSING_ONLY: Param<bool> = Param::boolean("missing_only");
pub(super) const FILE: Param<String> = Param::file("file");

// Only controls have these.
/// How a plan's file was read, as JSON.
pub(super) const NOTES: Param<String> = Param::text("notes");
/// The stock that the file lists, as `have:` takes it.
pub(super) const LISTED: Param<String> = Param::text("listed");
/// The names in the file that were no item's, with their counts, as JSON.
pub(super) const UNKNOWN: Param<String> = Param::text("unknown");
