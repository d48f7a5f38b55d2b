//! A verified copy of an SQLite database that may be in use.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Connection};

use super::health::check_file;
use super::location::{Location, create_private};

/// Returns how many documents the copy holds. It gets its name only once it is whole and on disk.
pub(crate) async fn back_up(database: &Path, file: &Path) -> Result<i64> {
    let partial = std::path::absolute(file)?
        .with_added_extension(format!("{:08x}.partial", rand::random::<u32>()));
    create_private(&partial).with_context(|| format!("creating {}", file.display()))?;
    let saved = async {
        let documents = copy(database, &partial).await?;
        fs::File::options().write(true).open(&partial)?.sync_all()?;
        fs::rename(&partial, file)?;
        anyhow::Ok(documents)
    };
    let saved = saved.await;
    if saved.is_err() {
        fs::remove_file(&partial).ok();
    }
    saved.with_context(|| format!("no backup was made of {}", database.display()))
}

async fn copy(database: &Path, to: &Path) -> Result<i64> {
    sqlx::any::install_default_drivers();
    let mut source = AnyConnection::connect(&Location::Sqlite(database.into()).url()).await?;
    let name = to.to_str().context("the file's name is not Unicode")?;
    sqlx::query("VACUUM INTO $1")
        .bind(name)
        .execute(&mut source)
        .await?;
    source.close().await?;

    let mut copy = AnyConnection::connect(&Location::Sqlite(to.into()).url()).await?;
    check_file(&mut copy).await?;
    let documents = sqlx::query_scalar("SELECT COUNT(*) FROM documents")
        .fetch_one(&mut copy)
        .await?;
    copy.close().await?;
    Ok(documents)
}
