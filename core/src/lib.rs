//! The arithmetic of a game table, and the chat commands built on it.
//!
//! [`dice`], [`yacht`] and [`craft`] are the rules, as plain functions. [`command`] turns a typed
//! line, a slash command or a click into a [`reply::Reply`] that any front end can draw.
//!
//! The crate is synchronous and does no I/O: the caller supplies time, randomness, files and stored state.
#![warn(missing_docs)]
#![allow(dead_code, unused_imports, reason = "the commands are moving to the catalogue")]

pub mod command;
mod commands;
pub mod craft;
pub mod dice;
mod i18n;
mod limits;
mod minecraft;
mod picture;
pub mod reply;
pub mod store;
mod text;
pub mod yacht;

pub use i18n::Language;
#[doc(hidden)]
pub use i18n::Text;
pub use limits::Limits;
