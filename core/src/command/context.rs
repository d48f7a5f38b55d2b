//! What a running command can reach.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use super::document::Changes;
use super::{Engine, Refusal, Stop};
use crate::Limits;
use crate::store::{Documents, Empty};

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
    /// The time, in seconds since 1970.
    pub now: i64,
    /// Stored state. A brief run never reads it.
    pub documents: &'a dyn Documents,
}

impl<'a> Host<'a> {
    /// A host that allows any effort, and has no file and nothing stored.
    pub fn new(caller: &'a Caller, seed: [u8; 32]) -> Self {
        Self { caller, seed, effort: Effort::Heavy, file: None, now: 0, documents: &Empty }
    }
}

pub struct Context<'a> {
    pub engine: &'a Engine,
    pub limits: &'a Limits,
    pub caller: &'a Caller,
    pub effort: Effort,
    pub now: i64,
    pub(super) documents: &'a dyn Documents,
    pub(super) file: Option<(&'a str, &'a [u8])>,
    pub(super) changes: Changes,
    pub random: ChaCha12Rng,
}

impl<'a> Context<'a> {
    pub(super) fn new(engine: &'a Engine, host: &Host<'a>) -> Self {
        Self {
            engine,
            limits: &engine.limits,
            caller: host.caller,
            effort: host.effort,
            now: host.now,
            documents: host.documents,
            file: None,
            changes: Changes::default(),
            random: ChaCha12Rng::from_seed(host.seed),
        }
    }

    /// Call it before the work, because the command starts again from the top.
    pub fn require(&self, effort: Effort) -> Result<(), Stop> {
        if self.effort < effort { Err(Stop::Needs(effort)) } else { Ok(()) }
    }

    /// The caller's server. `doing` starts the sentence that says one is needed.
    pub fn server(&self, doing: &str) -> Result<u64, Refusal> {
        self.caller.server.ok_or_else(|| Refusal::new("server_only", format!("{doing} works only in a server.")))
    }

    /// The same, if the caller has Manage Server there.
    pub fn managed_server(&self, doing: &str) -> Result<u64, Refusal> {
        let server = self.server(doing)?;
        if self.caller.manages_server {
            Ok(server)
        } else {
            Err(Refusal::new("permission", format!("{doing} takes the Manage Server permission.")))
        }
    }

    /// The name and content of the command's file. Reading one is always heavy work.
    pub fn file(&self) -> Result<(&'a str, &'a [u8]), Stop> {
        self.require(Effort::Heavy)?;
        self.file.ok_or_else(|| Stop::Fault("the host did not fetch the file".into()))
    }

    pub fn seed(&mut self) -> [u8; 32] {
        self.random.random()
    }
}
