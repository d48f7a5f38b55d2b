//! Gathering for a build together: who has claimed, brought and made what.

mod counts;
mod error;
pub mod ledger;
mod state;
mod status;
#[cfg(test)]
mod tests;

pub use error::ProjectError;
pub use state::{Action, Contributor, Entry, Member, Project};
pub use status::Status;
