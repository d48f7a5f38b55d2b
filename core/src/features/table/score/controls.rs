//! The options and buttons of the scores.

use crate::framework::board::HERE;
use crate::framework::{ANY_INTEGER, Control, Param};

pub(super) const SCORES: Param<String> = Param::text("scores").required();
pub(super) const NAMES: Param<String> = Param::text("names").required();

/// How many changes there had been when the button was drawn.
pub(super) const STEP: Param<i64> = Param::integer("step", ANY_INTEGER).required();

pub(super) const ASK: Control = Control::new("score.ask", &[]);
pub(super) const ADD: Control = Control::new("score.add", &[SCORES.spec, HERE.spec]);
/// It is only on old messages.
pub(super) const SET: Control = Control::new("score.set", &[SCORES.spec]);
/// A menu of names.
pub(super) const ADD_ONE: Control = Control::new("score.one", &[]);
pub(super) const UNDO: Control = Control::new("score.undo", &[STEP.spec]);
