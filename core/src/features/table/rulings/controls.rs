//! The options and buttons of rulings.

use crate::features::preferences::EDITION;
use crate::framework::{ANY_INTEGER, Control, Param};

pub(super) const TOPIC: Param<String> = Param::text("topic").required();
pub(super) const TITLE: Param<String> = Param::text("topic");
pub(super) const TEXT: Param<String> = Param::text("text");
pub(super) const FILE: Param<String> = Param::file("file");
/// A built-in topic's own key.
pub(super) const KEY: Param<String> = Param::text("key").required();
pub(super) const LEVEL: Param<u8> = Param::integer("level", 0..=20);
pub(super) const MODIFIER: Param<i64> = Param::integer("modifier", -20..=20);
/// How many changes there had been when the button was drawn.
pub(super) const STEP: Param<i64> = Param::integer("step", ANY_INTEGER).required();

pub(super) const SHOW: Control = Control::new("rule.show", &[KEY.spec, EDITION.spec]);
/// It is a button, or a menu of levels.
pub(super) const CAST: Control = Control::new("rule.cast", &[KEY.spec, LEVEL.spec, MODIFIER.spec]);
pub(super) const ASK_RULE: Control = Control::new("houserule.ask", &[TITLE.spec]);
pub(super) const SAVE_RULE: Control = Control::new("houserule.save", &[TITLE.spec, TEXT.spec]);
pub(super) const UNDO: Control = Control::new("houserule.undo", &[STEP.spec]);
