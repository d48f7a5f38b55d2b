//! Tells Discord about the table of commands.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use reqwest::StatusCode;
use serde::Deserialize;
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};
use tablewright_core::command::{Command, Kind, Opt, table};

use super::rest::{Error, Rest, rejected_token};
use crate::ops::Misconfigured;

/// Where the commands are offered.
#[derive(Clone, Copy)]
enum Reach {
    OneServer,
    /// Wherever the bot has been invited.
    Servers,
    /// Also wherever a person goes who has installed it.
    ServersAndUsers,
}

#[derive(Deserialize)]
pub(crate) struct Application {
    id: String,
    #[serde(default)]
    pub verify_key: String,
    pub interactions_endpoint_url: Option<String>,
    /// Its keys are the ways that the application can be installed.
    #[serde(default)]
    pub integration_types_config: BTreeMap<String, serde::de::IgnoredAny>,
}

impl Application {
    pub(crate) fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=applications.commands+bot&permissions=0",
            self.id
        )
    }

    pub(crate) fn commands_path(&self, guild: Option<u64>) -> String {
        format!(
            "/applications/{}{}/commands",
            self.id,
            guild
                .map(|guild| format!("/guilds/{guild}"))
                .unwrap_or_default()
        )
    }
}

pub(crate) async fn application(rest: &Rest) -> Result<Application> {
    match rest.get("/applications/@me").await {
        Err(error) if error.status() == Some(StatusCode::UNAUTHORIZED) => Err(rejected_token()),
        other => other.context("looking up the application"),
    }
}

pub(crate) async fn commands(rest: &Rest, guild: Option<u64>) -> Result<()> {
    let application = application(rest).await?;
    let path = application.commands_path(guild);
    tracing::info!("invite the bot with {}", application.invite_link());
    let is = |error: &Error, status| error.status() == Some(status);

    if guild.is_some() {
        return match rest.put(&path, &definitions(Reach::OneServer)).await {
            Err(error)
                if is(&error, StatusCode::FORBIDDEN) || is(&error, StatusCode::NOT_FOUND) =>
            {
                Err(Misconfigured(
                    "The bot is not on the server that DISCORD_GUILD_ID names. Invite it with \
                 the link above."
                        .into(),
                )
                .into())
            }
            other => other.context("registering the commands"),
        };
    }
    match rest.put(&path, &definitions(Reach::ServersAndUsers)).await {
        Err(error) if is(&error, StatusCode::BAD_REQUEST) => {
            tracing::warn!(%error, "registering for servers only. For use anywhere, turn on User Install on \
                 the Developer Portal's Installation page");
            rest.put(&path, &definitions(Reach::Servers)).await
        }
        other => other,
    }
    .context("registering the commands")
}

fn definitions(reach: Reach) -> Vec<CreateCommand> {
    let commands: Vec<&Command> = table().collect();
    let top_level = commands.chunk_by(|a, b| a.group.is_some() && a.group == b.group);
    top_level
        .map(|commands| with_reach(definition(commands), reach))
        .collect()
}

/// One command, or the commands of one group.
fn definition(commands: &[&Command]) -> CreateCommand {
    let first = commands[0];
    let Some(group) = first.group else {
        return CreateCommand::new(first.name)
            .description(first.summary)
            .set_options(options(first));
    };
    let subcommands = commands.iter().map(|command| {
        let name = command
            .name
            .strip_prefix(group.name)
            .unwrap_or(command.name)
            .trim_start();
        CreateCommandOption::new(CommandOptionType::SubCommand, name, command.summary)
            .set_sub_options(options(command))
    });
    CreateCommand::new(group.name)
        .description(group.summary)
        .set_options(subcommands.collect())
}

fn with_reach(command: CreateCommand, reach: Reach) -> CreateCommand {
    let on_servers = |command: CreateCommand| {
        command
            .add_integration_type(InstallationContext::Guild)
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
    };
    match reach {
        Reach::OneServer => command,
        Reach::Servers => on_servers(command),
        Reach::ServersAndUsers => on_servers(command)
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel),
    }
}

fn options(command: &Command) -> Vec<CreateCommandOption> {
    command.options.iter().map(option).collect()
}

fn option(option: &Opt) -> CreateCommandOption {
    let of_type =
        |kind| CreateCommandOption::new(kind, option.name, option.about).required(option.required);
    match option.kind {
        Kind::Text => of_type(CommandOptionType::String).set_autocomplete(option.has_suggestions()),
        Kind::Choice(choices) => choices.iter().fold(
            of_type(CommandOptionType::String),
            |option, &(value, name)| option.add_string_choice(name, value),
        ),
        // serenity takes no bounds below 0. The engine checks the range in any case.
        Kind::Integer(least, most) => match (u64::try_from(least), u64::try_from(most)) {
            (Ok(least), Ok(most)) => of_type(CommandOptionType::Integer)
                .min_int_value(least)
                .max_int_value(most),
            _ => of_type(CommandOptionType::Integer),
        },
        Kind::Boolean => of_type(CommandOptionType::Boolean),
        Kind::User => of_type(CommandOptionType::User),
        Kind::File => of_type(CommandOptionType::Attachment),
    }
}
