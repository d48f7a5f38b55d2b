//! Registers the commands if they have changed, while the bot already serves.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;
use reqwest::StatusCode;
use serde_json::Value;
use serenity::all::CommandType;
use tablewright_core::command::Engine;
use tokio::time::sleep;

use super::application::application;
use super::compare::are_same;
use super::definitions::{Reach, definitions};
use crate::discord::rest::{Error, Rest};
use crate::ops::{Misconfigured, memory};

const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(900);

/// Discord's id for each command, by its name.
type Ids = HashMap<String, u64>;

/// Tries until Discord has the commands. It fails only if the token is rejected.
pub(crate) async fn keep_trying(
    rest: &Rest,
    engine: &Engine,
    guild: Option<u64>,
    uses_gateway: bool,
) -> Result<Ids> {
    let mut pause = FIRST_PAUSE;
    loop {
        let error = match update(rest, engine, guild, uses_gateway).await {
            Err(error) if !error.is::<Misconfigured>() => error,
            ended => {
                memory::trim();
                return ended;
            }
        };
        let refusal = error.downcast_ref::<Error>();
        let wait = refusal
            .and_then(Error::retry_after)
            .unwrap_or_default()
            .max(pause);
        let is_outside = matches!(
            refusal.and_then(Error::status),
            Some(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND)
        );
        let advice = (guild.is_some() && is_outside)
            .then_some("Invite the bot to the server that DISCORD_GUILD_ID names.");
        tracing::warn!(
            error = format!("{error:#}"),
            advice,
            seconds = wait.as_secs(),
            "the commands could not be registered, and will be tried again"
        );
        sleep(wait).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

async fn update(
    rest: &Rest,
    engine: &Engine,
    guild: Option<u64>,
    uses_gateway: bool,
) -> Result<Ids> {
    let application = application(rest).await?;
    tracing::info!("invite the bot with {}", application.invite_link());
    if let Some(problem) = application.endpoint_in_the_way().filter(|_| uses_gateway) {
        tracing::warn!("{problem}");
    }
    let reach = if guild.is_some() {
        Reach::OneServer
    } else if application.allows_user_install() {
        Reach::ServersAndUsers
    } else {
        tracing::info!(
            "the commands work only where the bot is invited. For use anywhere, turn on User \
             Install on the Developer Portal's Installation page"
        );
        Reach::Servers
    };
    let path = application.commands_path(guild);
    let registered: Vec<Value> = rest.get(&format!("{path}?with_localizations=true")).await?;
    let mut wanted: Vec<Value> = definitions(engine, reach)
        .iter()
        .map(serde_json::to_value)
        .collect::<Result<_, _>>()?;
    // Discord refuses a list that drops an Activity's entry point.
    let entry_point = u8::from(CommandType::PrimaryEntryPoint);
    wanted.extend(
        registered
            .iter()
            .filter(|command| command["type"] == entry_point)
            .cloned(),
    );
    if are_same(&registered, &wanted, guild.is_none()) {
        tracing::info!("the commands are up to date");
        return Ok(ids(&registered));
    }
    let registered: Vec<Value> = match rest.put(&path, &wanted).await {
        // One localisation that Discord dislikes refuses the whole list.
        Err(error) if error.is_invalid_body() => {
            tracing::warn!(%error, "the commands were refused, and go again in English only");
            for command in &mut wanted {
                remove_localisations(command);
            }
            rest.put(&path, &wanted).await?
        }
        other => other?,
    };
    tracing::info!("the commands are registered");
    Ok(ids(&registered))
}

fn ids(commands: &[Value]) -> Ids {
    let id = |command: &Value| {
        Some((
            command["name"].as_str()?.to_owned(),
            command["id"].as_str()?.parse().ok()?,
        ))
    };
    commands.iter().filter_map(id).collect()
}

fn remove_localisations(value: &mut Value) {
    if let Value::Object(fields) = value {
        fields.retain(|name, _| !name.ends_with("_localizations"));
    }
    for list in ["options", "choices"] {
        for inner in value
            .get_mut(list)
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            remove_localisations(inner);
        }
    }
}
