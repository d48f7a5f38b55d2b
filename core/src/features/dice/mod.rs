//! `/range`, `/roll` and `/odds`, and the ways to keep dice at hand: `/macro`, `/character` and
//! `/panel`.

mod character_rolls;
pub(super) mod characters;
mod controls;
pub(super) mod macros;
pub(super) mod notation;
pub(super) mod odds;
mod options;
pub(super) mod panel;
pub(super) mod range;
pub(super) mod roll;
pub(super) mod saved_characters;
pub(super) mod saved_macros;
pub(super) mod system_help;
