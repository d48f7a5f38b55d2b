//! `/range`, `/roll`, `/odds` and `/macro`.

mod controls;
pub(super) mod macros;
pub(super) mod notation;
pub(super) mod odds;
mod options;
pub(super) mod range;
pub(super) mod roll;
mod saved_macros;
pub(super) mod system_help;
