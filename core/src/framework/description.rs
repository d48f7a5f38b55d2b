//! Commands as people are told of them, for registration, `/help` and the reference.

use std::borrow::Cow;

use tablewright_text::i18n::Language;

use super::args::OptionSpec;
use super::spec::{CommandSpec, Feature};

impl Feature {
    /// What its group of commands is for, or else what its first command does.
    pub fn summary(&self, language: Language) -> Cow<'static, str> {
        match (self.group, self.commands.first()) {
            (Some(name), _) => language.description(&format!("group-{name}"), None),
            (None, first) => first
                .map(|command| command.summary(language))
                .unwrap_or_default(),
        }
    }
}

impl CommandSpec {
    /// The command with its options, the optional ones in brackets.
    pub fn usage(&self) -> String {
        let mut usage = format!("/{}", self.name);
        for option in self.options {
            usage += &if option.required {
                format!(" {}", option.name)
            } else {
                format!(" [{}]", option.name)
            };
        }
        usage
    }

    /// The word after the slash: its group's name, or else its own.
    pub fn first_word(&self) -> &'static str {
        self.name
            .split_once(' ')
            .map_or(self.name, |(group, _)| group)
    }

    /// What it does, in at most 100 characters.
    pub fn summary(&self, language: Language) -> Cow<'static, str> {
        self.described(language, None)
    }

    /// How to use it, in markdown. It may be empty.
    pub fn details(&self, language: Language) -> Cow<'static, str> {
        self.described(language, Some("details"))
    }

    /// What one of its options is for, in at most 100 characters.
    pub fn about(&self, option: &OptionSpec, language: Language) -> Cow<'static, str> {
        self.described(language, Some(option.name))
    }

    fn described(&self, language: Language, attribute: Option<&str>) -> Cow<'static, str> {
        language.description(
            &format!("command-{}", self.name.replace(' ', "-")),
            attribute,
        )
    }
}

impl OptionSpec {
    /// The name for people of one of its choices.
    pub fn choice_name(&self, id: &str, language: Language) -> Cow<'static, str> {
        // A number, such as an edition's year, is its own name.
        if id.parse::<u32>().is_ok() {
            return id.to_owned().into();
        }
        language.description(&format!("choice-{}", self.name), Some(id))
    }

    /// Whether [`Engine::suggest`](crate::command::Engine::suggest) has anything to offer for it.
    pub fn has_suggestions(&self) -> bool {
        self.suggest.is_some()
    }
}
