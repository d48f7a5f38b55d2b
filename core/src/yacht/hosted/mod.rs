//! A game that the bot hosts: who may join, whose move it is, and what happens when someone goes
//! quiet.

mod lobby;
mod record;
mod session;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use lobby::MOST_PEOPLE;
pub(crate) use record::Tally;
pub(crate) use session::{Actor, GameError, Session, Stage};
