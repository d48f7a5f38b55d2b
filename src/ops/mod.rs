//! What running a program takes, whatever it does: settings, the log, metrics, the clock and an HTTP server.

mod clock;
mod error;
pub mod log;
pub mod metrics;
pub mod server;
pub mod settings;

pub use clock::now;
pub use error::Misconfigured;
