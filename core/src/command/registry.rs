//! Finds commands and controls among the features.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, name_key, nearest};

use crate::features::SECTIONS;
use crate::framework::line::first_word;
use crate::framework::{Code, CommandSpec, DocumentKind, Feature, Refusal};

/// All that the bot offers, in the order of `/help`.
pub fn features() -> impl Iterator<Item = &'static Feature> {
    SECTIONS.iter().flat_map(|section| section.features)
}

/// Every command that people can type, in the same order.
pub fn table() -> impl Iterator<Item = &'static CommandSpec> {
    features().flat_map(|feature| feature.commands)
}

fn controls() -> impl Iterator<Item = &'static CommandSpec> {
    features().flat_map(|feature| feature.controls)
}

pub(super) fn document_kinds() -> Vec<DocumentKind> {
    features()
        .flat_map(|feature| feature.documents)
        .copied()
        .collect()
}

pub(super) fn command_named(name: &str) -> Option<&'static CommandSpec> {
    table().find(|command| command.name == name)
}

/// Whether any command has an option of this name.
pub(super) fn is_any_option(name: &str) -> bool {
    table().any(|command| command.options.iter().any(|option| option.name == name))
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
    let Some(group) = features().find(|feature| feature.group == Some(&word)) else {
        let names = table().map(CommandSpec::first_word);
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

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Language;
    use crate::framework::ValueKind;

    #[test]
    fn commands_and_controls_can_be_told_apart_and_read() {
        assert!(table().chain(controls()).map(|spec| spec.name).all_unique());
        for spec in table().chain(controls()) {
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
        for feature in features() {
            for command in feature.commands {
                assert_eq!(
                    command.name.split_once(' ').map(|(first, _)| first),
                    feature.group
                );
            }
        }
    }

    #[test]
    fn kinds_of_document_differ_and_have_names_for_people() {
        let kinds = document_kinds();
        assert!(kinds.iter().map(|kind| kind.name).all_unique());
        for kind in kinds {
            assert!(
                Language::ENGLISH.has("privacy-kind", kind.name),
                "{}",
                kind.name
            );
        }
    }
}
