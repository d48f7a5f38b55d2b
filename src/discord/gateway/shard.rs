//! One session of one shard: it identifies once, and resumes for as long as Discord allows.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::constants::Opcode;
use tokio::sync::Mutex;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until};
use tokio_util::sync::CancellationToken;

use super::socket::{Closed, Frame, Socket};
use crate::discord::bot::Bot;
use crate::discord::respond::Received;
use crate::discord::rest::rejected_token;
use crate::ops::Misconfigured;

/// Discord lets one shard identify in this time.
pub(super) const IDENTIFY_PACE: Duration = Duration::from_secs(5);
/// From the start of one connection to that of the next. It doubles while they fail.
const SHORTEST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
const BAD_TOKEN: u16 = 4004;
/// After these close codes, it takes a new session, and perhaps another number of shards.
const SESSION_LOST: [u16; 5] = [4003, 4007, 4009, 4010, 4011];
/// Discord refuses this version of its API, or the intents, and would do so again.
const OUTDATED: [u16; 3] = [4012, 4013, 4014];

/// What all shards share.
pub(super) struct Shards {
    pub bot: Arc<Bot>,
    pub token: String,
    /// How long a shard may be down before it starts afresh.
    pub patience: Duration,
    pub next_identify: Mutex<Instant>,
    pub stop: CancellationToken,
}

/// What resuming takes.
#[derive(Deserialize)]
struct Ready {
    session_id: String,
    resume_gateway_url: String,
    guilds: Vec<IgnoredAny>,
}

pub(super) struct Session<'a> {
    shards: &'a Shards,
    /// This shard's number, and how many there are.
    shard: [u32; 2],
    ready: Option<Ready>,
    has_identified: bool,
    sequence: Option<u64>,
    is_up: bool,
    /// When to give it up, unless it is up by then.
    deadline: Instant,
}

impl<'a> Session<'a> {
    pub(super) fn new(shards: &'a Shards, shard: [u32; 2]) -> Self {
        Self {
            shards,
            shard,
            ready: None,
            has_identified: false,
            sequence: None,
            is_up: false,
            deadline: Instant::now() + shards.patience,
        }
    }

    /// Returns when the program stops, or with why the session has ended.
    pub(super) async fn run(mut self, url: &str) -> Result<()> {
        let (mut pause, mut is_explained) = (SHORTEST_PAUSE, false);
        loop {
            let started = Instant::now();
            let Some(opened) = self
                .shards
                .stop
                .run_until_cancelled(self.connect(url, pause == LONGEST_PAUSE))
                .await
            else {
                return Ok(());
            };
            let error = match opened {
                Ok(socket) => match self.listen(socket).await {
                    Ok(()) => return Ok(()),
                    Err(error) => error,
                },
                Err(error) => error,
            };
            let (shard, cause) = (self.shard[0], format!("{error:#}"));
            if self.is_up {
                tracing::warn!(shard, cause, "the gateway is down");
                self.set_up(false);
                (pause, is_explained) = (SHORTEST_PAUSE, false);
            } else if !std::mem::replace(&mut is_explained, true) {
                tracing::warn!(shard, cause, "the gateway cannot be reached");
            }
            let is_lost = match error.downcast_ref() {
                Some(Closed(BAD_TOKEN)) => return Err(rejected_token()),
                Some(Closed(code)) if OUTDATED.contains(code) => bail!(Misconfigured(format!(
                    "{error}, and will not take this version of the program. Upgrade it."
                ))),
                Some(Closed(code)) if SESSION_LOST.contains(code) => true,
                _ => self.has_identified && self.ready.is_none(),
            };
            if is_lost || Instant::now() >= self.deadline {
                return Err(error);
            }
            self.shards
                .stop
                .run_until_cancelled(sleep_until(started + pause))
                .await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }

    /// The usual address is the last resort for resuming too.
    async fn connect(&mut self, url: &str, is_last_resort: bool) -> Result<Socket> {
        let token = &self.shards.token;
        if let Some(ready) = &self.ready {
            let mut socket = Socket::open(if is_last_resort {
                url
            } else {
                &ready.resume_gateway_url
            })
            .await?;
            let resume =
                json!({ "token": token, "session_id": ready.session_id, "seq": self.sequence });
            return socket.send(Opcode::Resume, resume).await.map(|()| socket);
        }
        let mut turn = self.shards.next_identify.lock().await;
        sleep_until(*turn).await;
        let mut socket = Socket::open(url).await?;
        *turn = Instant::now() + IDENTIFY_PACE;
        (self.has_identified, self.deadline) = (true, Instant::now() + self.shards.patience);
        let properties = json!({ "os": std::env::consts::OS, "browser": "tablewright", "device": "tablewright" });
        let identify =
            json!({ "token": token, "intents": 0, "shard": self.shard, "properties": properties });
        socket
            .send(Opcode::Identify, identify)
            .await
            .map(|()| socket)
    }

    /// Returns when the program stops, or with why the connection has ended.
    async fn listen(&mut self, mut socket: Socket) -> Result<()> {
        // Discord asks for a random start, so that all its clients do not beat together.
        let first = Instant::now() + socket.heartbeat.mul_f64(rand::random());
        let mut beats = interval_at(first, socket.heartbeat);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_acknowledged = true;
        let mut stopped = pin!(self.shards.stop.cancelled());
        loop {
            tokio::select! {

                () = &mut stopped => break,
                text = socket.receive() => match self.take(&text?)? {
                    Opcode::HeartbeatAck => is_acknowledged = true,
                    Opcode::Heartbeat => socket.send(Opcode::Heartbeat, json!(self.sequence)).await?,
                    _ => {}
                },
                _ = beats.tick() => {
                    if !std::mem::take(&mut is_acknowledged) {
                        bail!("a heartbeat was not answered");
                    }
                    socket.send(Opcode::Heartbeat, json!(self.sequence)).await?;
                }
                () = async { sleep_until(self.deadline).await }, if !self.is_up => bail!("it did not become ready"),
            }
        }
        socket.close().await;
        Ok(())
    }

    /// Acts on a frame, but for the heartbeat's, and returns its kind.
    fn take(&mut self, text: &str) -> Result<Opcode> {
        let frame = Frame::read(text)?;
        self.sequence = frame.sequence.or(self.sequence);
        let shard = self.shard[0];
        match (frame.op, frame.event) {
            (Opcode::Dispatch, Some("INTERACTION_CREATE")) => {
                // Resuming replays what was missed. Whoever has seen it fail will send it again, so it must not count.
                let received = Received::read(frame.data().as_bytes())
                    .filter(|received| self.is_up || !received.is_overdue());
                if let Some(received) = received {
                    let bot = self.shards.bot.clone();
                    self.shards
                        .bot
                        .replies
                        .spawn(async move { bot.respond(received, None).await });
                }
            }
            (Opcode::Dispatch, Some("READY")) => {
                let ready: Ready = serde_json::from_str(frame.data())
                    .map_err(|_| anyhow!("READY could not be read"))?;
                tracing::info!(shard, servers = ready.guilds.len(), "ready");
                self.ready = Some(ready);
                self.set_up(true);
            }
            (Opcode::Dispatch, Some("RESUMED")) => {
                tracing::info!(shard, "resumed");
                self.set_up(true);
            }
            (Opcode::Reconnect, _) => bail!("Discord asked for a new connection"),
            (Opcode::InvalidSession, _) => {
                self.ready.take_if(|_| frame.data() != "true");
                bail!("Discord ended the session");
            }
            _ => {}
        }
        Ok(frame.op)
    }

    fn set_up(&mut self, is_up: bool) {
        (self.is_up, self.deadline) = (is_up, Instant::now() + self.shards.patience);
        self.shards.bot.shards.set(self.shard[0], is_up);
    }
}
