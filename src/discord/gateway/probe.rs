//! Finds out why the gateway cannot be reached, which serenity does not say.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::time::timeout;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;

use crate::discord::rest::Rest;

const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
struct Gateway {
    url: String,
}

/// Connects and waits for Discord's greeting. It does not identify, so it uses up no session.
pub(crate) async fn try_connecting(rest: &Rest) -> Result<()> {
    let Gateway { url } = rest
        .get("/gateway/bot")
        .await
        .context("looking up its address")?;
    let greeted = async {
        let (mut socket, _) = connect_async(format!("{}/?v=10", url.trim_end_matches('/'))).await?;
        match socket.next().await.transpose()? {
            None | Some(Message::Close(_)) => bail!("it closed the connection"),
            Some(_) => drop(socket.close(None).await),
        }
        Ok(())
    };
    let outcome = timeout(PATIENCE, greeted)
        .await
        .context("it did not answer in time");
    outcome
        .flatten()
        .with_context(|| format!("connecting to {url}"))
}
