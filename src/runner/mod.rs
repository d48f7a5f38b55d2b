//! Takes one request, from any front end, to its outcome.

mod admission;
mod dispatch;
mod execution;
mod files;
mod languages;
mod outcome;
mod queues;
mod workers;

pub(crate) use dispatch::Runner;
pub(crate) use execution::Request;
pub(crate) use files::FileSource;
pub(crate) use outcome::Outcome;
