//! The declaration of a command. Registration, `/help` and the reference all derive from it.

use tablewright_text::i18n::Text;

use super::args::{Args, OptionSpec};
use super::context::Context;
use super::refusal::CommandError;
use super::transaction::DocumentKind;
use crate::reply::{FormDraft, Reply};

/// What a handler wants shown.
pub enum Response {
    /// A new message.
    Message(Reply),
    /// New content for the message whose control was used.
    Update(Reply),
    /// Questions, whose answers go to another control.
    Form(FormDraft),
}

pub(crate) type Answer = Result<Response, CommandError>;
pub(super) type Handler = fn(&mut Context, &Args) -> Answer;

/// Commands that an operator can offer or leave out together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CommandFamily {
    /// Rolls, odds, macros and characters.
    Dice,
    /// Fights, rulings, random tables, decks and scores.
    Table,
    /// The five-dice games.
    Yacht,
    /// Plans, recipes and projects.
    Craft,
}

impl CommandFamily {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Dice, Self::Table, Self::Yacht, Self::Craft];
}

/// Features that people come for together, which `/help` shows under one heading.
pub(crate) struct Section {
    /// `None` for the commands about the bot itself, which are always offered.
    pub family: Option<CommandFamily>,
    pub title: Option<fn() -> Text>,
    pub features: &'static [Feature],
}

/// One slash command or group, with the controls and the kinds of document that belong to it.
pub struct Feature {
    /// The first word that its commands share, if they are a group. The message `group-NAME` is its
    /// summary.
    pub group: Option<&'static str>,
    /// What people can type.
    pub commands: &'static [CommandSpec],
    /// The hidden commands behind its buttons, menus and forms.
    pub controls: &'static [CommandSpec],
    /// The fields of its JSON results, for the reference: some names, and what they hold.
    pub result: &'static [(&'static str, &'static str)],
    /// Its commands are offered only in servers.
    pub is_server_only: bool,
    /// A kind that no feature lists cannot be saved, so none escapes `/privacy`.
    pub(crate) documents: &'static [DocumentKind],
}

impl Feature {
    pub(crate) const EMPTY: Self = Self {
        group: None,
        commands: &[],
        controls: &[],
        result: &[],
        documents: &[],
        is_server_only: false,
    };

    /// The first part of the keys of each kind of document that it stores.
    pub fn document_kinds(&self) -> impl Iterator<Item = &'static str> {
        self.documents.iter().map(|kind| kind.name)
    }
}

/// A command, or the hidden command behind a control.
///
/// The catalogue describes a command in the message `command-NAME`, with an attribute for each
/// option, and optionally one called `details`.
#[derive(Debug)]
pub struct CommandSpec {
    /// One word, or two for a command in a group.
    pub name: &'static str,
    pub(crate) run: Handler,
    /// The required options come first.
    pub options: &'static [OptionSpec],
    /// Whole lines that show it at work. The tests run them.
    pub examples: &'static [&'static str],
    pub(crate) is_private: fn(&Args) -> bool,
    pub(crate) is_discreet: bool,
    pub(crate) writes: bool,
    pub(crate) is_shared: bool,
    pub(crate) erases: bool,
}

impl CommandSpec {
    pub(crate) const fn new(name: &'static str, run: Handler) -> Self {
        Self {
            name,
            run,
            options: &[],
            examples: &[],
            is_private: |_| false,
            is_discreet: false,
            writes: false,
            is_shared: false,
            erases: false,
        }
    }

    pub(crate) const fn options(self, options: &'static [OptionSpec]) -> Self {
        Self { options, ..self }
    }

    pub(crate) const fn examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// Only the caller sees its replies.
    pub(crate) const fn private(self) -> Self {
        self.private_if(|_| true)
    }

    /// Privacy follows from the arguments alone, because a deferral on Discord fixes it before the
    /// handler ends.
    pub(crate) const fn private_if(self, is_private: fn(&Args) -> bool) -> Self {
        Self { is_private, ..self }
    }

    /// Marks a command whose options can be a secret, such as a hidden creature's name, although its
    /// reply is usually public.
    pub(crate) const fn discreet(self) -> Self {
        Self {
            is_discreet: true,
            ..self
        }
    }

    /// Marks a command whose own writes would make it refuse, or answer differently, a second time.
    /// The runner then checks for a second delivery of the interaction before it replies.
    pub(crate) const fn writes(self) -> Self {
        Self {
            writes: true,
            ..self
        }
    }

    /// Marks a command that posts a board for everyone. Its reply says so if they cannot see it.
    pub(crate) const fn shared(self) -> Self {
        Self {
            is_shared: true,
            ..self
        }
    }

    /// Marks a command after which deleted data must not linger in the database's files.
    pub(crate) const fn erases(self) -> Self {
        Self {
            erases: true,
            ..self
        }
    }

    pub(crate) fn option(&self, name: &str) -> Option<&'static OptionSpec> {
        self.options
            .iter()
            .find(|option| option.name.eq_ignore_ascii_case(name))
    }
}
