//! Receives interactions over Discord's gateway, and restarts it when it stays dead.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context as _, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::{
    Client, ClientBuilder, ConnectionStage, Context, EventHandler, GatewayError, GatewayIntents,
    HttpBuilder, Interaction, Ready, ShardId, ShardManager, ShardStageUpdateEvent,
};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::rest::{TIMEOUT, rejected_token};
use crate::ops::Misconfigured;
use crate::ops::metrics::METRICS;
use crate::ops::settings::Settings;

/// During an outage, closing the shards never ends by itself.
const CLOSING: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Discord lets one shard identify in this time.
const IDENTIFY_PACE: Duration = Duration::from_secs(5);
/// Three heartbeats.
const LONGEST_SILENCE: Duration = Duration::from_secs(135);
/// Using the day's last identify resets the token, so this many are always left.
const IDENTIFIES_KEPT: u32 = 50;
const LONGEST_PAUSE: Duration = Duration::from_secs(900);

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: Option<Identifies>,
}

#[derive(Deserialize)]
struct Identifies {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

struct Handler(Arc<Bot>);

#[async_trait::async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.0
            .replies
            .track_future(self.0.respond(interaction, None))
            .await;
    }

    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(
            shard = context.shard_id.0,
            servers = ready.guilds.len(),
            "ready"
        );
    }

    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        tracing::info!(shard = event.shard_id.0, stage = %event.new, "gateway");
    }
}

pub(super) async fn run(
    bot: &Arc<Bot>,
    settings: &Settings,
    stop: &CancellationToken,
) -> Result<()> {
    let restart_after =
        Duration::from_secs(settings.file.gateway.restart_after_seconds.get().into());
    let first_pause = restart_after.min(IDENTIFY_PACE);
    let mut pause = first_pause;
    while let Some(prepared) = stop.run_until_cancelled(prepare(bot, settings)).await {
        let started = Instant::now();
        let cause = match prepared {
            Ok((client, shards)) => connect(bot, client, shards, restart_after, stop).await?,
            Err(error) if error.is::<Misconfigured>() => return Err(error),
            Err(error) => format!("{error:#}"),
        };
        if stop.is_cancelled() {
            break;
        }
        if started.elapsed() > LONGEST_PAUSE {
            pause = first_pause;
        }
        tracing::warn!(
            cause,
            seconds = pause.as_secs(),
            "restarting the gateway after a pause"
        );
        METRICS.gateway_restarts.inc();
        stop.run_until_cancelled(sleep(pause)).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
    Ok(())
}

async fn prepare(bot: &Arc<Bot>, settings: &Settings) -> Result<(Client, u32)> {
    let gateway: Gateway = match bot.rest.get("/gateway/bot").await {
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {
            return Err(rejected_token());
        }
        other => other.context("looking up the gateway")?,
    };
    let shards = gateway.shards.max(1);
    if let Some(limit) = gateway
        .session_start_limit
        .filter(|limit| limit.remaining < shards.saturating_add(IDENTIFIES_KEPT))
    {
        tracing::warn!(
            seconds = limit.reset_after / 1_000,
            "waiting, because Discord's daily limit on new sessions is nearly used up"
        );
        sleep(Duration::from_millis(limit.reset_after)).await;
    }
    // With its rate limiter on, serenity ignores the proxy and sends the token to discord.com.
    let mut http = HttpBuilder::new(settings.environment.token()?).ratelimiter_disabled(true);
    if let Some(proxy) = settings.environment.proxy()? {
        http = http.proxy(proxy);
    }
    let client = ClientBuilder::new_with_http(http.build(), GatewayIntents::empty())
        .event_handler(Handler(bot.clone()));
    let client = timeout(TIMEOUT, client).await??;
    // If its own look-up failed, serenity has quietly fallen back to Discord's gateway.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, shards))
}

/// Runs the shards. Returns why they ended, unless that is a reason not to try again.
async fn connect(
    bot: &Bot,
    mut client: Client,
    shards: u32,
    restart_after: Duration,
    stop: &CancellationToken,
) -> Result<String> {
    let manager = client.shard_manager.clone();
    let address = client.ws_url.clone();
    let ended = tokio::select! {
        ended = client.start_shards(shards) => Some(ended),
        () = watch(bot, &manager, shards, restart_after) => None,
        () = stop.cancelled() => None,
    };
    bot.gateway_is_up.store(false, Ordering::Relaxed);
    let close = async {
        // serenity cannot stop a shard that is between attempts, so it is left with nowhere to
        // connect.
        address.lock().await.clear();
        manager.shutdown_all().await;
    };
    timeout(CLOSING, close).await.ok();
    match ended {
        Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
            Err(rejected_token())
        }
        Some(Err(error)) => Ok(error.to_string()),
        _ => Ok("it stayed down".into()),
    }
}

/// Keeps the bot's health current, and returns once some shard has been down for longer than
/// `restart_after`.
async fn watch(bot: &Bot, manager: &ShardManager, shards: u32, restart_after: Duration) {
    // A shard whose task has died still reads as connected, but its latency stops changing.
    let mut heard: HashMap<ShardId, (Option<Duration>, Instant)> = HashMap::new();
    let mut last_up = Instant::now() + IDENTIFY_PACE * (shards - 1);
    while Instant::now() < last_up + restart_after {
        sleep(LOOK_EVERY).await;
        let Ok(runners) = timeout(CLOSING, manager.runners.lock()).await else {
            continue;
        };
        let connected = runners
            .iter()
            .filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        let before = std::mem::take(&mut heard);
        for (&id, runner) in connected {
            let unchanged = before
                .get(&id)
                .filter(|(latency, _)| *latency == runner.latency);
            heard.insert(
                id,
                unchanged
                    .copied()
                    .unwrap_or((runner.latency, Instant::now())),
            );
        }
        let is_up = heard
            .values()
            .filter(|(_, at)| at.elapsed() < LONGEST_SILENCE)
            .count()
            == shards as usize;
        bot.gateway_is_up.store(is_up, Ordering::Relaxed);
        if is_up {
            last_up = Instant::now();
        }
    }
}
