use std::fmt;

#[derive(Debug)]
pub enum Error {
    /// It has migrations that this program does not know.
    Newer,
    Slow,
    /// The commit was sent, and no answer came.
    Unconfirmed(Box<Self>),
    Database(sqlx::Error),
}

impl Error {
    /// What users are told.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::Newer => {
                "The bot's database belongs to a newer version of it, so nothing can be saved or looked up. Tell its operator."
            }
            Self::Unconfirmed(_) => {
                "The bot's database did not confirm that. Check whether it was saved before you try again."
            }
            Self::Slow | Self::Database(_) => {
                "The bot's database is not available just now, so nothing was changed. Try again in a moment."
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer => f.write_str("the database was written by a newer version, and is left untouched. Upgrade the program, or restore a backup"),
            Self::Slow => f.write_str("the database did not answer in time"),
            Self::Unconfirmed(cause) => write!(f, "a commit was not confirmed: {cause}"),
            Self::Database(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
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
