//! Running a table: `/check`.

pub(super) mod check;
