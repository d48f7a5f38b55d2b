//! A circuit breaker: once the database is known to be away, reads fail at once for a while.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tablewright_core::Text;

use super::error::Error;

const REST_AFTER_FAILURE: Duration = Duration::from_secs(5);

/// When it was last tripped, and what users are told of that.
#[derive(Default)]
pub(super) struct Breaker(Mutex<Option<(Instant, Text)>>);

impl Breaker {
    pub(super) fn check(&self) -> Result<(), Text> {
        match &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            Some((failed, advice)) if failed.elapsed() < REST_AFTER_FAILURE => Err(advice.clone()),
            _ => Ok(()),
        }
    }

    pub(super) fn trip(&self, error: &Error) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((Instant::now(), error.advice()));
    }
}
