//! Game systems. Each is a file in `crates/dice/systems`, whose README describes the format.

mod file;
mod formula;
mod game;
mod outcome;
pub(super) mod risk;
mod second_chance;
mod system;

pub(crate) use file::Role;
pub use file::{Critical, Form, Kind, Parameter, Unit};
pub use formula::Formula;
pub(crate) use formula::Values;
pub use game::Game;
pub use outcome::Outcome;
pub use second_chance::SecondChance;
pub use system::{Group, System};
pub(crate) use system::{MOST_TALLIES, Tallies};
