//! Discord's limits on a message. Lengths are in characters.

pub(crate) const TITLE: usize = 256;
pub(crate) const DESCRIPTION: usize = 4_096;
pub(crate) const FIELDS: usize = 25;
pub(crate) const FIELD_NAME: usize = 256;
pub(crate) const FIELD_VALUE: usize = 1_024;
pub(crate) const FOOTER: usize = 2_048;
/// All of an embed's text together.
pub(crate) const EMBED: usize = 6_000;
/// A message's 2,000, less room for the link that a front end may add.
pub(crate) const NOTICE: usize = 1_900;
pub(crate) const FILES: usize = 10;

pub(crate) const ROWS: usize = 5;
pub(crate) const BUTTONS_IN_ROW: usize = 5;
pub(crate) const BUTTON_LABEL: usize = 80;
pub(crate) const MENU_CHOICES: usize = 25;
/// A control's id, a menu's entry, a suggestion or a question's example.
pub(crate) const SHORT_TEXT: usize = 100;

pub(crate) const QUESTIONS: usize = 5;
/// A form's title, or a question's label.
pub(crate) const FORM_TEXT: usize = 45;
/// The text in one box of a form.
pub(crate) const LONGEST_ANSWER: usize = 4_000;

/// All of an embed's text together, in bytes. Discord fails on more, at a size that it does not name.
pub(crate) const EMBED_BYTES: usize = 8_000;
/// Discord's apps show no more than this many spans of markdown, mentions and emoji.
pub(crate) const ELEMENTS: usize = 100;
