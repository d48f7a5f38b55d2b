//! Rules that the source itself must keep.

mod catalogue;
mod imports;
mod manual;
mod modules;
mod wording;
