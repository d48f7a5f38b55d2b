//! What the gateway, the HTTP endpoint and the health checks share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use tablewright_core::command::{Code, Refusal};
use tablewright_core::msg;
use tokio_util::task::TaskTracker;

use super::boards::Boards;
use super::rest::Rest;
use crate::runner::{FileSource, Runner};

pub(crate) struct Bot {
    pub rest: Arc<Rest>,
    pub runner: Arc<Runner>,
    /// Replies in flight.
    pub replies: TaskTracker,
    pub shards: ShardHealth,
    pub boards: Boards,
}

/// Which of the gateway's shards are up.
#[derive(Default)]
pub(crate) struct ShardHealth(Mutex<Vec<bool>>);

impl ShardHealth {
    pub(super) fn expect(&self, count: u32) {
        *self.lock() = vec![false; count as usize];
    }

    pub(super) fn set(&self, shard: u32, is_up: bool) {
        if let Some(state) = self.lock().get_mut(shard as usize) {
            *state = is_up;
        }
    }

    pub(super) fn are_all_up(&self) -> bool {
        let shards = self.lock();
        !shards.is_empty() && !shards.contains(&false)
    }

    fn lock(&self) -> MutexGuard<'_, Vec<bool>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// On Discord a file is an attachment, and never a path.
#[async_trait]
impl FileSource for Rest {
    async fn read_start(&self, address: &str, length: usize) -> Result<Vec<u8>, Refusal> {
        self.download_start(address, length).await.map_err(|error| {
            tracing::warn!(%error, "an attachment could not be fetched");
            Refusal::of(Code::File, msg!("upload-not-fetched"))
        })
    }
}
