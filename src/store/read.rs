//! Reads, which give up quickly so that commands can answer without them.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;
use tablewright_core::store::{Account, Content, Documents, Query, Stored, Unavailable};
use tablewright_core::{Language, Text};
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::database::Store;
use super::error::Error;
use super::usage::{Whose, sizes_on};

const ONE_DOCUMENT: Duration = Duration::from_millis(500);
const MANY_DOCUMENTS: Duration = Duration::from_secs(5);

/// Only the keys are sorted, so the database never holds all the bodies at once.
fn statement(query: Query) -> (&'static str, String) {
    match query {
        Query::Key(key) => (
            "SELECT key, revision, format, body, expires_at FROM documents WHERE key = $1",
            key.to_owned(),
        ),
        Query::Folder(folder) => (
            "SELECT key, revision, format, body, expires_at FROM documents \
             WHERE key IN (SELECT key FROM documents WHERE folder = $1) ORDER BY key",
            folder.to_owned(),
        ),
        Query::Mentioning(user) => (
            "SELECT key, revision, format, body, expires_at FROM documents \
             WHERE key IN (SELECT key FROM mentions WHERE person = $1) ORDER BY key",
            user.to_string(),
        ),
    }
}

impl Store {
    async fn select(
        self: &Arc<Self>,
        query: Query<'_>,
        mut visit: impl FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let Some(pools) = self.existing().await? else {
            return Ok(());
        };
        let (sql, argument) = statement(query);
        // No key holds a NUL, and PostgreSQL would call one an error.
        let mut rows = sqlx::query_as(sql)
            .bind(argument.replace('\0', " "))
            .fetch(&pools.readers);
        while let Some((key, revision, format, body, expires)) = rows.try_next().await? {
            let content = Content {
                format,
                body,
                expires,
            };
            if visit(Stored {
                key,
                revision,
                content,
            })
            .is_break()
            {
                break;
            }
        }
        Ok(())
    }

    /// Whether this interaction's writes have been committed.
    pub(crate) async fn has_receipt(self: &Arc<Self>, interaction: u64) -> Result<bool, Text> {
        let lookup = async {
            let Some(pools) = self.existing().await? else {
                return Ok(false);
            };
            let receipt = sqlx::query("SELECT 1 FROM receipts WHERE interaction = $1")
                .bind(interaction.to_string())
                .fetch_optional(&pools.readers)
                .await?;
            Ok(receipt.is_some())
        };
        self.guard(ONE_DOCUMENT, lookup).await
    }

    /// Visits a folder's documents, and returns whether that worked. Nobody waits for it, so a
    /// failure is left for a command to find and report.
    pub(crate) async fn visit_folder(
        self: &Arc<Self>,
        folder: &str,
        mut visit: impl FnMut(Stored),
    ) -> bool {
        let read = self.select(Query::Folder(folder), |stored| {
            visit(stored);
            ControlFlow::Continue(())
        });
        self.breaker.check().is_ok() && matches!(timeout(MANY_DOCUMENTS, read).await, Ok(Ok(())))
    }

    /// Runs a read, unless the database is known to be away. The error is what users are told.
    async fn guard<T>(
        self: &Arc<Self>,
        patience: Duration,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Text> {
        self.breaker.check()?;
        timeout(patience, read)
            .await
            .unwrap_or(Err(Error::Slow))
            .map_err(|error| {
                tracing::warn!(%error, "a read failed");
                self.symptoms.note_error(&error);
                tokio::spawn(self.clone().trip_if_away());
                error.advice()
            })
    }

    /// One slow query says little about the rest, so the simplest of all must fail too.
    async fn trip_if_away(self: Arc<Self>) {
        let simplest = self.select(Query::Key(""), |_| ControlFlow::Break(()));
        if let Err(error) = timeout(ONE_DOCUMENT, simplest)
            .await
            .unwrap_or(Err(Error::Slow))
        {
            self.breaker.trip(&error);
        }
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

    fn usage_of(&self, whose: Whose) -> Result<u64, Unavailable> {
        self.wait(MANY_DOCUMENTS, async {
            match self.store.existing().await? {
                Some(pools) => self.store.usage.of(whose, &pools.readers).await,
                None => Ok(0),
            }
        })
    }

    fn wait<T>(
        &self,
        patience: Duration,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Unavailable> {
        Handle::current()
            .block_on(self.store.guard(patience, read))
            .map_err(|advice| Unavailable(self.language.plain(&advice)))
    }
}

impl Documents for Reader<'_> {
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable> {
        let mut found = Vec::new();
        self.read_each(query, &mut |stored| {
            found.push(stored);
            ControlFlow::Continue(())
        })?;
        Ok(found)
    }

    fn read_each(
        &self,
        query: Query,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<(), Unavailable> {
        let patience = if matches!(query, Query::Key(_)) {
            ONE_DOCUMENT
        } else {
            MANY_DOCUMENTS
        };
        self.wait(patience, self.store.select(query, visit))
    }

    fn usage(&self, account: Account) -> Result<u64, Unavailable> {
        self.usage_of(match account {
            Account::Person(user) => Whose::Person(user),
            Account::Server(server) => Whose::Server(server),
        })
    }

    fn usage_on(&self, user: u64, server: u64) -> Result<u64, Unavailable> {
        self.usage_of(Whose::Member { user, server })
    }

    fn sizes_on(&self, server: u64) -> Result<Vec<(String, u64)>, Unavailable> {
        self.wait(MANY_DOCUMENTS, async {
            match self.store.existing().await? {
                Some(pools) => sizes_on(server, &pools.readers).await,
                None => Ok(Vec::new()),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Location;

    #[tokio::test]
    async fn one_slow_query_does_not_fail_the_next_but_a_database_that_is_away_does() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Location::Sqlite(folder.path().join("test.db")));
        let pools = store.created().await.unwrap();
        let slow = || store.guard::<()>(Duration::ZERO, std::future::pending());
        assert!(slow().await.is_err());
        store.clone().trip_if_away().await;
        assert_eq!(store.has_receipt(1).await, Ok(false));

        sqlx::query("ALTER TABLE documents RENAME TO away")
            .execute(&pools.writers)
            .await
            .unwrap();
        store.clone().trip_if_away().await;
        assert!(store.has_receipt(1).await.is_err());
    }
}
