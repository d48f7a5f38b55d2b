//! The table of commands in Discord's terms.

use std::borrow::Cow;

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};
use tablewright_core::Language;
use tablewright_core::command::{CommandSpec, Engine, Feature, OptionSpec, ValueKind};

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

pub(super) fn definitions(engine: &Engine, reach: Reach) -> Vec<CreateCommand> {
    let of_feature = |feature: &Feature| {
        let is_for_servers = feature.is_server_only;
        let commands = top_levels(feature).into_iter();
        commands.map(move |command| with_reach(command, reach, is_for_servers))
    };
    let plans_files = engine
        .features()
        .flat_map(|feature| feature.commands)
        .any(|command| command.name == apps_menu::COMMAND);
    engine
        .features()
        .flat_map(of_feature)
        .chain(plans_files.then(|| with_reach(apps_menu::definition(), reach, false)))
        .collect()
}

/// Its group, or else each of its commands.
fn top_levels(feature: &Feature) -> Vec<CreateCommand> {
    let commands = feature.commands.iter();
    let Some(group) = feature.group else {
        let alone = |command: &CommandSpec| {
            top_level(command.name, |language| command.summary(language))
                .set_options(options(command))
        };
        return commands.map(alone).collect();
    };
    let subcommands = commands.map(|command| {
        let name = command.name.trim_start_matches(group).trim_start();
        described(CommandOptionType::SubCommand, name, |language| {
            command.summary(language)
        })
        .set_sub_options(options(command))
    });
    vec![top_level(group, |language| feature.summary(language)).set_options(subcommands.collect())]
}

/// A text in each of the locales that Discord takes. Names stay English.
fn localized(
    text: impl Fn(Language) -> Cow<'static, str>,
) -> Vec<(&'static str, Cow<'static, str>)> {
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

fn top_level(name: &str, translate: impl Fn(Language) -> Cow<'static, str>) -> CreateCommand {
    let command = CreateCommand::new(name)
        .kind(CommandType::ChatInput)
        .description(translate(Language::ENGLISH));
    localized(translate)
        .into_iter()
        .fold(command, |command, (locale, text)| {
            command.description_localized(locale, text)
        })
}

fn described(
    kind: CommandOptionType,
    name: &str,
    translate: impl Fn(Language) -> Cow<'static, str>,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, translate(Language::ENGLISH));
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

fn options(command: &CommandSpec) -> Vec<CreateCommandOption> {
    command
        .options
        .iter()
        .map(|declared| option(command, declared))
        .collect()
}

fn option(command: &CommandSpec, option: &OptionSpec) -> CreateCommandOption {
    let of_type = |kind| {
        described(kind, option.name, |language| {
            command.about(option, language)
        })
        .required(option.required)
    };
    match option.kind {
        ValueKind::Text => {
            of_type(CommandOptionType::String).set_autocomplete(option.has_suggestions())
        }
        ValueKind::Choice(choices) => {
            choices
                .iter()
                .fold(of_type(CommandOptionType::String), |built, &id| {
                    let name = |language| option.choice_name(id, language);
                    built.add_string_choice_localized(name(Language::ENGLISH), id, localized(name))
                })
        }
        // serenity takes no bounds below 0. The engine checks the range in any case.
        ValueKind::Integer { least, most } => match (u64::try_from(least), u64::try_from(most)) {
            (Ok(least), Ok(most)) => of_type(CommandOptionType::Integer)
                .min_int_value(least)
                .max_int_value(most),
            _ => of_type(CommandOptionType::Integer),
        },
        ValueKind::Boolean => of_type(CommandOptionType::Boolean),
        ValueKind::User => of_type(CommandOptionType::User),
        ValueKind::File => of_type(CommandOptionType::Attachment),
    }
}
