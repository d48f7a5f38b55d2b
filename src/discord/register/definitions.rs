//! The table of commands in Discord's terms.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use tablewright_core::Language;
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
        return top_level(first.name, first.summary, |language| {
            first.summary_in(language)
        })
        .set_options(options(first));
    };
    let subcommands = commands.iter().map(|command| {
        let name = command
            .name
            .strip_prefix(group.name)
            .unwrap_or(command.name)
            .trim_start();
        let subcommand =
            CreateCommandOption::new(CommandOptionType::SubCommand, name, command.summary);
        described(subcommand, |language| command.summary_in(language))
            .set_sub_options(options(command))
    });
    top_level(group.name, group.summary, |language| {
        group.summary_in(language)
    })
    .set_options(subcommands.collect())
}

/// A text in each of the locales that Discord takes. Names stay English.
fn localized(text: impl Fn(Language) -> &'static str) -> Vec<(&'static str, &'static str)> {
    let locales = Language::all().flat_map(|language| {
        language
            .discord_locales()
            .iter()
            .map(move |locale| (locale, language))
    });
    locales
        .map(|(locale, language)| (locale.as_str(), text(language)))
        .collect()
}

fn top_level(
    name: &str,
    summary: &str,
    translate: impl Fn(Language) -> &'static str,
) -> CreateCommand {
    let command = CreateCommand::new(name).description(summary);
    localized(translate)
        .into_iter()
        .fold(command, |command, (locale, text)| {
            command.description_localized(locale, text)
        })
}

fn described(
    option: CreateCommandOption,
    translate: impl Fn(Language) -> &'static str,
) -> CreateCommandOption {
    localized(translate)
        .into_iter()
        .fold(option, |option, (locale, text)| {
            option.description_localized(locale, text)
        })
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
    let translated = |declared| {
        described(option(declared), |language| {
            command.about_in(declared, language)
        })
    };
    command.options.iter().map(translated).collect()
}

fn option(option: &Opt) -> CreateCommandOption {
    let of_type =
        |kind| CreateCommandOption::new(kind, option.name, option.about).required(option.required);
    match option.kind {
        Kind::Text => of_type(CommandOptionType::String).set_autocomplete(option.has_suggestions()),
        Kind::Choice(choices) => choices.iter().fold(
            of_type(CommandOptionType::String),
            |built, &(value, name)| {
                built.add_string_choice_localized(
                    name,
                    value,
                    localized(|language| option.choice_in(value, language)),
                )
            },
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
