//! Rules that the source itself must keep.

mod catalogue;
mod imports;
mod modules;
mod wording;
