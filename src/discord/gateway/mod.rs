//! Receives interactions over Discord's gateway.

mod events;
mod session;
mod supervisor;

pub(super) use supervisor::run;
