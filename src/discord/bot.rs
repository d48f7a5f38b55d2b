//! What the gateway, the HTTP endpoint and the health checks share.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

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
    pub gateway_is_up: AtomicBool,
    pub boards: Boards,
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
