//! Plain string handling, which knows no language: folding, near misses, numbers, widths and
//! markdown.

mod decode;
mod fold;
pub(crate) mod list;
pub(crate) mod markdown;
mod nearest;
mod number;
mod plural;
mod width;

pub(crate) use decode::decode;
pub(crate) use fold::{fold, fold_char, is_invisible, is_unspaced, name_id, name_key, refolded};
pub(crate) use nearest::nearest;
pub(crate) use number::{grouped, rounded, whole_number};
pub(crate) use plural::singulars;
pub(crate) use width::{clip, length, pad_end, pad_start};
