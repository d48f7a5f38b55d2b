//! Fetches the file that a command reads.

use std::sync::Arc;

use async_trait::async_trait;
use tablewright_core::command::{Code, Refusal};
use tablewright_core::msg;
use tokio::sync::{Semaphore, SemaphorePermit};

/// This bounds the memory that files take.
const FILES_AT_ONCE: usize = 2;

/// Where a front end's files come from. Each has one source, so nothing from Discord is ever taken
/// for a path.
#[async_trait]
pub(crate) trait FileSource: Send + Sync {
    /// A file's first `length` bytes, or a little more.
    async fn read_start(&self, source: &str, length: usize) -> Result<Vec<u8>, Refusal>;
}

pub(super) struct Files {
    source: Arc<dyn FileSource>,
    largest_mib: usize,
    turns: Semaphore,
}

impl Files {
    pub(super) fn new(source: Arc<dyn FileSource>, largest_mib: usize) -> Self {
        Self {
            source,
            largest_mib,
            turns: Semaphore::new(FILES_AT_ONCE),
        }
    }

    /// Waits for a turn, which the caller keeps for as long as it keeps the file.
    pub(super) async fn turn(&self) -> Option<SemaphorePermit<'_>> {
        self.turns.acquire().await.ok()
    }

    pub(super) async fn fetch(&self, source: &str) -> Result<Vec<u8>, Refusal> {
        let largest = self.largest_mib << 20;
        let bytes = self.source.read_start(source, largest + 1).await?;
        if bytes.len() > largest {
            return Err(Refusal::of(
                Code::Limit,
                msg!("upload-too-large", mib = self.largest_mib).naming_limit("upload_mib"),
            ));
        }
        Ok(bytes)
    }
}
