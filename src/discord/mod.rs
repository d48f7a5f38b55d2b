//! The bot: interactions in, replies out.

mod bot;
pub(crate) mod endpoint;
mod gateway;
mod incoming;
pub(crate) mod message;
pub(crate) mod register;
mod respond;
mod rest;
mod serve;
mod status;

pub(crate) use rest::Rest;
pub(crate) use serve::serve;
