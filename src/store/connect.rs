//! Opens the database and brings its tables up to date.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, SqlSafeStr};

use super::{Error, Location};

/// Connections for reading.
pub(crate) const READERS: usize = 10;

/// The migrations in order. Add to the end, and never edit one that has been released.
pub(super) const MIGRATIONS: &[(&str, &str)] = &[
    ("documents", include_str!("migrations/1_documents.sql")),
    ("quotas", include_str!("migrations/2_quotas.sql")),
    ("charges", include_str!("migrations/3_charges.sql")),
];

/// Commits reach the disk before they are confirmed, and deleted data is overwritten.
const SQLITE_SESSION: &str =
    "PRAGMA busy_timeout = 3000; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
/// A replica that hangs or dies must not keep its locks.
const POSTGRES_SESSION: &str =
    "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '10s'";
const POSTGRES_WRITERS: u32 = 6;
const CONNECTING: Duration = Duration::from_secs(5);

/// Reads have their own connections, so that they never wait behind a queue of commits.
#[derive(Clone)]
pub(super) struct Pools {
    pub readers: AnyPool,
    pub writers: AnyPool,
}

pub(super) async fn open(location: &Location) -> Result<Pools, Error> {
    sqlx::any::install_default_drivers();
    location.create()?;
    let is_sqlite = location.is_sqlite();
    // PostgreSQL makes migrators take turns. With SQLite, the loser of a race looks again.
    for retries_left in (0..if is_sqlite { 4 } else { 1 }).rev() {
        match migrate(location, is_sqlite).await {
            Err(Error::Database(_)) if retries_left > 0 => {
                tokio::time::sleep(Duration::from_millis(rand::random_range(10..60))).await
            }
            ended => {
                ended?;
                break;
            }
        }
    }
    let session = if is_sqlite {
        SQLITE_SESSION
    } else {
        POSTGRES_SESSION
    };
    let pool = |size| {
        let options = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECTING)
            .test_before_acquire(!is_sqlite);
        options
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(session).execute(connection).await.map(drop) })
            })
            .connect_lazy(&location.url())
    };
    Ok(Pools {
        readers: pool(READERS as u32)?,
        writers: pool(if is_sqlite { 1 } else { POSTGRES_WRITERS })?,
    })
}

async fn migrate(location: &Location, is_sqlite: bool) -> Result<(), Error> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    let mut connection =
        tokio::time::timeout(CONNECTING, AnyConnection::connect(&location.url())).await??;
    let migrated = match migrator.run_direct(None, &mut connection, false).await {
        Err(MigrateError::VersionMissing(_)) => Err(Error::Newer),
        Err(other) => Err(Error::Database(other.into())),
        // Only now, so that a newer database is not touched.
        Ok(()) if is_sqlite => sqlx::raw_sql("PRAGMA journal_mode = WAL")
            .execute(&mut connection)
            .await
            .map(drop)
            .map_err(Error::from),
        Ok(()) => Ok(()),
    };
    connection.close().await?;
    migrated
}
