//! The statements of one interaction's writes.

use std::sync::Mutex;

use sqlx::AnyConnection;
use tablewright_core::Text;
use tablewright_core::store::{Account, Write, folder};
use tokio::sync::oneshot;

use crate::ops::now;

const RECEIPT_LIFETIME: i64 = 24 * 60 * 60;

/// One interaction's writes, on their way to the database.
pub(super) struct Pending {
    pub interaction: Option<u64>,
    pub writes: Vec<Write>,
    /// Takes what became of them, or what the user is told of a failure.
    pub answer: oneshot::Sender<Result<Commit, Text>>,
}

/// The writes that will share SQLite's next transaction.
#[derive(Default)]
pub(super) struct Waiting {
    pub group: Mutex<Vec<Pending>>,
    /// Held while a group is committed.
    pub turn: tokio::sync::Mutex<()>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commit {
    Done,
    /// A document has changed since it was read. Nothing was written.
    Conflict,
    /// The interaction has been committed before. Nothing was written.
    Repeated,
}

/// Makes the writes in an open transaction, which must be rolled back after a conflict.
pub(super) async fn stage(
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
                     expires_at = $6, size = $7 WHERE key = $1 AND folder = $2 AND revision = $3"
                }
                None => {
                    "INSERT INTO documents (key, folder, revision, format, body, \
                     expires_at, size) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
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
                .bind(write.size() as i64)
        }
    };
    if change.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    for (sql, id) in index_changes(write) {
        sqlx::query(sql)
            .bind(key)
            .bind(id.to_string())
            .execute(&mut *connection)
            .await?;
    }
    Ok(true)
}

/// The statements that keep a document's mentions and charges true. Each takes its key and an id.
fn index_changes(write: &Write) -> Vec<(&'static str, u64)> {
    let mut changes = Vec::new();
    for &person in &write.now_mentions {
        changes.push((
            "INSERT INTO mentions (key, person) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            person,
        ));
    }
    for &account in &write.charged_to {
        changes.push(match account {
            Account::Person(person) => ("UPDATE documents SET owner = $2 WHERE key = $1", person),
            Account::Server(server) => ("UPDATE documents SET server = $2 WHERE key = $1", server),
        });
    }
    // A deleted document has taken its mentions with it.
    if write.content.is_some() {
        for &person in &write.no_longer_mentions {
            changes.push((
                "DELETE FROM mentions WHERE key = $1 AND person = $2",
                person,
            ));
            changes.push((
                "UPDATE documents SET owner = NULL WHERE key = $1 AND owner = $2",
                person,
            ));
        }
    }
    changes
}
