//! Gets rid of what has expired or been deleted.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::database::Store;
use super::error::Error;
use crate::ops::now;

const TIMEOUT: Duration = Duration::from_secs(10);
/// They delete in batches, so that no commit waits long behind a sweep.
const SWEEPS: [&str; 2] = [
    "DELETE FROM receipts WHERE interaction IN (SELECT interaction FROM receipts WHERE \
     expires_at <= $1 LIMIT 500)",
    "DELETE FROM documents WHERE expires_at <= $1 AND key IN (SELECT key FROM documents \
     WHERE expires_at <= $1 LIMIT 500)",
];

impl Store {
    /// Deletes the receipts and documents that have expired.
    pub(crate) async fn sweep(self: &Arc<Self>) -> Result<(), Error> {
        let Some(pools) = self.existing().await? else {
            return Ok(());
        };
        for sql in SWEEPS {
            let batch = || {
                timeout(
                    TIMEOUT,
                    sqlx::query(sql).bind(now()).execute(&pools.writers),
                )
            };
            while batch().await??.rows_affected() > 0 {}
        }
        self.clear_log().await;
        Ok(())
    }

    /// Empties SQLite's write-ahead log, which keeps old versions of pages. If a long read is in
    /// the way, the next sweep does it.
    pub(crate) async fn clear_log(self: &Arc<Self>) {
        if self.location.is_sqlite()
            && let Ok(Some(pools)) = self.existing().await
        {
            let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
            let blocked: Result<i64, _> = checkpoint.fetch_one(&pools.writers).await;
            if !matches!(blocked, Ok(0)) {
                tracing::warn!(
                    "the write-ahead log could not be emptied, and waits for the next sweep"
                );
            }
        }
    }
}
