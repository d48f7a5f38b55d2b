//! The store, which opens its database when it is first needed.

use std::sync::Arc;

use tokio::sync::OnceCell;

use super::breaker::Breaker;
use super::connect::{self, Pools};
use super::error::Error;
use super::location::Location;
use super::symptoms::Symptoms;
use super::usage::RecentUsage;
use super::write::Waiting;

pub(crate) struct Store {
    pub(super) location: Location,
    pools: OnceCell<Pools>,
    pub(super) breaker: Breaker,
    pub(super) usage: RecentUsage,
    pub(super) symptoms: Symptoms,
    pub(super) waiting: Waiting,
}

impl Store {
    /// Nothing is opened until it is needed.
    pub(crate) fn new(location: Location) -> Arc<Self> {
        Arc::new(Self {
            location,
            pools: OnceCell::new(),
            breaker: Breaker::default(),
            usage: RecentUsage::default(),
            symptoms: Symptoms::default(),
            waiting: Waiting::default(),
        })
    }

    /// Opens and migrates the database, unless it is an SQLite file that nothing has been written
    /// to yet.
    pub(crate) async fn open(self: &Arc<Self>) -> Result<(), Error> {
        self.existing().await.map(drop)
    }

    /// Closing lets SQLite fold its log into the main file.
    pub(crate) async fn close(&self) {
        if let Some(pools) = self.pools.get() {
            pools.readers.close().await;
            pools.writers.close().await;
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.pools.initialized()
    }

    /// The connections, unless the database is an SQLite file that has not been created yet.
    pub(super) async fn existing(self: &Arc<Self>) -> Result<Option<Pools>, Error> {
        if self.is_open() || self.location.exists()? {
            self.created().await.map(Some)
        } else {
            Ok(None)
        }
    }

    /// The connections, to a database that is created if need be.
    pub(super) async fn created(self: &Arc<Self>) -> Result<Pools, Error> {
        if let Some(pools) = self.pools.get() {
            return Ok(pools.clone());
        }
        // In a task of its own, so that a reader who gives up does not cut a migration short.
        let store = self.clone();
        let opening = tokio::spawn(async move {
            store
                .pools
                .get_or_try_init(|| connect::open(&store.location))
                .await
                .cloned()
        });
        opening.await.map_err(|_| Error::Slow)?
    }
}
