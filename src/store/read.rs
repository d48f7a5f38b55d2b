//! Reads, which give up quickly so that commands can answer without them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tablewright_core::store::{Content, Documents, Query, Stored, Unavailable};
use tokio::runtime::Handle;

use super::{Error, Store};

/// Connections for reading.
pub const READERS: usize = 10;
const ONE_DOCUMENT: Duration = Duration::from_millis(500);
const MANY_DOCUMENTS: Duration = Duration::from_secs(5);
const REST_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// After a failed read, the next ones fail at once for a while.
#[derive(Default)]
pub struct Breaker(Mutex<Option<(Instant, &'static str)>>);

impl Breaker {
    fn check(&self) -> Result<(), Unavailable> {
        match *self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some((failed, advice)) if failed.elapsed() < REST_AFTER_FAILURE => Err(Unavailable(advice.into())),
            _ => Ok(()),
        }
    }

    fn trip(&self, error: &Error) -> Unavailable {
        tracing::warn!(%error, "a read failed");
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), error.advice()));
        Unavailable(error.advice().into())
    }
}

impl Store {
    async fn select(self: &Arc<Self>, query: Query<'_>) -> Result<Vec<Stored>, Error> {
        let Some(pools) = self.existing().await? else { return Ok(Vec::new()) };
        let (sql, argument) = match query {
            Query::Key(key) => {
                ("SELECT key, revision, format, body, expires_at FROM documents WHERE key = $1", key.to_owned())
            }
            Query::Folder(folder) => {
                ("SELECT key, revision, format, body, expires_at FROM documents WHERE folder = $1", folder.to_owned())
            }
            Query::Mentioning(user) => (
                "SELECT key, revision, format, body, expires_at FROM mentions JOIN documents USING (key) WHERE person = $1",
                user.to_string(),
            ),
        };
        // No key holds a NUL, and PostgreSQL would call one an error.
        let rows = sqlx::query_as(sql).bind(argument.replace('\0', " ")).fetch_all(&pools.readers).await?;
        Ok(rows
            .into_iter()
            .map(|(key, revision, format, body, expires)| Stored {
                key,
                revision,
                content: Content { format, body, expires },
            })
            .collect())
    }

    /// Whether this interaction's writes have been committed.
    pub async fn has_receipt(self: &Arc<Self>, interaction: u64) -> Result<bool, Unavailable> {
        self.guarded(ONE_DOCUMENT, async {
            let Some(pools) = self.existing().await? else { return Ok(false) };
            let receipt =
                sqlx::query("SELECT expires_at FROM receipts WHERE interaction = $1").bind(interaction.to_string());
            Ok(receipt.fetch_optional(&pools.readers).await?.is_some())
        })
        .await
    }

    /// Whether it can be read. An SQLite file that is yet to be created counts.
    pub async fn is_healthy(self: &Arc<Self>) -> bool {
        matches!(tokio::time::timeout(ONE_DOCUMENT, self.select(Query::Key(""))).await, Ok(Ok(_)))
    }

    async fn guarded<T>(
        &self,
        patience: Duration,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Unavailable> {
        self.breaker.check()?;
        tokio::time::timeout(patience, read)
            .await
            .unwrap_or(Err(Error::Slow))
            .map_err(|error| self.breaker.trip(&error))
    }
}

/// The store as the core reads it, from a blocking thread.
pub struct View<'a> {
    store: &'a Arc<Store>,
}

impl<'a> View<'a> {
    pub fn new(store: &'a Arc<Store>) -> Self {
        Self { store }
    }
}

impl Documents for View<'_> {
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
        let patience = if matches!(query, Query::Key(_)) { ONE_DOCUMENT } else { MANY_DOCUMENTS };
        Handle::current().block_on(self.store.guarded(patience, self.store.select(query)))
    }
}
