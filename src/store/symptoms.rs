//! What real reads and writes have shown of the database's health.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::error::Error;

/// How long a failed write counts, unless another succeeds first. A probe is small, and can find
/// room that a real write does not.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Symptoms {
    failed_write: Mutex<Option<Instant>>,
    pub is_damaged: AtomicBool,
    /// When health was last probed, and whether it was well. It is locked during a probe.
    pub last_probe: tokio::sync::Mutex<Option<(Instant, bool)>>,
}

impl Symptoms {
    pub(super) fn note_error(&self, error: &Error) {
        self.is_damaged
            .fetch_or(error.is_corruption(), Ordering::Relaxed);
    }

    pub(super) fn note_write(&self, error: Option<&Error>) {
        if let Some(error) = error {
            self.note_error(error);
        }
        *self
            .failed_write
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = error.map(|_| Instant::now());
    }

    pub(super) fn are_writes_failing(&self) -> bool {
        let failed = self
            .failed_write
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        failed.is_some_and(|when| when.elapsed() < FAILURE_COUNTS_FOR)
    }
}
