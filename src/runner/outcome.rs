//! What a request came to, and how that is logged.

use std::time::Duration;

use tablewright_core::command::{Code, CommandError, Refusal};
use tablewright_core::msg;
use tablewright_core::reply::Reply;

use crate::ops::metrics::METRICS;

/// The refusals that say something about the bot's health, and so are counted apart.
const WATCHED: [Code; 3] = [Code::Busy, Code::Rate, Code::Unavailable];

pub(crate) enum Outcome {
    Answered(Box<Reply>),
    /// Answered, and its writes are on disk.
    Committed(Box<Reply>),
    Refused(Refusal),
    /// An apology, with a reference to the log.
    Fault(Refusal),
    /// A second delivery, which changed nothing and gets no reply.
    Repeated,
}

impl Outcome {
    /// A refusal as it is. Anything else goes to the log, and the user gets a reference to that
    /// line.
    pub(super) fn of_error(command: &str, error: CommandError) -> Self {
        if let CommandError::Refused(refusal) = error {
            return Self::Refused(refusal);
        }
        let reference = format!("{:08x}", rand::random::<u32>());
        tracing::error!(command, reference, fault = ?error, "fault");
        Self::Fault(Refusal::of(
            Code::Fault,
            msg!("bot-fault", reference = reference),
        ))
    }

    pub(crate) fn record(&self, command: &'static str, took: Duration) {
        METRICS.command(command, self.name(), took);
        tracing::info!(command, outcome = self.name(), ms = took.as_millis() as u64);
    }

    pub(super) fn reply_mut(&mut self) -> Option<&mut Reply> {
        match self {
            Self::Answered(reply) | Self::Committed(reply) => Some(reply),
            _ => None,
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Answered(_) => "answered",
            Self::Committed(_) => "committed",
            Self::Refused(refusal) if WATCHED.contains(&refusal.code()) => refusal.code().name(),
            Self::Refused(_) => "refused",
            Self::Fault(_) => "fault",
            Self::Repeated => "repeated",
        }
    }
}
