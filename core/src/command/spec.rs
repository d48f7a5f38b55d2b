//! The declaration of a command. Registration, `/help` and the reference all derive from it.

use super::{Answer, Args, Context};
use crate::reply::{Choice, Reply};

pub(crate) type Handler = fn(&mut Context, &Args) -> Answer;
pub(crate) type Suggester = fn(&mut Context, &Args, &str) -> Vec<Choice>;

/// A command, or the hidden command behind a button or menu.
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
    pub(crate) run: Handler,
    /// Visibility follows from the arguments, because a deferral fixes it before the command ends.
    pub(crate) is_private: fn(&Args) -> bool,
    /// Having written, it may answer differently when the same request comes again.
    pub(crate) writes: bool,
    /// Adds to the command's `/help` page what only the running program knows.
    pub(crate) more_help: fn(&mut Context, &mut Reply),
}

impl Command {
    pub(crate) const fn new(name: &'static str, summary: &'static str, run: Handler) -> Self {
        Self {
            name,
            summary,
            details: "",
            options: &[],
            examples: &[],
            run,
            is_private: |_| false,
            writes: false,
            more_help: |_, _| (),
        }
    }

    /// Its name is part of ids in messages already sent, so it can never change.
    pub(crate) const fn control(name: &'static str, options: &'static [Opt], run: Handler) -> Self {
        Self { options, ..Self::new(name, "", run) }
    }

    pub(crate) fn is_control(&self) -> bool {
        self.summary.is_empty()
    }

    pub(crate) fn option(&self, name: &str) -> Option<&'static Opt> {
        self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// The command with its options, the optional ones in brackets.
    pub fn usage(&self) -> String {
        let mut usage = format!("/{}", self.name);
        for option in self.options {
            usage += &if option.required { format!(" {}", option.name) } else { format!(" [{}]", option.name) };
        }
        usage
    }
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
    pub(crate) suggest: Option<Suggester>,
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

impl Kind {
    /// As far as Discord's integers go.
    pub(crate) const ANY_INTEGER: Self = Self::Integer(1 - (1 << 53), (1 << 53) - 1);
}

impl Opt {
    pub(crate) const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self { name, about, kind, required: false, suggest: None }
    }

    pub(crate) const fn text(name: &'static str, about: &'static str) -> Self {
        Self::new(name, Kind::Text, about)
    }

    pub(crate) const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub(crate) const fn suggesting(self, suggest: Suggester) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    /// Whether [`Engine::suggest`](super::Engine::suggest) has anything to offer for it.
    pub fn has_suggestions(&self) -> bool {
        self.suggest.is_some()
    }
}
