//! The reader of what people type, which every command shares.
//!
//! A [`Scanner`] folds a line once, and takes from it numbers, the phrases of a vocabulary, and
//! denials of them. A grammar is a set of functions over it. What a grammar cannot place, it must
//! hand back as a [`Doubt`], and never as a label or a name, unless that is only plain words.

mod common;
mod doubt;
pub mod number;
mod scanner;
mod spoken;

pub use common::Common;
pub use doubt::Doubt;
pub use number::{Number, Style};
pub use scanner::{EMOJI, Scanner, Span};
