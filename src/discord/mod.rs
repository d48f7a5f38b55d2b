//! The bot: interactions in, replies out.

mod gateway;
mod incoming;
mod message;
mod register;
mod respond;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::message::Message;
pub use self::rest::Rest;
use crate::Misconfigured;
use crate::files::Files;
use crate::runner::Runner;
use crate::settings::Settings;

/// With the gateway's own second to close, the program ends within 5 s of a signal.
const DRAIN: Duration = Duration::from_millis(3_500);

pub struct Bot {
    rest: Arc<Rest>,
    runner: Arc<Runner>,
    /// Replies in flight.
    replies: TaskTracker,
}

pub async fn serve(settings: &Settings) -> Result<()> {
    let stop = stop_on_signal()?;
    let environment = &settings.environment;
    let rest = Arc::new(Rest::new(environment)?);
    let bot = Arc::new(Bot {
        runner: Runner::new(settings, Files::Discord(rest.clone())),
        rest,
        replies: TaskTracker::new(),
    });

    let Some(registered) = stop.run_until_cancelled(register::commands(&bot.rest, environment.guild()?)).await else {
        return Ok(());
    };
    registered?;
    let ended = gateway::run(&bot, environment, &stop).await;

    bot.replies.close();
    if tokio::time::timeout(DRAIN, bot.replies.wait()).await.is_err() {
        tracing::warn!(replies = bot.replies.len(), "stopped with replies unfinished");
    }
    ended
}

fn rejected_token() -> anyhow::Error {
    Misconfigured(
        "Discord rejected DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and copy it again."
            .into(),
    )
    .into()
}

/// Listens at once, so that a signal during start-up also ends the program cleanly.
fn stop_on_signal() -> Result<CancellationToken> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];

    let stop = CancellationToken::new();
    for mut signal in signals {
        let stop = stop.clone();
        tokio::spawn(async move {
            signal.recv().await;
            tracing::info!("stopping");
            stop.cancel();
        });
    }
    Ok(stop)
}
