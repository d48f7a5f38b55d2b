//! Random tables: reading them as books and spreadsheets have them, and rolling on them.

mod foundry;
mod nesting;
mod numbering;
mod read;
mod rows;
mod sheet;

pub use foundry::read_foundry;
pub use nesting::{Piece, find_loop, pieces};
pub use read::{LONGEST_TEXT, read_text};
pub use rows::{LONGEST_ENTRY, MOST_ROWS, Note, RandomTable, Reading, TableError};
pub use sheet::read_sheet;
