//! What a command is, and how a request reaches it.
//!
//! A front end builds a [`Call`] from a line, a slash command or a click, and gives it to
//! [`Engine::run`] with a [`Host`] that supplies whatever the core cannot reach itself.

mod args;
mod cache;
mod call;
mod context;
mod document;
mod engine;
pub(crate) mod line;
mod refusal;
mod spec;

pub(crate) use args::Args;
pub use args::Value;
pub use call::{Call, Click};
pub(crate) use context::Context;
pub use context::{Caller, Effort, Host};
pub(crate) use document::{DAY, Document, DocumentKind, SOMEONE};
pub use engine::{Answered, Engine};
pub use refusal::{Refusal, Stop};
pub(crate) use spec::Handler;
pub use spec::{Command, Kind, Opt};

pub(crate) type Answer = Result<crate::reply::Reply, Stop>;

/// Every command that people can type, in the order of `/help`.
pub fn table() -> impl Iterator<Item = &'static Command> {
    crate::commands::TABLE.iter().filter(|command| !command.is_control())
}
