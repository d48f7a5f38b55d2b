//! A game that the bot hosts: who may join, whose move it is, and what happens when someone goes
//! quiet.

mod lobby;
mod record;
mod session;
#[cfg(test)]
mod tests;
mod turn;

pub use lobby::MOST_PEOPLE;
pub use record::Tally;
pub use session::{Actor, GameError, Session, Stage};
