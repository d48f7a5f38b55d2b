//! How much a person or a server has stored. Adding up a long ledger would be most of the work of
//! each new entry, so a large account's sum serves for a moment. Its quota can be passed by what is
//! written in that time.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::AnyPool;
use tablewright_core::store::payer;

use super::error::Error;

const LARGE_ACCOUNT: i64 = 1_000;
const FRESH: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Whose {
    Person(u64),
    Server(u64),
    Member { user: u64, server: u64 },
}

type Sums = HashMap<Whose, (Instant, u64)>;

#[derive(Default)]
pub(super) struct RecentUsage(Mutex<Sums>);

impl RecentUsage {
    pub(super) async fn of(&self, whose: Whose, readers: &AnyPool) -> Result<u64, Error> {
        if let Some(&(_, bytes)) = self.fresh().get(&whose) {
            return Ok(bytes);
        }
        let query = match whose {
            Whose::Person(user) => sqlx::query_as(
                "SELECT COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM charges \
                 WHERE payer = $1",
            )
            .bind(payer(user)),
            Whose::Member { user, server } => sqlx::query_as(
                "SELECT COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM charges \
                 WHERE payer = $1 AND server = $2",
            )
            .bind(payer(user))
            .bind(server.to_string()),
            Whose::Server(server) => sqlx::query_as(
                "SELECT COUNT(*), CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM documents \
                 WHERE server = $1",
            )
            .bind(server.to_string()),
        };
        let (documents, bytes): (i64, i64) = query.fetch_one(readers).await?;
        if documents >= LARGE_ACCOUNT {
            self.fresh()
                .insert(whose, (Instant::now(), bytes.unsigned_abs()));
        }
        Ok(bytes.unsigned_abs())
    }

    /// Call it after a deletion, so that the room is there at once.
    pub(super) fn forget(&self) {
        self.fresh().clear();
    }

    fn fresh(&self) -> MutexGuard<'_, Sums> {
        let mut sums = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sums.retain(|_, (added_up, _)| added_up.elapsed() < FRESH);
        sums
    }
}

pub(super) async fn sizes_on(server: u64, readers: &AnyPool) -> Result<Vec<(String, u64)>, Error> {
    let query = sqlx::query_as("SELECT key, size FROM documents WHERE server = $1");
    let sizes: Vec<(String, i64)> = query.bind(server.to_string()).fetch_all(readers).await?;
    Ok(sizes
        .into_iter()
        .map(|(key, size)| (key, size.unsigned_abs()))
        .collect())
}
