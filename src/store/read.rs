//! Reads, which give up quickly so that commands can answer without them.

use std::sync::Arc;
use std::time::Duration;

use tablewright_core::store::{Content, Documents, Query, Stored, Unavailable};
use tablewright_core::{Language, Text};
use tokio::runtime::Handle;

use super::{Error, Store};

const ONE_DOCUMENT: Duration = Duration::from_millis(500);
const MANY_DOCUMENTS: Duration = Duration::from_secs(5);

impl Store {
    async fn select(self: &Arc<Self>, query: Query<'_>) -> Result<Vec<Stored>, Error> {
        let Some(pools) = self.existing().await? else {
            return Ok(Vec::new());
        };
        let (sql, argument) = match query {
            Query::Key(key) => (
                "SELECT key, revision, format, body, expires_at FROM documents WHERE key = $1",
                key.to_owned(),
            ),
            Query::Folder(folder) => (
                "SELECT key, revision, format, body, expires_at FROM documents WHERE folder = $1",
                folder.to_owned(),
            ),
            Query::Mentioning(user) => (
                "SELECT key, revision, format, body, expires_at FROM mentions JOIN \
                 documents USING (key) WHERE person = $1",
                user.to_string(),
            ),
        };
        // No key holds a NUL, and PostgreSQL would call one an error.
        let rows = sqlx::query_as(sql)
            .bind(argument.replace('\0', " "))
            .fetch_all(&pools.readers)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(key, revision, format, body, expires)| Stored {
                key,
                revision,
                content: Content {
                    format,
                    body,
                    expires,
                },
            })
            .collect())
    }

    /// Whether this interaction's writes have been committed.
    pub(crate) async fn has_receipt(self: &Arc<Self>, interaction: u64) -> Result<bool, Text> {
        self.breaker
            .guard(ONE_DOCUMENT, async {
                let Some(pools) = self.existing().await? else {
                    return Ok(false);
                };
                let receipt = sqlx::query("SELECT expires_at FROM receipts WHERE interaction = $1")
                    .bind(interaction.to_string());
                Ok(receipt.fetch_optional(&pools.readers).await?.is_some())
            })
            .await
    }

    /// Whether it can be read. An SQLite file that is yet to be created counts.
    pub(crate) async fn is_healthy(self: &Arc<Self>) -> bool {
        matches!(
            tokio::time::timeout(ONE_DOCUMENT, self.select(Query::Key(""))).await,
            Ok(Ok(_))
        )
    }
}

/// The store as the core reads it, from a blocking thread.
pub(crate) struct Reader<'a> {
    store: &'a Arc<Store>,
    /// The language in which a failure is explained.
    language: Language,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(store: &'a Arc<Store>, language: Language) -> Self {
        Self { store, language }
    }
}

impl Documents for Reader<'_> {
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
        let timeout = if matches!(query, Query::Key(_)) {
            ONE_DOCUMENT
        } else {
            MANY_DOCUMENTS
        };
        let read = self.store.breaker.guard(timeout, self.store.select(query));
        Handle::current()
            .block_on(read)
            .map_err(|advice| Unavailable(self.language.plain(&advice)))
    }
}
