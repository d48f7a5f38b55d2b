//! One change to a refused command, which the refusal offers as a button.

use tablewright_text::i18n::Text;

#[derive(Debug, Clone)]
pub(crate) struct Correction {
    pub label: Text,
    pub option: Changed,
    pub value: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Changed {
    Named(&'static str),
    /// Whichever option was given this text.
    Holding(String),
}

impl Correction {
    /// Gives an option this value.
    pub(crate) fn setting(
        label: impl Into<Text>,
        option: &'static str,
        value: impl Into<String>,
    ) -> Self {
        Self {
            label: label.into(),
            option: Changed::Named(option),
            value: value.into(),
        }
    }

    /// Puts `mended` in the option that was given as `typed`.
    pub(crate) fn replacing(label: impl Into<Text>, typed: &str, mended: String) -> Self {
        Self {
            label: label.into(),
            option: Changed::Holding(typed.into()),
            value: mended,
        }
    }
}
