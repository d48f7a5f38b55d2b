//! The weight of each total of an expression, computed within a budget.

pub(super) mod budget;
pub(super) mod dense;
mod hands;
mod patterns;
pub(super) mod pool;
mod ranks;
pub(super) mod sample_space;
pub(super) mod solver;
pub(super) mod sparse;
pub(super) mod weight;
