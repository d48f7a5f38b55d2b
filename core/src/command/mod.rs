//! The public face of the commands.
//!
//! A front end builds a [`Call`] from a line, a slash command or a click, and gives it to
//! [`Engine::run`] with a [`Host`] that supplies whatever the core cannot reach itself.

mod call;
mod engine;
mod registry;
mod retry;
mod stray;

pub use call::{Call, Click};
pub use engine::{Answered, Engine};
pub use registry::{features, table};

pub use crate::features::LanguageChoices;
pub use crate::framework::{
    Caller, Code, CommandError, CommandFamily, CommandSpec, Effort, Feature, Host, OptionSpec,
    Refusal, Value, ValueKind, Visibility,
};
