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
mod i18n;
mod limits;
mod picture;
pub mod reply;
pub mod store;
mod table;
mod text;
pub mod yacht;

pub use i18n::Language;
pub use limits::Limits;

// The program words its own messages through the catalogue. What is hidden from the docs is not a
// stable API.
#[doc(hidden)]
pub use i18n::Text;
