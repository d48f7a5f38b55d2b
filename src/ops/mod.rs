//! What running a program takes, whatever it does: settings, the log, metrics, the clock and an
//! HTTP server.

mod clock;
mod error;
pub(crate) mod log;
pub(crate) mod memory;
pub(crate) mod metrics;
pub(crate) mod server;
pub(crate) mod settings;
pub(crate) mod signal;

pub(crate) use clock::now;
pub(crate) use error::Misconfigured;
