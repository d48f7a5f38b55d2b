//! Why the database failed, for the operator and for users.

use tablewright_core::{Text, msg};

/// SQLite's CORRUPT, CORRUPT_INDEX and NOTADB, and PostgreSQL's corrupted data and index.
const CORRUPTION_CODES: [&str; 5] = ["11", "779", "26", "XX001", "XX002"];

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// It has migrations that this program does not know.
    #[error(
        "the database was written by a newer version, and is left untouched. Upgrade the \
         program, or restore a backup"
    )]
    Newer,
    #[error("the database did not answer in time")]
    Slow,
    #[error("it is damaged, and should be restored from a backup ({0})")]
    Damaged(String),
    /// The commit was sent, and no answer came.
    #[error("a commit was not confirmed: {0}")]
    Unconfirmed(Box<Self>),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl Error {
    /// What users are told.
    pub(crate) fn advice(&self) -> Text {
        match self {
            Self::Newer => msg!("database-newer"),
            Self::Unconfirmed(_) => msg!("database-unconfirmed"),
            Self::Slow | Self::Damaged(_) | Self::Database(_) => msg!("database-unavailable"),
        }
    }

    /// Whether the database has found its own files corrupt.
    pub(super) fn is_corruption(&self) -> bool {
        match self {
            Self::Damaged(_) => true,
            Self::Unconfirmed(cause) => cause.is_corruption(),
            Self::Database(sqlx::Error::Database(error)) => error
                .code()
                .is_some_and(|code| CORRUPTION_CODES.contains(&&*code)),
            _ => false,
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Database(error.into())
    }
}

impl From<tokio::time::error::Elapsed> for Error {
    fn from(_: tokio::time::error::Elapsed) -> Self {
        Self::Slow
    }
}
