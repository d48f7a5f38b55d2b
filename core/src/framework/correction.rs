//! A change to a refused call, which the refusal offers as a button. The button runs the same
//! command or control again, with all its other arguments.

use tablewright_text::i18n::Text;

#[derive(Debug, Clone)]
pub(crate) struct Correction {
    pub label: Text,
    pub option: Changed,
    pub value: String,
    /// Other options that it sets.
    pub others: Vec<(&'static str, String)>,
    /// Another command to run instead, with those of the arguments that it takes.
    pub command: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub(crate) enum Changed {
    Named(&'static str),
    /// Whichever option was given this text, or the choice from a menu if that is it.
    Holding(String),
}

impl Correction {
    /// Gives an option this value.
    pub(crate) fn setting(
        label: impl Into<Text>,
        option: &'static str,
        value: impl Into<String>,
    ) -> Self {
        Self::new(label.into(), Changed::Named(option), value.into())
    }

    /// Puts `mended` in the option that was given as `typed`.
    pub(crate) fn replacing(label: impl Into<Text>, typed: &str, mended: String) -> Self {
        Self::new(label.into(), Changed::Holding(typed.into()), mended)
    }

    /// Gives another option a value too.
    pub(crate) fn and(mut self, option: &'static str, value: impl ToString) -> Self {
        self.others.push((option, value.to_string()));
        self
    }

    pub(crate) fn in_command(self, command: &'static str) -> Self {
        Self {
            command: Some(command),
            ..self
        }
    }

    fn new(label: Text, option: Changed, value: String) -> Self {
        Self {
            label,
            option,
            value,
            others: Vec::new(),
            command: None,
        }
    }
}
