//! Tablewright as a program: a Discord bot, and a console with the same commands.
//!
//! The commands themselves are in the `tablewright-core` crate, which is the one to build on.

mod cli;
mod discord;
mod ops;
mod pack;
mod runner;
mod store;

pub use cli::run;
pub use pack::BUILT_IN_PACK;

#[cfg(doctest)]
#[doc = include_str!("../docs/contributing/library.md")]
struct LibraryPage;
