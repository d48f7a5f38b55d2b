//! The bot: interactions in, replies out.

mod apps_menu;
mod boards;
mod bot;
mod delivery;
pub(crate) mod endpoint;
pub(crate) mod form;
pub(crate) mod gateway;
mod incoming;
pub(crate) mod message;
mod payload;
pub(crate) mod register;
mod respond;
mod rest;
mod serve;
mod status;
mod webhook;

pub(crate) use rest::Rest;
pub(crate) use serve::serve;
