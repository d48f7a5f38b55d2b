//! The table of commands in Discord's terms.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use tablewright_core::command::{Command, Kind, Opt, table};

use crate::discord::apps_menu;

/// Where the commands are offered.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    OneServer,
    /// Wherever the bot has been invited.
    Servers,
    /// Also wherever a person goes who has installed it.
    ServersAndUsers,
}

pub(super) fn definitions(reach: Reach) -> Vec<CreateCommand> {
    let commands: Vec<&Command> = table().collect();
    let top_level = commands.chunk_by(|a, b| a.group.is_some() && a.group == b.group);
    top_level
        .map(|commands| {
            let is_for_servers = commands.iter().all(|command| command.is_server_only());
            with_reach(
                definition(commands).kind(CommandType::ChatInput),
                reach,
                is_for_servers,
            )
        })
        .chain([with_reach(apps_menu::definition(), reach, false)])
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

fn with_reach(command: CreateCommand, reach: Reach, is_for_servers: bool) -> CreateCommand {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    match reach {
        Reach::OneServer => return command,
        Reach::Servers => {}
        Reach::ServersAndUsers => {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
    }
    if is_for_servers {
        contexts = vec![InteractionContext::Guild];
    }
    command.integration_types(installs).contexts(contexts)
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
