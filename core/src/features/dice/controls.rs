//! The buttons and menus under dice.

use super::options::{EXPRESSION, GM, SECRET, SERVER, TARGET, VERSUS};
use crate::framework::{Control, ID, PAGE};

pub const ROLL_AGAIN: Control = Control::new("roll.again", &[EXPRESSION.spec, SECRET.spec, GM.spec]);
pub const PEEK: Control = Control::new("roll.peek", &[ID.spec]);
pub const REVEAL: Control = Control::new("roll.reveal", &[ID.spec]);
pub const SHOW_ODDS: Control = Control::new("odds.show", &[EXPRESSION.spec, TARGET.spec, VERSUS.spec]);
pub const MACRO_PAGE: Control = Control::new("macro.page", &[PAGE.spec, SERVER.spec]);
/// A menu of macros' names.
pub const ROLL_MACRO: Control = Control::new("macro.roll", &[]);
