//! A circuit breaker: after a failed read, the next ones fail at once for a while.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tablewright_core::Text;

use super::Error;

const REST_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// When the last read failed, and what users are told of it.
#[derive(Default)]
pub(super) struct Breaker(Mutex<Option<(Instant, Text)>>);

impl Breaker {
    /// Runs a read, unless one has just failed. The error is what users are told.
    pub(super) async fn guard<T>(
        &self,
        timeout: Duration,
        read: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Text> {
        self.check()?;
        tokio::time::timeout(timeout, read)
            .await
            .unwrap_or(Err(Error::Slow))
            .map_err(|error| self.trip(&error))
    }

    fn check(&self) -> Result<(), Text> {
        match &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some((failed, advice)) if failed.elapsed() < REST_AFTER_FAILURE => Err(advice.clone()),
            _ => Ok(()),
        }
    }

    fn trip(&self, error: &Error) -> Text {
        tracing::warn!(%error, "a read failed");
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((Instant::now(), error.advice()));
        error.advice()
    }
}
