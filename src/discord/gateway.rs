//! Receives interactions over Discord's gateway.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use serde::Deserialize;
use serenity::all::{
    Client, ClientBuilder, Context, EventHandler, GatewayError, GatewayIntents, HttpBuilder, Interaction, Ready,
    ShardStageUpdateEvent,
};
use tokio_util::sync::CancellationToken;

use super::Bot;
use crate::settings::Environment;

/// During an outage, closing the shards never ends by itself.
const CLOSING: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
}

struct Handler(Arc<Bot>);

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.0.replies.track_future(self.0.respond(interaction)).await;
    }

    async fn ready(&self, context: Context, ready: Ready) {
        tracing::info!(shard = context.shard_id.0, servers = ready.guilds.len(), "ready");
    }

    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        tracing::info!(shard = event.shard_id.0, stage = %event.new, "gateway");
    }
}

pub async fn run(bot: &Arc<Bot>, environment: &Environment, stop: &CancellationToken) -> Result<()> {
    let Some(prepared) = stop.run_until_cancelled(prepare(bot, environment)).await else { return Ok(()) };
    let (mut client, shards) = prepared?;
    let manager = client.shard_manager.clone();
    let ended = stop.run_until_cancelled(client.start_shards(shards)).await;
    tokio::time::timeout(CLOSING, manager.shutdown_all()).await.ok();
    match ended {
        None => Ok(()),
        Some(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => Err(super::rejected_token()),
        Some(other) => other.context("the gateway closed"),
    }
}

async fn prepare(bot: &Arc<Bot>, environment: &Environment) -> Result<(Client, u32)> {
    let gateway: Gateway = bot.rest.get("/gateway/bot").await.context("looking up the gateway")?;
    // With its rate limiter on, serenity ignores the proxy and sends the token to discord.com.
    let mut http = HttpBuilder::new(environment.token()?).ratelimiter_disabled(true);
    if let Some(proxy) = environment.proxy()? {
        http = http.proxy(proxy);
    }
    let client =
        ClientBuilder::new_with_http(http.build(), GatewayIntents::empty()).event_handler(Handler(bot.clone())).await?;
    // If its own look-up failed, serenity has quietly fallen back to Discord's gateway.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, gateway.shards.max(1)))
}
