//! Gathering for a build together: who has claimed, brought and made what.

mod counts;
mod error;
pub(crate) mod ledger;
mod state;
mod status;
#[cfg(test)]
mod tests;

pub(crate) use error::ProjectError;
pub(crate) use state::{Action, Contributor, Entry, Member, Project};
pub(crate) use status::Status;
