//! Running a table: quick rulings, group rolls and fights.

mod amount;
pub(super) mod check;
pub(super) mod coin;
pub(super) mod combat;
mod creatures;
pub(super) mod deck;
mod habits;
pub(super) mod pick;
pub(super) mod score;
pub(super) mod shuffle;
pub(super) mod tables;
