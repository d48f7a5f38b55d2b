//! Receives interactions over Discord's gateway.
//!
//! serenity's client is not used for this. It parses each event several times over, which took most
//! of a command's time, and it spins on a closed socket after some close codes.

mod shard;
mod socket;
mod supervisor;

pub(super) use supervisor::run;
pub(crate) use supervisor::try_connecting;
