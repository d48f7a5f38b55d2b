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
#[doc(hidden)]
pub use registry::control_names;
pub use registry::table;

#[doc(hidden)]
pub use crate::features::LanguageChoices;
#[doc(hidden)]
pub use crate::framework::Code;
/// The name under which [`CommandError`] was first released.
#[doc(no_inline)]
pub use crate::framework::CommandError as Stop;
pub use crate::framework::{
    Caller, Command, CommandError, Effort, Group, Host, Kind, Opt, Refusal, Value, Visibility,
};
