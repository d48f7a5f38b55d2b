//! One run of serenity's shards, on a thread of their own.
//!
//! After some close codes, and after a failed resume, a shard polls its closed socket without ever
//! yielding. On its own thread that starves nothing else, and can be noticed and ended.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serenity::all::{
    ClientBuilder, ConnectionStage, GatewayIntents, HttpBuilder, ShardId, ShardManager,
};
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::events::Events;
use crate::discord::bot::Bot;
use crate::discord::rest::TIMEOUT;
use crate::ops::settings::Environment;

/// A thread that does not run a task within this time may be spinning.
const STALL: Duration = Duration::from_millis(200);
/// Three heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(135);
/// During an outage, closing the shards never ends by itself.
const CLOSING: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Up,
    /// Some shard is not connected, and serenity is working on it.
    Connecting,
    /// Some shard has ended, and serenity will not start it again.
    Broken,
}

/// A runtime that can be dropped from within another. That ends every task that serenity has on it.
struct Thread(Option<Runtime>);

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

pub(super) struct Session {
    /// Ends when Discord has refused the token or the intents.
    pub ended: JoinHandle<serenity::Result<()>>,
    shards: u32,
    manager: Arc<ShardManager>,
    /// Each running shard holds a clone of this, and nothing else tells that one has ended.
    address: Arc<Mutex<String>>,
    holders_besides_shards: usize,
    /// Each connected shard's latency, and since when it has been that.
    heard: HashMap<ShardId, (Option<Duration>, Instant)>,
    runtime: Handle,
    _thread: Thread,
}

impl Session {
    pub(super) async fn start(
        bot: &Arc<Bot>,
        environment: &Environment,
        url: String,
        shards: u32,
    ) -> Result<Self> {
        // With its rate limiter on, serenity ignores the proxy and sends the token to discord.com.
        let mut http = HttpBuilder::new(environment.token()?).ratelimiter_disabled(true);
        if let Some(proxy) = environment.proxy()? {
            http = http.proxy(proxy);
        }
        let events = Events {
            bot: bot.clone(),
            runtime: Handle::current(),
        };
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
            .raw_event_handler(events);

        let own = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()?;
        let runtime = own.handle().clone();
        let thread = Thread(Some(own));
        let mut client = timeout(TIMEOUT, runtime.spawn(builder.into_future())).await???;
        // If its own look-up failed, serenity has quietly fallen back to Discord's gateway.
        *client.ws_url.lock().await = url;
        let address = client.ws_url.clone();
        Ok(Self {
            shards,
            manager: client.shard_manager.clone(),
            holders_besides_shards: Arc::strong_count(&address),
            address,
            heard: HashMap::new(),
            ended: runtime.spawn(async move { client.start_shards(shards).await }),
            runtime,
            _thread: thread,
        })
    }

    /// Ends any shard that is spinning, and says how they all stand.
    pub(super) async fn inspect(&mut self) -> State {
        let is_stalled = timeout(STALL, self.runtime.spawn(async {})).await.is_err();
        let Ok(runners) = timeout(STALL, self.manager.runners.lock()).await else {
            return State::Connecting;
        };
        if is_stalled {
            // An open socket takes a ping. A closed one refuses it, and that ends its shard.
            for runner in runners.values() {
                runner
                    .runner_tx
                    .websocket_message(Message::Ping(Vec::new()));
            }
        }
        if Arc::strong_count(&self.address) < self.holders_besides_shards + runners.len() {
            return State::Broken;
        }
        // A shard that hangs still reads as connected, but its latency stops changing.
        let before = std::mem::take(&mut self.heard);
        for (&id, runner) in runners
            .iter()
            .filter(|(_, runner)| runner.stage == ConnectionStage::Connected)
        {
            let unchanged = before
                .get(&id)
                .filter(|(latency, _)| *latency == runner.latency);
            self.heard.insert(
                id,
                unchanged
                    .copied()
                    .unwrap_or((runner.latency, Instant::now())),
            );
        }
        let alive = self
            .heard
            .values()
            .filter(|(_, since)| since.elapsed() < LONGEST_SILENCE);
        if alive.count() == self.shards as usize {
            State::Up
        } else {
            State::Connecting
        }
    }

    /// Tells Discord that the bot is leaving. serenity can spin for good in this, so it is only for
    /// a program that is about to end; otherwise drop the session.
    pub(super) async fn close(self) {
        timeout(CLOSING, self.manager.shutdown_all()).await.ok();
    }
}
