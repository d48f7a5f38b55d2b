//! Tells Discord about the table of commands.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use tablewright_core::command::{Command, Kind, Opt, table};

use super::rest::{Error, Rest};
use crate::Misconfigured;

const SERVER_INSTALL: u8 = 0;
const USER_INSTALL: u8 = 1;
const IN_SERVERS: u8 = 0;
const IN_BOT_DMS: u8 = 1;
const IN_OTHER_DMS: u8 = 2;
const SUBCOMMAND: u8 = 1;

#[derive(Deserialize)]
pub struct Application {
    id: String,
    #[serde(default)]
    pub verify_key: String,
    pub interactions_endpoint_url: Option<String>,
    /// Its keys are the ways that the application can be installed.
    #[serde(default)]
    pub integration_types_config: BTreeMap<String, serde::de::IgnoredAny>,
}

impl Application {
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands+bot&permissions=0",
            self.id
        )
    }

    pub fn commands_path(&self, guild: Option<u64>) -> String {
        format!(
            "/applications/{}{}/commands",
            self.id,
            guild.map(|guild| format!("/guilds/{guild}")).unwrap_or_default()
        )
    }
}

pub async fn application(rest: &Rest) -> Result<Application> {
    match rest.get("/applications/@me").await {
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => Err(super::rejected_token()),
        other => other.context("looking up the application"),
    }
}

pub async fn commands(rest: &Rest, guild: Option<u64>) -> Result<()> {
    let application = application(rest).await?;
    let path = application.commands_path(guild);
    tracing::info!("invite the bot with {}", application.invite_link());
    let is = |error: &Error, status| error.status() == Some(status);

    if guild.is_some() {
        return match rest.put(&path, &definitions(None)).await {
            Err(error) if is(&error, StatusCode::FORBIDDEN) || is(&error, StatusCode::NOT_FOUND) => Err(Misconfigured(
                "The bot is not on the server that DISCORD_GUILD_ID names. Invite it with the link above.".into(),
            )
            .into()),
            other => other.context("registering the commands"),
        };
    }
    match rest.put(&path, &definitions(Some(true))).await {
        Err(error) if is(&error, StatusCode::BAD_REQUEST) => {
            tracing::warn!(%error, "registering for servers only. For use anywhere, turn on User Install on the Developer Portal's Installation page");
            rest.put(&path, &definitions(Some(false))).await
        }
        other => other,
    }
    .context("registering the commands")
}

/// `user_install` is `None` for one server's commands, which say nothing of where they appear.
fn definitions(user_install: Option<bool>) -> Vec<Value> {
    let top_name = |command: &Command| command.name.split(' ').next().unwrap_or_default();
    let commands: Vec<&Command> = table().collect();
    let definition = |group: &[&Command]| {
        let subcommand = |command: &&Command| {
            let (_, name) = command.name.split_once(' ')?;
            Some(
                json!({ "type": SUBCOMMAND, "name": name, "description": command.summary, "options": options(command) }),
            )
        };
        let first = group[0];
        let subcommands: Option<Vec<Value>> = group.iter().map(subcommand).collect();
        let mut definition = json!({ "name": top_name(first), "description": first.summary, "options": subcommands.unwrap_or_else(|| options(first)) });
        if let Some(user_install) = user_install {
            let (installs, contexts): (&[u8], &[u8]) = match user_install {
                true => (&[SERVER_INSTALL, USER_INSTALL], &[IN_SERVERS, IN_BOT_DMS, IN_OTHER_DMS]),
                false => (&[SERVER_INSTALL], &[IN_SERVERS, IN_BOT_DMS]),
            };
            (definition["integration_types"], definition["contexts"]) = (json!(installs), json!(contexts));
        }
        definition
    };
    commands.chunk_by(|a, b| top_name(a) == top_name(b)).map(definition).collect()
}

fn options(command: &Command) -> Vec<Value> {
    command.options.iter().map(option).collect()
}

fn option(option: &Opt) -> Value {
    let mut definition = match option.kind {
        Kind::Integer(least, most) => json!({ "type": 4, "min_value": least, "max_value": most }),
        Kind::Choice(choices) => {
            json!({ "type": 3, "choices": choices.iter().map(|(value, name)| json!({ "name": name, "value": value })).collect::<Vec<_>>() })
        }
        Kind::Boolean => json!({ "type": 5 }),
        Kind::File => json!({ "type": 11 }),
        Kind::User => json!({ "type": 6 }),
        Kind::Text => json!({ "type": 3, "autocomplete": option.has_suggestions() }),
    };
    (definition["name"], definition["description"], definition["required"]) =
        (json!(option.name), json!(option.about), json!(option.required));
    definition
}
