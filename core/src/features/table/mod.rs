//! Running a table: `/check`.

pub mod check;
