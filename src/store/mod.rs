//! Documents in SQLite or PostgreSQL, through one implementation.

mod breaker;
mod connect;
mod database;
mod error;
mod location;
mod read;
mod write;

pub use connect::READERS;
pub use database::Store;
pub use error::Error;
pub use location::Location;
pub use read::Reader;
pub use write::Commit;
