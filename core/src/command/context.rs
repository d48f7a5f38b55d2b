//! What a running command can reach.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::{Engine, Stop};
use crate::Limits;

/// Who is asking, and where.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Caller {
    /// The person's id.
    pub user: u64,
    /// The name that others see.
    pub name: String,
    /// The server, unless this is a direct message.
    pub server: Option<u64>,
    /// The channel.
    pub channel: u64,
    /// The person has the Manage Server permission here.
    pub manages_server: bool,
}

/// How much a run may do. A command that needs more stops with [`Stop::Needs`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A fraction of a millisecond, without waiting for anything.
    Brief,
    /// Some milliseconds.
    Ordinary,
    /// All that the limits allow.
    Heavy,
}

/// What the world outside supplies for one run of a command.
#[non_exhaustive]
pub struct Host<'a> {
    /// Who is asking.
    pub caller: &'a Caller,
    /// Decides every die.
    pub seed: [u8; 32],
    /// How much this run may do.
    pub effort: Effort,
    /// The content of the file that [`Call::file`](super::Call::file) names.
    pub file: Option<&'a [u8]>,
}

impl<'a> Host<'a> {
    /// A host that allows any effort, and has no file.
    pub fn new(caller: &'a Caller, seed: [u8; 32]) -> Self {
        Self { caller, seed, effort: Effort::Heavy, file: None }
    }
}

pub struct Context<'a> {
    pub engine: &'a Engine,
    pub limits: &'a Limits,
    pub caller: &'a Caller,
    pub effort: Effort,
    random: ChaCha12Rng,
}

impl<'a> Context<'a> {
    pub(super) fn new(engine: &'a Engine, host: &Host<'a>) -> Self {
        Self {
            engine,
            limits: &engine.limits,
            caller: host.caller,
            effort: host.effort,
            random: ChaCha12Rng::from_seed(host.seed),
        }
    }

    /// Call it before the work, because the command starts again from the top.
    pub fn require(&self, effort: Effort) -> Result<(), Stop> {
        if self.effort < effort { Err(Stop::Needs(effort)) } else { Ok(()) }
    }

    pub fn seed(&mut self) -> [u8; 32] {
        self.random.random()
    }
}
