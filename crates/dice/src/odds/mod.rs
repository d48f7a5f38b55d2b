//! The chances of a roll's totals and outcomes.

mod analysis;
mod chance;
mod distribution;
mod tallies;

pub use chance::Chance;
pub use distribution::Odds;
