//! How much a person or a server has stored. Adding up a long ledger would be most of the work of
//! each new entry, so a large account's sum serves for a moment. Its quota can be passed by what is
//! written in that time.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tablewright_core::store::Account;
use tokio::time::Instant;

use super::error::Error;

const LARGE_ACCOUNT: i64 = 1_000;
const FRESH: Duration = Duration::from_secs(1);

/// By the statement for the kind of account, and its id.
type Sums = HashMap<(&'static str, u64), (Instant, u64)>;

#[derive(Default)]
pub(super) struct RecentUsage(Mutex<Sums>);

impl RecentUsage {
    pub(super) async fn of(&self, account: Account, readers: &sqlx::AnyPool) -> Result<u64, Error> {
        let key @ (sql, id) = match account {
            Account::Person(person) => (
                "SELECT COUNT(*), CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM documents WHERE owner = $1",
                person,
            ),
            Account::Server(server) => (
                "SELECT COUNT(*), CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM documents WHERE server = $1",
                server,
            ),
        };
        if let Some(&(_, bytes)) = self.fresh().get(&key) {
            return Ok(bytes);
        }
        let (documents, bytes): (i64, i64) = sqlx::query_as(sql)
            .bind(id.to_string())
            .fetch_one(readers)
            .await?;
        if documents >= LARGE_ACCOUNT {
            self.fresh()
                .insert(key, (Instant::now(), bytes.unsigned_abs()));
        }
        Ok(bytes.unsigned_abs())
    }

    fn fresh(&self) -> MutexGuard<'_, Sums> {
        let mut sums = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sums.retain(|_, (added_up, _)| added_up.elapsed() < FRESH);
        sums
    }
}
