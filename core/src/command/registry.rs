//! Finds commands and controls among the features, and describes the commands from the catalogue.

use std::sync::LazyLock;

use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::{fold, name_key, nearest};

use crate::features::FEATURES;
use crate::framework::line::first_word;
use crate::framework::{
    Code, Command, CommandSpec, DocumentKind, Feature, Group, Kind, Opt, OptionSpec, Refusal,
    ValueKind,
};

pub(super) static DESCRIPTIONS: LazyLock<Vec<Command>> = LazyLock::new(|| {
    FEATURES
        .iter()
        .flat_map(|feature| feature.commands.iter().map(|spec| describe(feature, spec)))
        .collect()
});

/// Every command that people can type, in the order of `/help`.
pub fn table() -> impl Iterator<Item = &'static Command> {
    DESCRIPTIONS.iter()
}

fn commands() -> impl Iterator<Item = &'static CommandSpec> {
    FEATURES.iter().flat_map(|feature| feature.commands)
}

fn controls() -> impl Iterator<Item = &'static CommandSpec> {
    FEATURES.iter().flat_map(|feature| feature.controls)
}

/// The name of every control.
pub fn control_names() -> impl Iterator<Item = &'static str> {
    controls().map(|control| control.name)
}

pub(super) fn document_kinds() -> Vec<DocumentKind> {
    FEATURES
        .iter()
        .flat_map(|feature| feature.documents)
        .copied()
        .collect()
}

pub(super) fn command_named(name: &str) -> Option<&'static CommandSpec> {
    commands().find(|command| command.name == name)
}

/// Whether any command has an option of this name.
pub(super) fn is_any_option(name: &str) -> bool {
    commands().any(|command| command.options.iter().any(|option| option.name == name))
}

pub(super) fn control_named(name: &str) -> Option<&'static CommandSpec> {
    controls().find(|control| control.name == name)
}

/// The command that `line` starts with, and the rest of the line.
pub(super) fn find_command(line: &str) -> Result<(&'static CommandSpec, &str), Refusal> {
    let (word, rest) = first_word(line);
    let word = fold(word.trim_start_matches('/'));
    if let Some(command) = command_named(&word) {
        return Ok((command, rest));
    }
    let Some(group) = FEATURES.iter().find(|feature| feature.group == Some(&word)) else {
        let names = table().map(Command::first_word);
        let near = nearest(
            &word,
            names.map(|name| (name_key(name), format!("/{name}"))),
            2,
        );
        let problem = msg!("call-unknown-command", typed = Text::quoted(&word));
        return Err(Refusal::of(
            Code::UnknownCommand,
            problem
                .then(Text::did_you_mean(near))
                .then(msg!("call-see-help")),
        ));
    };
    let (second, rest) = first_word(rest);
    match command_named(&format!("{word} {}", fold(second))) {
        Some(command) => Ok((command, rest)),
        None => {
            let words = Text::or(
                group
                    .commands
                    .iter()
                    .map(|command| first_word(command.name).1),
            );
            Err(Refusal::of(
                Code::UnknownCommand,
                msg!("call-subcommand-missing", group = word, words = words),
            ))
        }
    }
}

fn english(id: &str, attribute: Option<&str>) -> &'static str {
    Language::ENGLISH.look_up(id, attribute).unwrap_or_default()
}

fn describe(feature: &Feature, spec: &CommandSpec) -> Command {
    let message = format!("command-{}", spec.name.replace(' ', "-"));
    let options: Vec<Opt> = spec
        .options
        .iter()
        .map(|option| describe_option(&message, option))
        .collect();
    Command {
        name: spec.name,
        summary: english(&message, None),
        details: english(&message, Some("details")),
        options: options.leak(),
        examples: spec.examples,
        group: feature.group.map(|name| Group {
            name,
            summary: english(&format!("group-{name}"), None),
        }),
        message,
        is_server_only: feature.is_server_only,
    }
}

fn describe_option(command_message: &str, option: &OptionSpec) -> Opt {
    let kind = match option.kind {
        ValueKind::Text => Kind::Text,
        ValueKind::Integer { least, most } => Kind::Integer(least, most),
        ValueKind::Choice(ids) => {
            let named = ids
                .iter()
                .map(|&id| (id, english(&format!("choice-{}", option.name), Some(id))));
            Kind::Choice(named.collect::<Vec<_>>().leak())
        }
        ValueKind::Boolean => Kind::Boolean,
        ValueKind::User => Kind::User,
        ValueKind::File => Kind::File,
    };
    Opt {
        name: option.name,
        about: english(command_message, Some(option.name)),
        kind,
        required: option.required,
        has_suggestions: option.suggest.is_some(),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn commands_and_controls_can_be_told_apart_and_read() {
        assert!(
            commands()
                .chain(controls())
                .map(|spec| spec.name)
                .all_unique()
        );
        for spec in commands().chain(controls()) {
            let is_readable = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
            assert!(
                spec.options.iter().all(|option| is_readable(option.name)),
                "{}",
                spec.name
            );
            assert!(
                spec.options.iter().map(|option| option.name).all_unique(),
                "{}",
                spec.name
            );
            assert!(
                spec.options.is_sorted_by_key(|option| !option.required),
                "{}",
                spec.name
            );
        }
        for control in controls() {
            let is_two_words = control
                .name
                .split('.')
                .filter(|word| word.chars().all(|c| c.is_ascii_lowercase()))
                .count()
                == 2;
            assert!(is_two_words && control.name.len() <= 20, "{}", control.name);
            assert!(
                control
                    .options
                    .iter()
                    .all(|option| option.kind != ValueKind::File),
                "{}",
                control.name
            );
        }
    }

    #[test]
    fn a_groups_commands_start_with_its_name_and_no_others_have_two_words() {
        for command in table() {
            assert_eq!(
                command.name.split_once(' ').map(|(first, _)| first),
                command.group.map(|group| group.name)
            );
        }
    }

    #[test]
    fn kinds_of_document_differ_and_have_names_for_people() {
        let kinds = document_kinds();
        assert!(kinds.iter().map(|kind| kind.name).all_unique());
        for kind in kinds {
            assert!(
                !english("privacy-kind", Some(kind.name)).is_empty(),
                "{}",
                kind.name
            );
        }
    }
}
