//! Documents in SQLite or PostgreSQL, through one implementation.

mod backup;
mod breaker;
mod commit;
mod connect;
mod database;
mod error;
mod health;
mod location;
mod read;
mod restore;
mod sweep;
mod symptoms;
mod usage;
mod write;

pub(crate) use backup::back_up;
pub(crate) use connect::READERS;
pub(crate) use database::Store;
pub(crate) use error::Error;
pub(crate) use location::Location;
pub(crate) use read::Reader;
pub(crate) use restore::restore;
pub(crate) use write::Commit;
