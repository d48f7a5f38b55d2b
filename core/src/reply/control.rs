//! Buttons and menus.

use itertools::Itertools;
use tablewright_text::i18n::{Language, Text};
use tablewright_text::{length, name_id};

use super::limits::{BUTTON_LABEL, MENU_CHOICES, SHORT_TEXT};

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

/// A [`Button`] before its label is put in a language.
#[derive(Debug, Clone)]
pub struct ButtonDraft {
    pub id: String,
    label: Text,
    style: Style,
    disabled: bool,
}

impl ButtonDraft {
    pub fn new(id: String, label: Text) -> Self {
        Self {
            id,
            label,
            style: Style::Plain,
            disabled: false,
        }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self {
            disabled: !enabled,
            ..self
        }
    }

    pub(super) fn render(self, language: Language) -> Button {
        let label = language.label(&self.label, BUTTON_LABEL);
        Button {
            id: self.id,
            label,
            style: self.style,
            disabled: self.disabled,
        }
    }
}

/// A [`Choice`] before its label is put in a language.
pub struct ChoiceDraft {
    pub value: String,
    label: Text,
    detail: Option<Text>,
}

impl ChoiceDraft {
    pub fn new(label: impl Into<Text>, value: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            label: label.into(),
            detail: None,
        }
    }

    /// A choice that is labelled with its own value.
    pub fn of(value: impl Into<String>) -> Self {
        let value = value.into();
        Self::new(&value, value.clone())
    }

    /// A choice for each name that holds what has been typed, with the closest first.
    pub fn matching(typed: &str, names: impl IntoIterator<Item = String>) -> Vec<Self> {
        let typed = name_id(typed);
        let fitting = names
            .into_iter()
            .filter(|name| name_id(name).contains(&typed));
        let rank = |name: &String| (name_id(name) != typed, !name_id(name).starts_with(&typed));
        fitting.sorted_by_cached_key(rank).map(Self::of).collect()
    }

    pub fn detail(self, detail: impl Into<Text>) -> Self {
        Self {
            detail: Some(detail.into()),
            ..self
        }
    }
}

impl Choice {
    /// Renders as many choices as a menu holds. It leaves out a value that is too long or repeated,
    /// which Discord refuses.
    pub(crate) fn usable(
        language: Language,
        drafts: impl IntoIterator<Item = ChoiceDraft>,
    ) -> Vec<Self> {
        let short = |text: &Text| language.label(text, SHORT_TEXT);
        drafts
            .into_iter()
            .filter(|draft| (1..=SHORT_TEXT).contains(&length(&draft.value)))
            .map(|draft| Self {
                label: short(&draft.label),
                detail: draft.detail.as_ref().map(short).unwrap_or_default(),
                value: draft.value,
            })
            .filter(|choice| !choice.label.trim().is_empty())
            .unique_by(|choice| choice.value.clone())
            .take(MENU_CHOICES)
            .collect()
    }
}
