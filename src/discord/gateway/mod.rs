//! Receives interactions over Discord's gateway.

mod events;
mod probe;
mod session;
mod supervisor;

pub(crate) use probe::try_connecting;
pub(super) use supervisor::run;
