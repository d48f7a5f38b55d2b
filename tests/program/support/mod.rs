pub mod database;
pub mod discord;
pub mod endpoint;
pub mod fixtures;
pub mod interaction;
pub mod program;

pub use discord::Discord;
pub use interaction::{Person, Seen};
pub use program::Sandbox;
