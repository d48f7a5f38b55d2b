//! The buttons and menus under dice.

use super::options::{
    CHANGES, EXPRESSION, GAME, GM, LENGTH, NAME, ROLLS, SECRET, STEP, TARGET, VERSUS,
};
use crate::framework::collection::SERVER;
use crate::framework::{ANY_INTEGER, Control, ID, PAGE, Param};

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

pub(super) const ASK_CHARACTER: Control =
    Control::new("character.ask", &[NAME.spec, ROLLS.spec, GAME.spec]);
pub(super) const SAVE_CHARACTER: Control =
    Control::new("character.save", &[NAME.spec, ROLLS.spec, GAME.spec]);
/// A menu of characters' names.
pub(super) const USE_CHARACTER: Control = Control::new("character.use", &[]);
pub(super) const SHOW_SHEET: Control = Control::new("character.show", &[]);
/// Its menu's values are changes too.
pub(super) const TRACK: Control = Control::new("character.track", &[NAME.spec, CHANGES.spec]);
pub(super) const ASK_CHANGES: Control = Control::new("character.asktrack", &[NAME.spec]);
pub(super) const REST: Control = Control::new("character.rest", &[NAME.spec, LENGTH.spec]);
pub(super) const UNDO_CHANGE: Control = Control::new("character.undo", &[STEP.spec]);
/// A menu of a character's rolls. The page tells the menus of one message apart.
pub(super) const ROLL_SHEET: Control = Control::new("character.roll", &[NAME.spec, PAGE.spec]);
pub(super) const POST_PANEL: Control = Control::new("panel.post", &[ROLLS.spec]);

/// It has the seed of the first roll, so nothing is stored unless it is pressed.
pub(super) const SECOND_CHANCE: Control = Control::new(
    "roll.chance",
    &[EXPRESSION.spec, CHANCE.spec, SEED.spec, ROLLER.spec],
);
pub(super) const CHANCE: Param<usize> = Param::integer("n", 0..=9).required();
pub(super) const SEED: Param<u64> = Param::integer("s", 0..=*ANY_INTEGER.end()).required();
pub(super) const ROLLER: Param<u64> = Param::user("u").required();
