//! Optimal solitaire play.

mod advice;
mod keeps;
mod table;

pub use advice::{Move, is_solved, table};
pub use table::Table;
