//! Keeps a session going on each shard, within Discord's limits on starting them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::shard::{IDENTIFY_PACE, Session, Shards};
use super::socket::Socket;
use crate::discord::bot::Bot;
use crate::discord::rest::{Rest, rejected_token};
use crate::ops::Misconfigured;
use crate::ops::metrics::METRICS;
use crate::ops::settings::Settings;

/// A session that lasts this long is no part of a loop, and no pause between two is longer.
const STEADY: Duration = Duration::from_secs(60);
/// Using the day's last identify resets the token, so this many are always left.
const IDENTIFIES_KEPT: u32 = 50;
/// Below this, the identifies that are left are spread over the time until there are new ones.
const FEW_IDENTIFIES: u32 = 500;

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

impl Identifies {
    fn wait(&self, shards: u32) -> Option<Duration> {
        let starts_left = self.remaining.saturating_sub(IDENTIFIES_KEPT) / shards;
        let is_scarce = self.remaining < FEW_IDENTIFIES || starts_left == 0;
        is_scarce.then(|| Duration::from_millis(self.reset_after) / starts_left.max(1))
    }
}

pub(crate) async fn run(
    bot: &Arc<Bot>,
    settings: &Settings,
    stop: &CancellationToken,
) -> Result<()> {
    let shards = Arc::new(Shards {
        bot: bot.clone(),
        token: settings.environment.token()?,
        patience: Duration::from_secs(settings.file.gateway.restart_after_seconds.get().into()),
        next_identify: Mutex::new(Instant::now()),
        stop: stop.clone(),
    });
    while let Some(gateway) = stop.run_until_cancelled(next_start(&bot.rest)).await {
        let Gateway {
            url, shards: count, ..
        } = gateway?;
        bot.shards.expect(count);
        let mut running: JoinSet<_> = (0..count)
            .map(|number| keep_up(shards.clone(), [number, count], url.clone()))
            .collect();
        running.join_next().await.transpose()?.transpose()?;
        if stop.is_cancelled() {
            running.join_all().await;
        } else {
            running.shutdown().await;
        }
    }
    Ok(())
}

/// Starts one session after another, until the program stops or Discord wants another number of shards.
async fn keep_up(shards: Arc<Shards>, shard: [u32; 2], mut url: String) -> Result<()> {
    let (mut started, mut pause) = (Instant::now(), Duration::ZERO);
    while let Err(error) = Session::new(&shards, shard).run(&url).await {
        if error.is::<Misconfigured>() {
            return Err(error);
        }
        tracing::warn!(
            shard = shard[0],
            cause = format!("{error:#}"),
            "restarting the gateway"
        );
        METRICS.gateway_restarts.inc();
        // Sessions that end at once would soon use up the day's.
        if started.elapsed() > STEADY {
            pause = Duration::ZERO;
        }
        let next = async {
            sleep(pause).await;
            next_start(&shards.bot.rest).await
        };
        match shards.stop.run_until_cancelled(next).await.transpose()? {
            Some(gateway) if gateway.shards == shard[1] => url = gateway.url,
            _ => break,
        }
        (started, pause) = (
            Instant::now(),
            (pause * 2).clamp(Duration::from_secs(1), STEADY),
        );
    }
    Ok(())
}

/// Asks until Discord answers, and then waits for as long as its daily limit requires.
async fn next_start(rest: &Rest) -> Result<Gateway> {
    let mut gateway: Gateway = loop {
        match rest.get("/gateway/bot").await {
            Ok(gateway) => break gateway,
            Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {
                return Err(rejected_token());
            }
            Err(error) => tracing::warn!(%error, "the gateway's address could not be looked up"),
        }
        sleep(IDENTIFY_PACE).await;
    };
    gateway.shards = gateway.shards.max(1);
    if let Some(wait) = gateway
        .session_start_limit
        .as_ref()
        .and_then(|limit| limit.wait(gateway.shards))
    {
        tracing::warn!(
            seconds = wait.as_secs(),
            "waiting, to stay within Discord's daily limit on new sessions"
        );
        sleep(wait).await;
    }
    Ok(gateway)
}

/// Connects and waits for Discord's greeting. It does not identify, so it uses up no session.
pub(crate) async fn try_connecting(rest: &Rest) -> Result<()> {
    let gateway: Gateway = rest
        .get("/gateway/bot")
        .await
        .context("looking up its address")?;
    Socket::open(&gateway.url).await?.close().await;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scarce_identifies_are_spread_out_and_the_last_are_kept() {
        let wait = |remaining, shards| {
            Identifies {
                remaining,
                reset_after: 900_000,
            }
            .wait(shards)
            .map(|wait| wait.as_secs())
        };
        assert_eq!(
            [wait(500, 1), wait(150, 1), wait(150, 10), wait(50, 1)],
            [None, Some(9), Some(90), Some(900)]
        );
    }
}
