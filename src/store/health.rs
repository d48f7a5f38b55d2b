//! Whether the database can really store something.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use sqlx::AnyConnection;
use tokio::time::timeout;

use super::database::Store;
use super::error::Error;

const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
/// However often health is asked for, it costs one commit in this time.
const PROBE_EVERY: Duration = Duration::from_secs(1);
/// Several pages, so that the probe needs room.
const PROBE_BYTES: usize = 16 << 10;

impl Store {
    pub(crate) async fn is_healthy(self: &Arc<Self>) -> bool {
        let mut last = self.symptoms.last_probe.lock().await;
        if let Some((when, was_well)) = *last
            && when.elapsed() < PROBE_EVERY
        {
            return was_well;
        }
        let examine = async {
            if self.symptoms.is_damaged.load(Ordering::Relaxed) {
                self.check_integrity().await?;
            }
            self.probe().await
        };
        let examined = timeout(PROBE_TIMEOUT, examine)
            .await
            .unwrap_or(Err(Error::Slow));
        if let Err(error) = &examined
            && last.is_none_or(|(_, was_well)| was_well)
        {
            tracing::warn!(%error, "the database is not healthy");
        }
        let is_well = examined.is_ok() && !self.symptoms.are_writes_failing();
        *last = Some((Instant::now(), is_well));
        is_well
    }

    /// Commits a document's whole life, and so leaves nothing behind. Of an SQLite file that is yet
    /// to be created, it tries the folder.
    pub(crate) async fn probe(self: &Arc<Self>) -> Result<(), Error> {
        let Some(pools) = self.existing().await? else {
            return Ok(self.location.check_writable()?);
        };
        let key = format!("probe/{}", rand::random::<u64>());
        let mut transaction = pools.writers.begin().await?;
        sqlx::query("INSERT INTO documents (key, folder, revision, format, body) VALUES ($1, 'probe', 0, 0, $2)")
            .bind(&key)
            .bind(" ".repeat(PROBE_BYTES))
            .execute(&mut *transaction)
            .await?;
        for sql in [
            "UPDATE documents SET revision = 1 WHERE key = $1",
            "DELETE FROM documents WHERE key = $1",
        ] {
            sqlx::query(sql)
                .bind(&key)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Reads the whole of an SQLite file, to find damage that no command has met yet.
    pub(crate) async fn check_integrity(self: &Arc<Self>) -> Result<(), Error> {
        let checked = match self.existing().await? {
            Some(pools) if self.location.is_sqlite() => {
                check_file(&mut *pools.readers.acquire().await?).await
            }
            _ => Ok(()),
        };
        match &checked {
            Ok(()) => self.symptoms.is_damaged.store(false, Ordering::Relaxed),
            Err(error) => self.symptoms.note_error(error),
        }
        checked
    }
}

pub(super) async fn check_file(connection: &mut AnyConnection) -> Result<(), Error> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
        .fetch_one(connection)
        .await?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Error::Damaged(verdict.replace('\n', " ")))
    }
}
