//! Gathering for a build together: who has claimed, brought and made what.

mod change;
mod counts;
mod entry;
mod error;
mod fuel;
pub(crate) mod ledger;
mod making;
mod state;
mod status;
mod stored_names;
#[cfg(test)]
mod tests;
pub(crate) mod work;

pub(crate) use change::{Change, Delta};
pub(crate) use entry::{Action, Entry};
pub(crate) use error::ProjectError;
pub(crate) use fuel::FuelNeed;
pub(crate) use state::{Contributor, Member, Project};
pub(crate) use status::Status;
pub(crate) use stored_names::{Listed, read_listed};
