//! Tells Discord about the table of commands.

mod application;
mod compare;
mod definitions;
mod update;

pub(crate) use application::{Application, application};
pub(super) use update::keep_trying;
