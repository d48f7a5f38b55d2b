//! Commands as people are told of them, for registration, `/help` and the reference.

use tablewright_text::i18n::Language;

/// A command that people can type. Its texts are in English.
#[derive(Debug)]
pub struct Command {
    /// One word, or two for a subcommand.
    pub name: &'static str,
    /// What it does, in at most 100 characters.
    pub summary: &'static str,
    /// How to use it, in markdown.
    pub details: &'static str,
    /// Its options, the required ones first.
    pub options: &'static [Opt],
    /// Whole lines that show it at work.
    pub examples: &'static [&'static str],
    /// The group that it is a subcommand of.
    pub group: Option<Group>,
    /// The id of the message that describes it.
    pub(crate) message: String,
    pub(crate) is_server_only: bool,
}

/// Commands that share their first word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// That word.
    pub name: &'static str,
    /// What they are for, in at most 100 characters.
    pub summary: &'static str,
}

/// An option of a command.
#[derive(Debug)]
pub struct Opt {
    /// Its name.
    pub name: &'static str,
    /// What it is for, in at most 100 characters.
    pub about: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// The command cannot run without it.
    pub required: bool,
    pub(crate) has_suggestions: bool,
}

/// What an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Any text.
    Text,
    /// A whole number between these two, inclusive.
    Integer(i64, i64),
    /// One of these values, each with its name for people.
    Choice(&'static [(&'static str, &'static str)]),
    /// True or false.
    Boolean,
    /// A person.
    User,
    /// An attachment, or in the console a path.
    File,
}

impl Command {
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

    /// Whether it works only in a server.
    pub fn is_server_only(&self) -> bool {
        self.is_server_only
    }

    /// The word after the slash: its group's name, or else its own.
    pub(crate) fn first_word(&self) -> &'static str {
        self.group.map_or(self.name, |group| group.name)
    }

    #[doc(hidden)]
    pub fn summary_in(&self, language: Language) -> &'static str {
        language
            .description(&self.message, None)
            .unwrap_or(self.summary)
    }

    pub(crate) fn details_in(&self, language: Language) -> &'static str {
        language
            .description(&self.message, Some("details"))
            .unwrap_or(self.details)
    }

    #[doc(hidden)]
    pub fn about_in(&self, option: &Opt, language: Language) -> &'static str {
        language
            .description(&self.message, Some(option.name))
            .unwrap_or(option.about)
    }
}

impl Group {
    #[doc(hidden)]
    pub fn summary_in(&self, language: Language) -> &'static str {
        language
            .description(&format!("group-{}", self.name), None)
            .unwrap_or(self.summary)
    }
}

impl Opt {
    /// The name of one of its choices.
    #[doc(hidden)]
    pub fn choice_in(&self, value: &'static str, language: Language) -> &'static str {
        language
            .description(&format!("choice-{}", self.name), Some(value))
            .unwrap_or(value)
    }

    /// Whether [`Engine::suggest`](crate::command::Engine::suggest) has anything to offer for it.
    pub fn has_suggestions(&self) -> bool {
        self.has_suggestions
    }
}
