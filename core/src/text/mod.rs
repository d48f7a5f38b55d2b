//! Plain string handling, which knows no language: folding, near misses, numbers, widths and markdown.

mod fold;
pub mod markdown;
mod nearest;
mod number;
mod width;

pub use fold::{fold, fold_char, is_invisible, name_key};
pub use nearest::nearest;
pub use number::{grouped, rounded, whole_number};
pub use width::{clip, length, pad_end, pad_start};
