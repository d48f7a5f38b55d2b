//! The buttons and menus under dice.

use super::options::{EXPRESSION, GM, NAME, ROLLS, SECRET, TARGET, VERSUS};
use crate::framework::collection::SERVER;
use crate::framework::{Control, ID, PAGE};

pub(super) const ROLL_AGAIN: Control =
    Control::new("roll.again", &[EXPRESSION.spec, SECRET.spec, GM.spec]);
/// This and the next are only on old messages.
pub(super) const SHOW_RANGE: Control = Control::new("range.show", &[EXPRESSION.spec]);
pub(super) const SAVE_MACRO: Control =
    Control::new("macro.save", &[NAME.spec, EXPRESSION.spec, SERVER.spec]);
pub(super) const PEEK: Control = Control::new("roll.peek", &[ID.spec]);
pub(super) const REVEAL: Control = Control::new("roll.reveal", &[ID.spec]);
pub(super) const SHOW_ODDS: Control =
    Control::new("odds.show", &[EXPRESSION.spec, TARGET.spec, VERSUS.spec]);
pub(super) const MACRO_PAGE: Control = Control::new("macro.page", &[PAGE.spec, SERVER.spec]);
/// A menu of macros' names.
pub(super) const ROLL_MACRO: Control = Control::new("macro.roll", &[]);

pub(super) const ASK_CHARACTER: Control = Control::new("character.ask", &[NAME.spec, ROLLS.spec]);
pub(super) const SAVE_CHARACTER: Control = Control::new("character.save", &[NAME.spec, ROLLS.spec]);
/// A menu of characters' names.
pub(super) const USE_CHARACTER: Control = Control::new("character.use", &[]);
pub(super) const POST_PANEL: Control = Control::new("panel.post", &[ROLLS.spec]);
