//! Options that a command does not have, which would otherwise pass for part of its text.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{slips, whole_number};

use super::registry::is_any_option;
use crate::framework::line::{first_word, names};
use crate::framework::{Code, CommandSpec, Refusal, ValueKind};

/// A word with a colon that seems to be meant as an option.
#[derive(Debug, Clone)]
pub(super) struct Stray {
    name: String,
    /// It cannot be text. One that can is mentioned only if the command is refused anyway.
    pub is_certain: bool,
}

impl Stray {
    pub(super) fn find(command: &CommandSpec, text: &str) -> Option<Self> {
        let strays = names(text).filter(|(_, name)| command.option(name).is_none());
        let found = strays.filter_map(|(start, name)| {
            let after = &text[start + name.len() + ":".len()..];
            let value = first_word(after).0.to_lowercase();
            let options = command
                .options
                .iter()
                .map(|option| (option.name.replace('_', ""), option.name));
            let near = slips(name, options, 1)
                .pop()
                .and_then(|near| command.option(near));
            let is_certain = ["true", "false"].contains(&value.as_str())
                || near.is_some_and(|option| {
                    matches!(option.kind, ValueKind::Integer { .. })
                        && whole_number(&value).is_some()
                });
            (is_certain || near.is_some() || is_any_option(name)).then(|| Self {
                name: name.into(),
                is_certain,
            })
        });
        found.max_by_key(|stray| stray.is_certain)
    }

    pub(super) fn explanation(&self, command: &CommandSpec) -> Text {
        let options = command
            .options
            .iter()
            .map(|option| format!("{}:", option.name));
        msg!(
            "call-no-such-option",
            command = command.name,
            typed = &self.name,
            options = Text::and(options)
        )
    }

    pub(super) fn refusal(&self, command: &CommandSpec) -> Refusal {
        Refusal::of(Code::Usage, self.explanation(command))
    }
}
