//! The sheets of an `.xlsx` or `.ods` file, as rows of text.
//!
//! Both are read as streams, and only their cells are kept. The crates for these formats load styles
//! and repeated cells whole, so that a file of a few kilobytes can take gigabytes.

mod cells;
mod ods;
mod read;
mod xlsx;
mod xml;

pub(super) use cells::Sheet;
pub use read::is_workbook;
pub(crate) use read::sheets;
