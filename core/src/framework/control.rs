//! Buttons, menus and forms. A control is a hidden command, and its id is that command's line:
//! `game.roll abc move:3`.

use std::fmt::{self, Display};
use std::mem;

use tablewright_text::i18n::Text;
use tablewright_text::length;
use tablewright_text::markdown::has_mention;

use super::args::{OptionSpec, Param};
use super::line::quote;
use super::location::{ArgsLocation, REQUEST_FILE, fits_in_id};
use super::spec::{CommandSpec, Handler};
use crate::reply::{ButtonDraft, FormDraft, Reply};

/// The id of the document that a control acts on.
pub(crate) const ID: Param<String> = Param::text("id").required();

const LONGEST_IN_FOOTER: usize = 300;
/// Room in an id for the names of a button and of the form that it opens.
const ROOM_FOR_NAMES: usize = 24;

/// A control's name and options. Ids live on in old messages, so neither may ever change.
#[derive(Clone, Copy)]
pub struct Control {
    name: &'static str,
    options: &'static [OptionSpec],
}

impl Control {
    pub const fn new(name: &'static str, options: &'static [OptionSpec]) -> Self {
        Self { name, options }
    }

    /// The hidden command that runs when the control is used.
    pub const fn handled_by(self, run: Handler) -> CommandSpec {
        CommandSpec::new(self.name, run).options(self.options)
    }

    /// Starts an id for this control, with no arguments yet.
    pub fn id(self) -> ControlId {
        ControlId {
            control: self,
            arguments: String::new(),
            location: ArgsLocation::Id,
        }
    }
}

/// A control with its arguments. It displays as the id.
#[derive(Clone)]
pub struct ControlId {
    control: Control,
    arguments: String,
    location: ArgsLocation,
}

impl ControlId {
    /// Adds an argument. Give them in the order of the control's options.
    pub fn with<T: Display>(mut self, param: Param<T>, value: impl Into<T>) -> Self {
        let position = self
            .control
            .options
            .iter()
            .position(|option| option.name == param.name());
        debug_assert!(
            position.is_some(),
            "{} has no option {}",
            self.control.name,
            param.name()
        );
        if !self.arguments.is_empty() {
            self.arguments.push(' ');
        }
        // Ids are short, so a required first option goes without its name.
        if position != Some(0) || !param.spec.required {
            self.arguments.extend([param.name(), ":"]);
        }
        self.arguments += &quote(&value.into().to_string());
        self
    }

    /// Adds an argument if there is one.
    pub fn with_some<T: Display>(self, param: Param<T>, value: Option<impl Into<T>>) -> Self {
        match value {
            Some(value) => self.with(param, value),
            None => self,
        }
    }

    /// Makes another control's whole id the only argument, for a button that opens that control's
    /// form.
    pub fn opening(self, form: &Self) -> Self {
        Self {
            arguments: form.to_string(),
            ..self
        }
    }

    /// The same arguments for another control that takes them.
    pub fn for_control(&self, control: Control) -> Self {
        Self {
            control,
            ..self.clone()
        }
    }

    /// Moves arguments that are too long for an id into the reply, where they read as a line of
    /// `command`.
    /// Call it after the reply's last footnote. Arguments that are added later stay in the id.
    pub fn fitted(mut self, reply: &mut Reply, command: &str) -> Self {
        if fits_in_id(&self.arguments, ROOM_FOR_NAMES) {
            return self;
        }
        if self.arguments.contains(char::is_control)
            || has_mention(&self.arguments)
            || length(&self.arguments) > LONGEST_IN_FOOTER
        {
            return self.attached(reply, command);
        }
        reply.footnote(format!("/{command} {}", mem::take(&mut self.arguments)));
        self.location = ArgsLocation::Footer;
        self
    }

    /// Moves the arguments into an attachment, however short they are.
    pub fn attached(mut self, reply: &mut Reply, command: &str) -> Self {
        let line = format!("/{command} {}", mem::take(&mut self.arguments));
        reply.attach(REQUEST_FILE, line);
        self.location = ArgsLocation::File(0);
        self
    }

    /// Whether Discord would take it as it is.
    pub fn fits(&self) -> bool {
        fits_in_id(&self.to_string(), 0)
    }

    pub fn button(&self, label: impl Into<Text>) -> ButtonDraft {
        ButtonDraft::new(self.to_string(), label.into())
    }

    /// A form whose answers go to this control.
    pub fn form(&self, title: Text) -> FormDraft {
        FormDraft::new(self.to_string(), title)
    }
}

impl Display for ControlId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.control.name;
        let mark = match self.location {
            ArgsLocation::Id => "",
            ArgsLocation::Footer => "^",
            ArgsLocation::File(_) => "@",
        };
        let space = if self.arguments.is_empty() { "" } else { " " };
        write!(f, "{name}{mark}{space}{}", self.arguments)
    }
}

impl From<ControlId> for String {
    fn from(id: ControlId) -> Self {
        id.to_string()
    }
}
