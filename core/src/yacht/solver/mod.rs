//! Optimal solitaire play.

mod advice;
mod keeps;
mod table;

pub(crate) use advice::{Move, is_solved, table};
pub(crate) use table::Table;
