//! Puts a backup in the place of an SQLite database.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sqlx::Connection;

use super::backup::{Draft, connect};
use super::database::Store;
use super::location::{Location, with_companions};
use crate::ops::{Misconfigured, now};

/// SQLite's code for a database that another connection has locked.
const BUSY: &str = "5";

pub(crate) struct Restored {
    pub documents: i64,
    /// Where the old database is now, if there was one.
    pub old: Option<PathBuf>,
}

/// A running bot holds a shared lock on it, even while it has no connection open.
fn lock_file(database: &Path) -> std::io::Result<File> {
    fs::create_dir_all(std::path::absolute(database)?.parent().unwrap_or(database))?;
    File::options()
        .append(true)
        .read(true)
        .create(true)
        .open(database.with_added_extension("lock"))
}

impl Store {
    /// Keeps a restore away for as long as the result is kept. Where no file can be made, no restore can be either.
    pub(crate) fn mark_in_use(&self) -> Result<Option<File>, Misconfigured> {
        let Location::Sqlite(database) = &self.location else {
            return Ok(None);
        };
        let file = lock_file(database).ok();
        match file.as_ref().map(File::try_lock_shared) {
            Some(Err(TryLockError::WouldBlock)) => Err(Misconfigured(
                "the database is being restored. Start the bot when that has finished.".into(),
            )),
            _ => Ok(file),
        }
    }
}

/// Nothing changes unless the backup is sound and nothing is using the database.
pub(crate) async fn restore(backup: &Path, database: &Path) -> Result<Restored> {
    let lock = lock_file(database).with_context(|| format!("locking {}", database.display()))?;
    if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || is_open_elsewhere(database).await
    {
        bail!(Misconfigured(format!(
            "{} is in use, so nothing was changed. Stop the bot and any console first.",
            database.display()
        )));
    }
    let checked = async {
        let draft = Draft::of(backup, database).await?;
        draft.require_readable().map(|()| draft)
    };
    let draft = checked.await.map_err(|error| {
        Misconfigured(format!(
            "{} cannot be restored, so nothing was changed: {}",
            backup.display(),
            error.root_cause()
        ))
    })?;
    let names =
        (now()..).map(|time| database.with_added_extension(format!("before-restore-{time}")));
    let aside = names
        .into_iter()
        .find(|name| with_companions(name).all(|path| !path.exists()))
        .context("no name is free")?;
    let mut old = None;
    // SQLite would replay a log that stayed behind over the restored file.
    for (from, to) in with_companions(database)
        .zip(with_companions(&aside))
        .filter(|(from, _)| from.exists())
    {
        fs::rename(&from, &to).with_context(|| format!("moving {}", from.display()))?;
        old.get_or_insert(to);
    }
    Ok(Restored {
        documents: draft.keep_as(database)?,
        old,
    })
}

/// Finds a console, or a bot of a version that takes no lock. A damaged file counts as not in use.
async fn is_open_elsewhere(database: &Path) -> bool {
    let Ok(mut connection) = connect(database).await else {
        return false;
    };
    let alone =
        "PRAGMA busy_timeout = 200; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK";
    let outcome = sqlx::raw_sql(alone).execute(&mut connection).await;
    connection.close().await.ok();
    matches!(outcome, Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(BUSY))
}
