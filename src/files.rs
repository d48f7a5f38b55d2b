//! Fetches the file that a command reads. Each front end has one source, so nothing from Discord is ever a path.

use std::sync::Arc;

use tablewright_core::command::Refusal;
use tokio::io::AsyncReadExt;

use crate::discord::Rest;

pub enum Files {
    Disk,
    Discord(Arc<Rest>),
}

impl Files {
    pub async fn fetch(&self, source: &str, most: usize) -> Result<Vec<u8>, Refusal> {
        let bytes = match self {
            Self::Disk => read_start(source, most + 1)
                .await
                .map_err(|error| Refusal::new("file", format!("Cannot read {source}: {error}")))?,
            Self::Discord(rest) => rest.download_start(source, most + 1).await.map_err(|error| {
                tracing::warn!(%error, "an attachment could not be fetched");
                Refusal::new("file", "Discord did not hand over the file. Try again.")
            })?,
        };
        if bytes.len() > most {
            return Err(Refusal::new("limit", format!("A file can be {} MiB at most.", most >> 20)));
        }
        Ok(bytes)
    }
}

async fn read_start(path: &str, length: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    tokio::fs::File::open(path).await?.take(length as u64).read_to_end(&mut bytes).await?;
    Ok(bytes)
}
