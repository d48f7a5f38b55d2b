//! Commits and sweeps.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{Any, AnyConnection, Transaction};
use tablewright_core::store::{Write, folder};
use tokio::time::timeout;

use super::{Error, Store};
use crate::ops::now;

const RECEIPT_LIFETIME: i64 = 24 * 60 * 60;
const TIMEOUT: Duration = Duration::from_secs(10);
/// They delete in batches, so that no commit waits long behind a sweep.
const SWEEPS: [&str; 2] = [
    "DELETE FROM receipts WHERE interaction IN (SELECT interaction FROM receipts WHERE \
     expires_at <= $1 LIMIT 500)",
    "DELETE FROM documents WHERE expires_at <= $1 AND key IN (SELECT key FROM documents \
     WHERE expires_at <= $1 LIMIT 500)",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commit {
    Done,
    /// A document has changed since it was read. Nothing was written.
    Conflict,
    /// The interaction has been committed before. Nothing was written.
    Repeated,
}

impl Store {
    /// Writes all of it or none, with a receipt for the interaction if there is one.
    pub(crate) async fn commit(
        self: &Arc<Self>,
        interaction: Option<u64>,
        writes: &[Write],
    ) -> Result<Commit, Error> {
        let stage = async {
            let mut transaction: Transaction<Any> = self.created().await?.writers.begin().await?;
            let commit = stage(&mut transaction, interaction, writes).await?;
            Ok::<_, Error>((commit, transaction))
        };
        let (commit, transaction) = timeout(TIMEOUT, stage).await??;
        if commit != Commit::Done {
            return Ok(commit);
        }
        match timeout(TIMEOUT, transaction.commit()).await {
            Ok(Ok(())) => Ok(commit),
            Ok(Err(error)) => Err(Error::Unconfirmed(Box::new(error.into()))),
            Err(elapsed) => Err(Error::Unconfirmed(Box::new(elapsed.into()))),
        }
    }

    /// Deletes the receipts and documents that have expired.
    pub(crate) async fn sweep(self: &Arc<Self>) -> Result<(), Error> {
        let Some(pools) = self.existing().await? else {
            return Ok(());
        };
        for sql in SWEEPS {
            while timeout(
                TIMEOUT,
                sqlx::query(sql).bind(now()).execute(&pools.writers),
            )
            .await??
            .rows_affected()
                > 0
            {}
        }
        Ok(())
    }
}

async fn stage(
    connection: &mut AnyConnection,
    interaction: Option<u64>,
    writes: &[Write],
) -> Result<Commit, sqlx::Error> {
    if let Some(interaction) = interaction {
        let receipt = sqlx::query(
            "INSERT INTO receipts (interaction, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        if receipt
            .bind(interaction.to_string())
            .bind(now() + RECEIPT_LIFETIME)
            .execute(&mut *connection)
            .await?
            .rows_affected()
            == 0
        {
            return Ok(Commit::Repeated);
        }
    }
    // Every transaction takes its rows in one order, so that no two can deadlock.
    let mut writes: Vec<&Write> = writes.iter().collect();
    writes.sort_by_key(|write| &write.key);
    for write in writes {
        if !apply(connection, write).await? {
            return Ok(Commit::Conflict);
        }
    }
    Ok(Commit::Done)
}

/// Applies one write. Returns false if the document is no longer as it was read.
async fn apply(connection: &mut AnyConnection, write: &Write) -> Result<bool, sqlx::Error> {
    let key = write.key.as_str();
    let change = match (&write.content, write.revision) {
        (None, revision) => sqlx::query("DELETE FROM documents WHERE key = $1 AND revision = $2")
            .bind(key)
            .bind(revision),
        (Some(content), revision) => {
            let sql = match revision {
                Some(_) => {
                    "UPDATE documents SET revision = revision + 1, format = $4, body = $5, \
                     expires_at = $6 WHERE key = $1 AND folder = $2 AND revision = $3"
                }
                None => {
                    "INSERT INTO documents (key, folder, revision, format, body, \
                     expires_at) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"
                }
            };
            // Revisions start at random, so that a document deleted and made again is not taken for
            // the old one.
            let revision = revision.unwrap_or_else(|| rand::random_range(0..1 << 48));
            sqlx::query(sql)
                .bind(key)
                .bind(folder(key))
                .bind(revision)
                .bind(content.format)
                .bind(content.body.as_str())
                .bind(content.expires)
        }
    };
    if change.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let mentions = [
        (
            "INSERT INTO mentions (key, person) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            &write.now_mentions,
        ),
        (
            "DELETE FROM mentions WHERE key = $1 AND person = $2",
            &write.no_longer_mentions,
        ),
    ];
    for (sql, people) in mentions {
        for person in people {
            sqlx::query(sql)
                .bind(key)
                .bind(person.to_string())
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(true)
}
