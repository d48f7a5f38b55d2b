//! A file of a game's recipes. What cannot be read is listed, and the rest is taken.

mod calculator;
mod factoriolab;
mod imported;
mod lines;
mod read;
mod sheet;

pub use imported::Imported;
pub use read::read;
