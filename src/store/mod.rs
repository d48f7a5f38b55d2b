//! Documents in SQLite or PostgreSQL, through one implementation.

mod breaker;
mod connect;
mod database;
mod error;
mod location;
mod read;
mod write;

pub(crate) use connect::READERS;
pub(crate) use database::Store;
pub(crate) use error::Error;
pub(crate) use location::Location;
pub(crate) use read::Reader;
pub(crate) use write::Commit;
