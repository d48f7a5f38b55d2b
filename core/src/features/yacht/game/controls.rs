//! The buttons, menus and forms of a game.

use crate::framework::{ANY_INTEGER, Control, ID, OptionSpec, Param};

/// How many moves had been made when the control was drawn.
pub(super) const MOVE: Param<i64> = Param::integer("move", ANY_INTEGER).required();
pub(super) const DIE: Param<usize> = Param::integer("die", 0..=4).required();
pub(super) const HELD: Param<bool> = Param::boolean("held");
pub(super) const TYPED_DICE: Param<String> = Param::text("dice");

// Menus of games' ids.
pub(super) const SHOW_CHOSEN: Control = Control::new("game.show", &[]);
pub(super) const LEAVE_CHOSEN: Control = Control::new("game.leave", &[]);

pub(super) const JOIN: Control = Control::new("game.join", &[ID.spec]);
pub(super) const BEGIN: Control = Control::new("game.begin", &[ID.spec]);
pub(super) const REMATCH: Control = Control::new("game.rematch", &[ID.spec]);

const AT_MOVE: &[OptionSpec] = &[ID.spec, MOVE.spec];
pub(super) const ROLL: Control = Control::new("game.roll", AT_MOVE);
pub(super) const HOLD: Control =
    Control::new("game.hold", &[ID.spec, MOVE.spec, DIE.spec, HELD.spec]);
/// A menu of categories' ids.
pub(super) const SCORE: Control = Control::new("game.score", AT_MOVE);
pub(super) const HINT: Control = Control::new("game.hint", AT_MOVE);
pub(super) const NUDGE: Control = Control::new("game.nudge", AT_MOVE);
pub(super) const DROP: Control = Control::new("game.drop", AT_MOVE);
pub(super) const UNDO: Control = Control::new("game.undo", AT_MOVE);
pub(super) const ASK_DICE: Control = Control::new("game.type", AT_MOVE);
pub(super) const ENTER_DICE: Control =
    Control::new("game.typed", &[ID.spec, MOVE.spec, TYPED_DICE.spec]);

/// A bit for each die that is kept.
pub(super) const KEPT: Param<u8> = Param::integer("kept", 0..=30).required();
/// It holds those dice, and rolls the others.
pub(super) const KEEP: Control = Control::new("game.keep", &[ID.spec, MOVE.spec, KEPT.spec]);
