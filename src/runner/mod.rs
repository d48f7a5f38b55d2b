//! Takes one request, from any front end, to its outcome.

mod admission;
mod dispatch;
mod execution;
mod files;
mod outcome;
mod queues;
mod workers;

pub use dispatch::Runner;
pub use execution::Request;
pub use files::FileSource;
pub use outcome::Outcome;
