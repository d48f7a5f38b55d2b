//! `tablewright backup FILE` and `tablewright restore FILE`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::status::Status;
use crate::ops::Misconfigured;
use crate::ops::settings::Settings;
use crate::ops::signal::stop_on_signal;
use crate::store::{self, Location};

fn sqlite_file(settings: &Settings, advice: &str) -> Result<PathBuf> {
    match Location::of(&settings.environment)? {
        Location::Sqlite(database) => Ok(std::path::absolute(database)?),
        Location::Postgres(_) => bail!(Misconfigured(format!(
            "DATABASE_URL names PostgreSQL. {advice}"
        ))),
    }
}

/// A signal drops the work, which removes its unfinished copy.
async fn unless_stopped<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let stop = stop_on_signal()?;
    stop.run_until_cancelled(work)
        .await
        .context("stopped before anything was changed")?
}

pub(super) async fn back_up(file: &Path, settings: &Settings) -> Result<Status> {
    let database = sqlite_file(settings, "Back that up with pg_dump.")?;
    if !database.is_file() {
        bail!(Misconfigured(format!(
            "there is no database at {}. Run this in the bot's folder, as its user, or set DATABASE_URL.",
            database.display()
        )));
    }
    if file.exists() {
        bail!(Misconfigured(format!(
            "{} exists already, and is left alone. Name a new file.",
            file.display()
        )));
    }
    let documents = unless_stopped(store::back_up(&database, file)).await?;
    println!(
        "Saved {} to {}, and verified it. Documents: {documents}.",
        database.display(),
        file.display()
    );
    Ok(Status::Answered)
}

pub(super) async fn restore(file: &Path, settings: &Settings) -> Result<Status> {
    let database = sqlite_file(settings, "Restore that with pg_restore.")?;
    if !file.is_file() {
        bail!(Misconfigured(format!(
            "there is no backup at {}.",
            file.display()
        )));
    }
    let restored = unless_stopped(store::restore(file, &database)).await?;
    println!(
        "Restored {} from {}. Documents: {}.",
        database.display(),
        file.display(),
        restored.documents
    );
    if let Some(old) = restored.old {
        println!("The database that it replaces is now {}.", old.display());
    }
    Ok(Status::Answered)
}
