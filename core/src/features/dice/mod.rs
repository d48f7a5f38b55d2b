//! `/range`, `/roll`, `/odds` and `/macro`.

mod controls;
pub mod macros;
pub mod notation;
pub mod odds;
mod options;
pub mod range;
pub mod roll;
mod saved_macros;
