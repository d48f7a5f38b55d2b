//! The bot: interactions in, replies out.

mod bot;
pub mod endpoint;
mod gateway;
mod incoming;
pub mod message;
pub mod register;
mod respond;
mod rest;
mod serve;
mod status;

pub use rest::Rest;
pub use serve::serve;
