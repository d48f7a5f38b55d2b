//! A verified copy of an SQLite database that may be in use.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection};

use super::connect::MIGRATIONS;
use super::error::Error;
use super::health::check_file;
use super::location::{Location, create_private, with_companions};

const PARTIAL: &str = "tablewright-partial";
/// No copy that is still being made goes unwritten for this long.
const ABANDONED: Duration = Duration::from_secs(600);

/// A copy that does not have its name yet. It is removed unless it is kept.
pub(super) struct Draft {
    path: PathBuf,
    documents: i64,
    /// A later version wrote it.
    is_newer: bool,
}

impl Drop for Draft {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn remove(partial: &Path) {
    for path in with_companions(partial) {
        fs::remove_file(path).ok();
    }
}

/// Returns how many documents the copy holds. It gets its name only once it is whole and on disk.
pub(crate) async fn back_up(database: &Path, file: &Path) -> Result<i64> {
    let saved = async { Draft::of(database, file).await?.keep_as(file) };
    saved
        .await
        .with_context(|| format!("no backup was made of {}", database.display()))
}

impl Draft {
    pub(super) async fn of(database: &Path, beside: &Path) -> Result<Self> {
        let path = std::path::absolute(beside)?.with_added_extension(PARTIAL);
        remove_abandoned(&path);
        create_private(&path).with_context(|| format!("creating {}", beside.display()))?;
        let mut copy = Self {
            path,
            documents: 0,
            is_newer: false,
        };
        let name = copy
            .path
            .to_str()
            .context("the file's name is not Unicode")?;
        let mut source = connect(database).await?;
        sqlx::query("VACUUM INTO $1")
            .bind(name)
            .execute(&mut source)
            .await?;
        source.close().await?;
        let mut connection = connect(&copy.path).await?;
        check_file(&mut connection).await?;
        let counts = "SELECT COUNT(*), (SELECT MAX(version) FROM _sqlx_migrations) FROM documents";
        let (documents, version): (i64, i64) = sqlx::query_as(counts)
            .fetch_one(&mut connection)
            .await
            .context("it is not a Tablewright database")?;
        connection.close().await?;
        copy.documents = documents;
        copy.is_newer = version > MIGRATIONS.len() as i64;
        fs::File::options()
            .write(true)
            .open(&copy.path)?
            .sync_all()?;
        Ok(copy)
    }

    pub(super) fn require_readable(&self) -> Result<()> {
        ensure!(!self.is_newer, Error::Newer);
        Ok(())
    }

    pub(super) fn keep_as(self, file: &Path) -> Result<i64> {
        fs::rename(&self.path, file)?;
        Ok(self.documents)
    }
}

pub(super) async fn connect(file: &Path) -> Result<AnyConnection, sqlx::Error> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(&Location::Sqlite(file.into()).url()).await
}

/// Clears up after runs that were killed: one for this same file, and old ones in its folder.
fn remove_abandoned(partial: &Path) {
    remove(partial);
    let neighbours = partial
        .parent()
        .and_then(|folder| fs::read_dir(folder).ok());
    for file in neighbours.into_iter().flatten().flatten() {
        let age = file
            .metadata()
            .and_then(|data| data.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if file.path().extension().is_some_and(|end| end == PARTIAL) && age > Some(ABANDONED) {
            remove(&file.path());
        }
    }
}
