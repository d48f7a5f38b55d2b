//! Documents in SQLite or PostgreSQL, through one implementation.

mod connect;
mod error;
mod location;
mod read;
mod write;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::OnceCell;

use self::connect::Pools;
pub use self::error::Error;
pub use self::location::Location;
use self::read::Breaker;
pub use self::read::{READERS, View};
pub use self::write::Commit;

pub struct Store {
    location: Location,
    pools: OnceCell<Pools>,
    breaker: Breaker,
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

impl Store {
    /// Nothing is opened until it is needed.
    pub fn new(location: Location) -> Arc<Self> {
        Arc::new(Self { location, pools: OnceCell::new(), breaker: Breaker::default() })
    }

    /// Opens and migrates the database, unless it is an SQLite file that nothing has been written to yet.
    pub async fn open(self: &Arc<Self>) -> Result<(), Error> {
        self.existing().await.map(drop)
    }

    /// Closing lets SQLite fold its log into the main file.
    pub async fn close(&self) {
        if let Some(pools) = self.pools.get() {
            pools.readers.close().await;
            pools.writers.close().await;
        }
    }

    pub fn is_open(&self) -> bool {
        self.pools.initialized()
    }

    async fn existing(self: &Arc<Self>) -> Result<Option<Pools>, Error> {
        if self.is_open() || self.location.exists()? { self.created().await.map(Some) } else { Ok(None) }
    }

    async fn created(self: &Arc<Self>) -> Result<Pools, Error> {
        if let Some(pools) = self.pools.get() {
            return Ok(pools.clone());
        }
        // In a task of its own, so that a reader who gives up does not cut a migration short.
        let store = self.clone();
        let opening =
            tokio::spawn(async move { store.pools.get_or_try_init(|| connect::open(&store.location)).await.cloned() });
        opening.await.map_err(|_| Error::Slow)?
    }
}
