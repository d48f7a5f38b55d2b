//! One connection to the gateway, and its frames.

use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const PATIENCE: Duration = Duration::from_secs(5);
const CLOSING: Duration = Duration::from_millis(500);
/// Each read clears this much first, and an interaction is a few KB.
const READ_BYTES: usize = 8 << 10;

pub(super) struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub heartbeat: Duration,
}

#[derive(Deserialize)]
pub(super) struct Frame<'a> {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Debug, thiserror::Error)]
#[error("Discord closed the connection with code {0}")]
pub(super) struct Closed(pub u16);

impl<'a> Frame<'a> {
    /// The error does not quote the text, which may hold a token.
    pub(super) fn read(text: &'a str) -> Result<Self> {
        serde_json::from_str(text)
            .ok()
            .context("a frame could not be read")
    }

    pub(super) fn data(&self) -> &'a str {
        self.data.map_or("null", RawValue::get)
    }
}

impl Socket {
    /// Connects, and waits for Discord's greeting.
    pub(super) async fn open(url: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: std::num::NonZero<u32>,
        }
        let greeted = async {
            let address = format!(
                "{}/?v={GATEWAY_VERSION}&encoding=json",
                url.trim_end_matches('/')
            );
            let config = WebSocketConfig::default().read_buffer_size(READ_BYTES);
            let (stream, _) = connect_async_with_config(address, Some(config), true).await?;
            let mut socket = Self {
                stream,
                heartbeat: Duration::ZERO,
            };
            let hello: Hello = serde_json::from_str(Frame::read(&socket.receive().await?)?.data())?;
            socket.heartbeat = Duration::from_millis(hello.heartbeat_interval.get().into());
            anyhow::Ok(socket)
        };
        let opened = timeout(PATIENCE, greeted)
            .await
            .context("it did not answer in time");
        opened
            .flatten()
            .with_context(|| format!("connecting to {url}"))
    }

    /// The next frame's text. It is safe to cancel.
    pub(super) async fn receive(&mut self) -> Result<Utf8Bytes> {
        loop {
            match self.stream.next().await.transpose()? {
                Some(Message::Text(text)) => return Ok(text),
                Some(Message::Close(Some(frame))) => bail!(Closed(frame.code.into())),
                Some(Message::Close(None)) | None => bail!("the connection was closed"),
                Some(_) => {}
            }
        }
    }

    pub(super) async fn send(&mut self, op: Opcode, data: Value) -> Result<()> {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        Ok(timeout(PATIENCE, self.stream.send(frame)).await??)
    }

    /// Ends the session too, so that the bot shows as offline at once. Dropping the socket does not.
    pub(super) async fn close(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        timeout(CLOSING, self.stream.close(Some(frame))).await.ok();
    }
}
