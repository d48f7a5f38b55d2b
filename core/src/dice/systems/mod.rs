//! Game systems. Each is a file in `core/systems`, whose README describes the format.

mod file;
mod formula;
mod game;
mod outcome;
pub(super) mod risk;
mod system;

pub(crate) use file::{Form, Kind, Parameter, Role, Unit};
pub(crate) use formula::Values;
pub(crate) use game::Game;
pub(crate) use outcome::Outcome;
pub(crate) use system::{Group, MOST_TALLIES, System, Tallies};
