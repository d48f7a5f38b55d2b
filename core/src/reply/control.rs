//! Buttons and menus. A control's id is the command line of a hidden command.

use super::{MENU_CHOICES, Reply, SHORT_TEXT};
use crate::text::clip;

/// The attachment that holds arguments too long for a footer.
pub const REQUEST_FILE: &str = "request.txt";
const FOOTER_LINE: usize = 300;
const BUTTON_LABEL: usize = 80;
const BUTTONS_IN_ROW: usize = 5;

/// One row under a message.
#[derive(Debug, Clone)]
pub enum Row {
    /// Up to five buttons.
    Buttons(Vec<Button>),
    /// One menu.
    Menu(Menu),
}

/// A button.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Button {
    /// What the front end hands back when it is pressed.
    pub id: String,
    /// Its text.
    pub label: String,
    /// Its look.
    pub style: Style,
    /// It is shown but cannot be pressed.
    pub disabled: bool,
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The likely next step.
    Primary,
    /// Any other.
    Plain,
    /// Switched on.
    Selected,
}

/// A menu from which one choice is taken.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Menu {
    /// What the front end hands back with the choice's value.
    pub id: String,
    /// Its text while closed.
    pub placeholder: String,
    /// What it offers.
    pub choices: Vec<Choice>,
}

/// An entry of a menu, or a suggestion for an option.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Choice {
    /// What people read.
    pub label: String,
    /// What the command receives.
    pub value: String,
    /// A second line, which may be empty.
    pub detail: String,
}

impl Button {
    pub(crate) fn new(label: &str, id: impl Into<String>) -> Self {
        Self { id: id.into(), label: clip(label, BUTTON_LABEL), style: Style::Plain, disabled: false }
    }

    pub(crate) fn primary(self) -> Self {
        Self { style: Style::Primary, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }
}

impl Choice {
    pub(crate) fn new(label: &str, value: impl Into<String>) -> Self {
        Self { label: clip(label, SHORT_TEXT), value: value.into(), detail: String::new() }
    }

    pub(crate) fn detailed(self, detail: &str) -> Self {
        Self { detail: clip(detail, SHORT_TEXT), ..self }
    }

    /// Drops what Discord would not take: a value cannot be shortened or repeated.
    pub(crate) fn usable(choices: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for choice in choices {
            let fits = (1..=SHORT_TEXT).contains(&choice.value.chars().count()) && !choice.label.trim().is_empty();
            if fits && kept.iter().all(|other| other.value != choice.value) {
                kept.push(choice);
            }
            if kept.len() == MENU_CHOICES {
                break;
            }
        }
        kept
    }
}

/// Where the arguments of a message's controls travel.
pub enum Carrier {
    Id(String),
    Footer,
    File,
}

impl Carrier {
    /// Room in an id for the names of a button and of the form that it opens.
    const NAME: usize = 24;

    pub fn id(&self, control: &str) -> String {
        match self {
            Self::Id(arguments) => format!("{control} {arguments}"),
            Self::Footer => format!("{control}^"),
            Self::File => format!("{control}@"),
        }
    }

    /// Splits an id into the control's name and the place of its arguments.
    pub fn of(id: &str) -> (&str, Self) {
        if let Some((control, arguments)) = id.split_once(' ') {
            (control, Self::Id(arguments.into()))
        } else if let Some(control) = id.strip_suffix('^') {
            (control, Self::Footer)
        } else if let Some(control) = id.strip_suffix('@') {
            (control, Self::File)
        } else {
            (id, Self::Id(String::new()))
        }
    }
}

impl Reply {
    /// Finds room for the arguments of this reply's controls. Call it after the last footnote.
    pub(crate) fn carry(&mut self, command: &str, arguments: String) -> Carrier {
        let length = arguments.chars().count();
        let one_line = !arguments.contains(char::is_control);
        if one_line && length + Carrier::NAME <= SHORT_TEXT {
            Carrier::Id(arguments)
        } else if one_line && length <= FOOTER_LINE {
            self.footnote(format!("/{command} {arguments}"));
            Carrier::Footer
        } else {
            self.attach(REQUEST_FILE, format!("/{command} {arguments}"));
            Carrier::File
        }
    }

    pub(crate) fn buttons(&mut self, buttons: impl IntoIterator<Item = Button>) {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(BUTTONS_IN_ROW).map(|row| Row::Buttons(row.to_vec())));
    }

    /// Adds a menu, unless there is nothing to choose.
    pub(crate) fn menu(&mut self, placeholder: &str, id: String, choices: impl IntoIterator<Item = Choice>) {
        let choices = Choice::usable(choices);
        if !choices.is_empty() {
            self.rows.push(Row::Menu(Menu { id, placeholder: clip(placeholder, SHORT_TEXT), choices }));
        }
    }
}
