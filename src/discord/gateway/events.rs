//! Hands the gateway's interactions to the bot.

use std::sync::Arc;

use serde::Serialize;
use serenity::all::{Context, Event, Interaction, InteractionType, RawEventHandler};
use tokio::runtime::Handle;

use crate::discord::bot::Bot;
use crate::discord::respond::Received;

pub(super) struct Events {
    pub bot: Arc<Bot>,
    /// Where replies run, so that they outlive the session that brought their interactions.
    pub runtime: Handle,
}

/// serenity leaves the type out when it writes an interaction.
#[derive(Serialize)]
struct WithType<'a> {
    r#type: InteractionType,
    #[serde(flatten)]
    interaction: &'a Interaction,
}

#[async_trait::async_trait]
impl RawEventHandler for Events {
    /// Every interaction goes back to JSON, so that one reader serves both those that serenity
    /// could parse and those that it could not.
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id.0;
        let json = match &event {
            Event::InteractionCreate(event) => serde_json::to_vec(&WithType {
                r#type: event.interaction.kind(),
                interaction: &event.interaction,
            }),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                serde_json::to_vec(&event.value)
            }
            Event::Ready(event) => {
                return tracing::info!(shard, servers = event.ready.guilds.len(), "ready");
            }
            Event::Resumed(_) => return tracing::info!(shard, "resumed"),
            _ => return,
        };
        if let Some(received) = Received::read(&json.unwrap_or_default()) {
            let bot = self.bot.clone();
            self.bot.replies.spawn_on(
                async move { bot.respond(received, None).await },
                &self.runtime,
            );
        }
    }
}
