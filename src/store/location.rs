//! Where the database is.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::ops::Misconfigured;
use crate::ops::settings::{Environment, data_folder};

pub(crate) enum Location {
    Sqlite(PathBuf),
    /// The address may hold a password, so it is never shown.
    Postgres(String),
}

impl Location {
    pub(crate) fn of(environment: &Environment) -> Result<Self, Misconfigured> {
        let Some(address) = environment.get("DATABASE_URL") else {
            return Ok(Self::Sqlite(
                data_folder().unwrap_or_default().join("tablewright.db"),
            ));
        };
        match address.split_once("://") {
            Some(("sqlite", path)) if path.starts_with('~') => Err(Misconfigured(
                "DATABASE_URL cannot start with ~, which only a shell understands. Write the whole path, as in sqlite:///home/NAME/bot.db.".into(),
            )),
            Some(("sqlite", path))
                if !path.is_empty() && !path.contains('?') && path != ":memory:" =>
            {
                Ok(Self::Sqlite(path.into()))
            }
            Some(("postgres" | "postgresql", _))
                if address.parse::<sqlx::postgres::PgConnectOptions>().is_ok() =>
            {
                Ok(Self::Postgres(address))
            }
            _ => Err(Misconfigured(
                "DATABASE_URL should be sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE."
                    .into(),
            )),
        }
    }

    pub(super) fn exists(&self) -> io::Result<bool> {
        match self {
            Self::Sqlite(path) => path.try_exists(),
            Self::Postgres(_) => Ok(true),
        }
    }

    /// Makes an empty SQLite file that only its owner can read.
    pub(super) fn create(&self) -> io::Result<()> {
        let Self::Sqlite(path) = self else {
            return Ok(());
        };
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // An existing file is not opened here: closing it would drop this process's SQLite locks on
        // it.
        match create_private(path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
            _ => Ok(()),
        }
    }

    /// Tries making a file where SQLite would, as it must for its log too.
    pub(super) fn check_writable(&self) -> io::Result<()> {
        let Self::Sqlite(path) = self else {
            return Ok(());
        };
        let path = std::path::absolute(path)?;
        let trial = path
            .ancestors()
            .skip(1)
            .find(|folder| folder.exists())
            .unwrap_or(&path)
            .join(format!(".tablewright-{}", rand::random::<u32>()));
        fs::File::create_new(&trial)
            .map(drop)
            .and_then(|()| fs::remove_file(trial))
    }

    pub(super) fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    pub(super) fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => path
                .to_string_lossy()
                .bytes()
                .fold("sqlite:".into(), |url, byte| format!("{url}%{byte:02X}")),
            Self::Postgres(address) => address.clone(),
        }
    }
}

/// Makes a new, empty file that only its owner can read.
pub(super) fn create_private(path: &Path) -> io::Result<fs::File> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// An SQLite file, and those that SQLite keeps beside it.
pub(super) fn with_companions(file: &Path) -> impl Iterator<Item = PathBuf> {
    ["", "-wal", "-shm", "-journal"].into_iter().map(|ending| {
        let mut name = file.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}
