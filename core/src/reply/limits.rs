//! Discord's limits on a message. Lengths are in characters.

pub const TITLE: usize = 256;
pub const DESCRIPTION: usize = 4_096;
pub const FIELDS: usize = 25;
pub const FIELD_NAME: usize = 256;
pub const FIELD_VALUE: usize = 1_024;
pub const FOOTER: usize = 2_048;
/// All of an embed's text together.
pub const EMBED: usize = 6_000;
/// A message's 2,000, less room for the link that a front end may add.
pub const NOTICE: usize = 1_900;
pub const FILES: usize = 10;

pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
pub const BUTTON_LABEL: usize = 80;
pub const MENU_CHOICES: usize = 25;
/// A control's id, a menu's entry, a suggestion or a question's example.
pub const SHORT_TEXT: usize = 100;

pub const QUESTIONS: usize = 5;
/// A form's title, or a question's label.
pub const FORM_TEXT: usize = 45;
