//! The chances of a roll's totals and outcomes.

mod chance;
mod distribution;
mod systems;

pub use chance::Chance;
pub use distribution::Odds;
