//! The buttons and forms of a group roll.

use crate::framework::{ANY_INTEGER, Control, ID, Param};

pub(super) const MODIFIER: Param<String> = Param::text("modifier");
pub(super) const MONSTERS: Param<String> = Param::text("rolls");
/// The control is on a private refusal, so the board is posted anew and does not replace it.
pub(super) const AS_NEW: Param<bool> = Param::boolean("new");
/// The form opens even for someone whose character has the roll.
pub(super) const OWN_MODIFIER: Param<bool> = Param::boolean("own");
pub(super) const ASKER: Param<u64> = Param::user("asker");
/// How often the order had been stepped when the button was drawn.
pub(super) const FROM: Param<i64> = Param::integer("from", ANY_INTEGER).required();
pub(super) const BY: Param<i64> = Param::integer("by", -1..=1).required();

pub(super) const ASK_MODIFIER: Control = Control::new("check.roll", &[ID.spec, OWN_MODIFIER.spec]);
pub(super) const ROLL: Control = Control::new("check.rolled", &[ID.spec, MODIFIER.spec]);
pub(super) const ASK_MONSTERS: Control =
    Control::new("check.add", &[ID.spec, ASKER.spec, MONSTERS.spec]);
pub(super) const ADD_MONSTERS: Control =
    Control::new("check.added", &[ID.spec, MONSTERS.spec, AS_NEW.spec]);
pub(super) const STEP: Control = Control::new("check.step", &[ID.spec, FROM.spec, BY.spec]);
pub(super) const START_FIGHT: Control = Control::new("check.fight", &[ID.spec]);
