//! Keeps a session going, within Discord's limits on starting them.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context as _, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::GatewayError;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::probe::try_connecting;
use super::session::{Session, State};
use crate::discord::bot::Bot;
use crate::discord::rest::rejected_token;
use crate::ops::Misconfigured;
use crate::ops::metrics::METRICS;
use crate::ops::settings::Settings;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// How long a new session, and one that has been up, may be down before the cause is looked for.
const EXPLAIN_AFTER: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(10)];
/// Discord lets one shard identify in this time.
const IDENTIFY_PACE: Duration = Duration::from_secs(5);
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
    let patience = Duration::from_secs(settings.file.gateway.restart_after_seconds.get().into());
    while let Some(started) = stop.run_until_cancelled(start(bot, settings)).await {
        let next_start = Instant::now() + IDENTIFY_PACE;
        let cause = match started {
            Ok((mut session, shards)) => {
                let watched = stop
                    .run_until_cancelled(watch(bot, &mut session, shards, patience))
                    .await;
                bot.gateway_is_up.store(false, Ordering::Relaxed);
                let Some(cause) = watched else {
                    session.close().await;
                    break;
                };
                cause?
            }
            Err(error) if error.is::<Misconfigured>() => return Err(error),
            Err(error) => format!("{error:#}"),
        };
        tracing::warn!(cause, "restarting the gateway");
        METRICS.gateway_restarts.inc();
        stop.run_until_cancelled(sleep_until(next_start)).await;
    }
    Ok(())
}

/// Asks for the number of shards every time, because close code 4011 means that it has changed.
async fn start(bot: &Arc<Bot>, settings: &Settings) -> Result<(Session, u32)> {
    let gateway: Gateway = match bot.rest.get("/gateway/bot").await {
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => {
            return Err(rejected_token());
        }
        other => other.context("looking up the gateway")?,
    };
    let shards = gateway.shards.max(1);
    if let Some(wait) = gateway
        .session_start_limit
        .and_then(|limit| limit.wait(shards))
    {
        tracing::warn!(
            seconds = wait.as_secs(),
            "waiting, to stay within Discord's daily limit on new sessions"
        );
        sleep(wait).await;
    }
    Ok((
        Session::start(bot, &settings.environment, gateway.url, shards).await?,
        shards,
    ))
}

/// Keeps the bot's health current. Returns why the session should be replaced, or an error if
/// another would fare no better.
async fn watch(
    bot: &Arc<Bot>,
    session: &mut Session,
    shards: u32,
    patience: Duration,
) -> Result<String> {
    let mut last_up = Instant::now() + IDENTIFY_PACE * (shards - 1);
    let mut explain_at = Some(Instant::now() + EXPLAIN_AFTER[0]);
    while Instant::now() < last_up + patience {
        sleep(LOOK_EVERY).await;
        let state = session.inspect().await;
        if session.ended.is_finished() {
            return match (&mut session.ended).await? {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                    Err(rejected_token())
                }
                Err(error) => Ok(error.to_string()),
                Ok(()) => Ok("its shards stopped".into()),
            };
        }
        let was_up = bot
            .gateway_is_up
            .swap(state == State::Up, Ordering::Relaxed);
        match state {
            State::Up => {
                last_up = Instant::now();
                explain_at = Some(last_up + EXPLAIN_AFTER[1]);
            }
            State::Connecting if was_up => tracing::warn!("the gateway is down"),
            State::Connecting if explain_at.take_if(|at| *at <= Instant::now()).is_some() => {
                tokio::spawn(explain_outage(bot.clone()));
            }
            State::Connecting => {}
            State::Broken => return Ok("a shard lost its connection, and could not resume".into()),
        }
    }
    Ok("it stayed down".into())
}

async fn explain_outage(bot: Arc<Bot>) {
    if let Err(error) = try_connecting(&bot.rest).await {
        tracing::warn!(
            cause = format!("{error:#}"),
            "the gateway cannot be reached"
        );
    }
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
