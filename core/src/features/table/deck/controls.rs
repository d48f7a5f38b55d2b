//! The options and buttons of a deck.

use crate::framework::{CONFIRM, Control, Param};

pub(super) const CARDS: Param<String> = Param::text("cards");
pub(super) const COUNT: Param<usize> = Param::integer("count", 1..=100);
pub(super) const SECRET: Param<bool> = Param::boolean("secret");

pub(super) const DRAW: Control = Control::new("deck.draw", &[COUNT.spec, SECRET.spec]);
pub(super) const SHUFFLE: Control = Control::new("deck.shuffle", &[CONFIRM.spec]);
pub(super) const HAND: Control = Control::new("deck.hand", &[]);
pub(super) const REVEAL: Control = Control::new("deck.reveal", &[]);
