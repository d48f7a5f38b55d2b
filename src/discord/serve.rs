//! Starts the bot, and stops it cleanly on a signal.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio_util::task::TaskTracker;

use super::boards::Boards;
use super::bot::{Bot, ShardHealth};
use super::rest::Rest;
use super::{endpoint, gateway, register, status};
use crate::ops::settings::Settings;
use crate::ops::signal::stop_on_signal;
use crate::ops::{Misconfigured, server};
use crate::runner::Runner;
use crate::store::{self, Store};

/// With the time that the gateway takes to close, the program ends within 5 s of a signal.
const DRAIN: Duration = Duration::from_millis(3_200);
const CLOSING_STORE: Duration = Duration::from_millis(400);
const SWEEP_EVERY: Duration = Duration::from_secs(600);

/// Takes interactions at `http` if it is given, and otherwise over the gateway. Health and metrics
/// are at `status`.
pub(crate) async fn serve(
    http: Option<SocketAddr>,
    status: Option<SocketAddr>,
    settings: &Settings,
) -> Result<()> {
    let stop = stop_on_signal()?;
    let environment = &settings.environment;
    let rest = Arc::new(Rest::new(environment)?);
    let guild = environment.guild()?;
    let endpoint = match http {
        Some(address) => Some((address, endpoint::verifier(environment)?)),
        None => None,
    };
    let runner = Runner::new(settings, rest.clone())?;
    let bot = Arc::new(Bot {
        runner,
        rest,
        replies: TaskTracker::new(),
        shards: ShardHealth::default(),
        boards: Boards::default(),
    });
    let _in_use = bot.runner.store.mark_in_use()?;
    if let Some(address) = status {
        let routes = status::routes(bot.clone(), endpoint.is_none());
        tokio::spawn(server::serve(
            server::listen(address, "--status")?,
            routes,
            stop.clone(),
            TaskTracker::new(),
        ));
    }

    let Some(opened) = stop
        .run_until_cancelled(open_store(&bot.runner.store))
        .await
    else {
        return Ok(());
    };
    opened?;
    let serving = async {
        let Some((address, verifier)) = endpoint else {
            return gateway::run(&bot, settings, &stop).await;
        };
        let routes = endpoint::routes(bot.clone(), verifier);
        server::serve(
            server::listen(address, "--http")?,
            routes,
            stop.clone(),
            bot.replies.clone(),
        )
        .await;
        Ok(())
    };
    let registering = async {
        let ids =
            register::keep_trying(&bot.rest, &bot.runner.engine, guild, http.is_none()).await?;
        bot.runner.engine.set_command_ids(ids);
        anyhow::Ok(())
    };
    let ended = tokio::select! {
        ended = serving => ended,
        Err(error) = registering => Err(error),
    };

    stop.cancel();
    bot.runner.stop_waiting();
    bot.replies.close();
    if tokio::time::timeout(DRAIN, bot.replies.wait())
        .await
        .is_err()
    {
        tracing::warn!(
            replies = bot.replies.len(),
            "stopped with replies unfinished"
        );
    }
    tokio::time::timeout(CLOSING_STORE, bot.runner.store.close())
        .await
        .ok();
    ended
}

/// A database that is only away does not stop the bot, because most commands need none.
async fn open_store(store: &Arc<Store>) -> Result<()> {
    match store.open().await {
        Err(error @ store::Error::Newer) => return Err(Misconfigured(error.to_string()).into()),
        Err(error) => tracing::warn!(%error, "starting without the database"),
        Ok(()) => {}
    }
    let store = store.clone();
    tokio::spawn(async move {
        if let Err(error) = store.check_integrity().await {
            tracing::warn!(%error, "the database did not pass its check");
        }
        loop {
            if let Err(error) = store.sweep().await {
                tracing::warn!(%error, "expired data could not be swept");
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    });
    Ok(())
}
