//! Exact distributions.

mod budget;
mod chance;
mod dense;
mod distribution;
mod hands;
mod pool;
mod ranks;
mod sample_space;
mod solver;
mod sparse;
mod systems;
mod weight;

pub use chance::Chance;
pub use distribution::Odds;
pub(super) use sparse::few_totals;
