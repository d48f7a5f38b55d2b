//! The arithmetic of a game table, and the chat commands built on it.
//!
//! [`dice`], [`yacht`] and [`craft`] are the rules, as plain functions. [`command`] turns a typed
//! line, a slash command or a click into a [`reply::Reply`] that any front end can draw.
//!
//! The crate is synchronous and does no I/O: the caller supplies time, randomness, files and stored
//! state.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod command;
pub mod craft;
pub mod dice;
mod features;
mod framework;
pub mod reply;
pub mod store;
pub mod yacht;

pub use tablewright_text::i18n::{Language, Text};
pub use tablewright_text::{Limits, decode, msg};
