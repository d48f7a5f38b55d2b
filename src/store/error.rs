//! Why the database failed, for the operator and for users.

use tablewright_core::{Text, msg};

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
            Self::Slow | Self::Database(_) => msg!("database-unavailable"),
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
