//! `tablewright backup FILE`.

use std::path::Path;

use anyhow::{Result, bail};

use super::status::Status;
use crate::ops::Misconfigured;
use crate::ops::settings::Settings;
use crate::store::{Location, back_up};

pub(super) async fn run(file: &Path, settings: &Settings) -> Result<Status> {
    let Location::Sqlite(database) = Location::of(&settings.environment)? else {
        bail!(Misconfigured(
            "DATABASE_URL names PostgreSQL. Back that up with pg_dump.".into()
        ));
    };
    let database = std::path::absolute(database)?;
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
    let documents = back_up(&database, file).await?;
    println!(
        "Saved {} to {}, and verified it. Documents: {documents}.",
        database.display(),
        file.display()
    );
    Ok(Status::Answered)
}
