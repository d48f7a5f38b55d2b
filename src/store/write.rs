//! The statements of one interaction's writes.

use std::sync::Mutex;

use sqlx::AnyConnection;
use tablewright_core::Text;
use tablewright_core::store::{Account, Write, folder, payer};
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
                     expires_at = $6, size = $7, server = COALESCE(server, $8) \
                     WHERE key = $1 AND folder = $2 AND revision = $3"
                }
                None => {
                    "INSERT INTO documents (key, folder, revision, format, body, \
                     expires_at, size, server) VALUES ($1, $2, $3, $4, $5, $6, $7, $8) \
                     ON CONFLICT DO NOTHING"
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
                .bind(server_of(write))
        }
    };
    if change.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    // A deleted document has taken its mentions and charges with it.
    if write.content.is_some() {
        update_mentions(connection, write).await?;
        update_charges(connection, write).await?;
    }
    Ok(true)
}

/// The server that a document counts toward.
fn server_of(write: &Write) -> Option<String> {
    write.charged_to.iter().find_map(|account| match account {
        Account::Server(server) => Some(server.to_string()),
        Account::Person(_) => None,
    })
}

async fn update_mentions(connection: &mut AnyConnection, write: &Write) -> Result<(), sqlx::Error> {
    let changes = [
        (
            "INSERT INTO mentions (key, person) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            &write.now_mentions,
        ),
        (
            "DELETE FROM mentions WHERE key = $1 AND person = $2",
            &write.no_longer_mentions,
        ),
    ];
    for (sql, people) in changes {
        for person in people {
            sqlx::query(sql)
                .bind(write.key.as_str())
                .bind(person.to_string())
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

/// Whoever adds to a document pays for that, and all who have paid gain when it shrinks.
async fn update_charges(connection: &mut AnyConnection, write: &Write) -> Result<(), sqlx::Error> {
    let person = write.charged_to.iter().find_map(|account| match account {
        Account::Person(person) => Some(payer(*person)),
        Account::Server(_) => None,
    });
    let query = match person {
        Some(payer) => sqlx::query(
            "INSERT INTO charges (key, payer, server, bytes) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (key, payer) DO UPDATE SET bytes = charges.bytes + excluded.bytes",
        )
        .bind(write.key.as_str())
        .bind(payer)
        .bind(server_of(write))
        .bind(write.growth()),
        None if write.growth() < 0 => {
            sqlx::query("UPDATE charges SET bytes = bytes * $2 / $3 WHERE key = $1")
                .bind(write.key.as_str())
                .bind(write.size() as i64)
                .bind(write.size_before as i64)
        }
        None => return Ok(()),
    };
    query.execute(connection).await.map(drop)
}
