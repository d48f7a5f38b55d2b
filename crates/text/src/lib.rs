//! What people type and what they read: folding, lists, numbers, near misses, markdown, languages
//! and the limits on a request.

mod decode;
mod fold;
pub mod i18n;
mod limits;
pub mod list;
pub mod markdown;
mod nearest;
mod number;
mod plural;
pub mod read;
pub mod sheet;
mod width;
pub mod work;

pub use decode::{decode, decode_upload};
pub use fold::{
    fold, fold_char, folded_length, is_invisible, is_unspaced, name_id, name_key, refolded,
};
pub use limits::Limits;
pub use nearest::{is_one_slip, nearest, slips};
pub use number::{grouped, rounded, whole_number};
pub use plural::singulars;
pub use width::{clip, length, pad_end, pad_start};
