//! Gathering for a build together: who has claimed, brought and made what.

mod change;
mod counts;
mod entry;
mod error;
mod fuel;
pub mod ledger;
mod making;
mod shorthand;
mod state;
mod status;
mod stored_names;
#[cfg(test)]
mod tests;
pub mod work;

pub use change::{Change, Delta};
pub use entry::{Action, Entry};
pub use error::ProjectError;
pub use fuel::FuelNeed;
pub use shorthand::Shorthand;
pub use state::{Contributor, Member, Project};
pub use status::Status;
pub use stored_names::{Listed, read_listed};
