pub(crate) mod database;
pub(crate) mod discord;
pub(crate) mod endpoint;

pub(crate) mod interaction;
pub(crate) mod process;
pub(crate) mod program;
mod world;

pub(crate) use discord::Discord;
pub(crate) use interaction::{Person, Seen};
pub(crate) use program::Sandbox;
