//! What a running command can reach.

use std::any::Any;
use std::collections::HashMap;
use std::sync::OnceLock;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tablewright_text::Limits;
use tablewright_text::i18n::{Language, Text};

use super::document::{Bound, Document, Key};
use super::effort::Effort;
use super::quota::{Change, Quotas};
use super::refusal::{Code, CommandError, refuse};
use super::transaction::{DocumentKind, Transaction};
use crate::store::{Account, Documents, Empty, Write, payer};

const ID_LENGTH: usize = 12;
/// Reading a larger file than this is always heavy work.
const LIGHT_FILE: usize = 64 << 10;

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
    /// The language to answer in.
    pub language: Language,
    /// The language of their app, which counts if neither they nor the server have chosen one.
    pub app_language: Language,
    /// Who else can see the replies here.
    pub visibility: Visibility,
    /// People named in the options who could not press a button here.
    pub absent: Vec<u64>,
    /// The names of people in the options, where they are known.
    pub others: Vec<(u64, String)>,
}

/// Who can see a reply that is not private.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Visibility {
    /// Everyone in the channel.
    #[default]
    Channel,
    /// Nobody else is here.
    Alone,
    /// Others are here, but Discord shows every reply to the caller alone.
    ForcedPrivate,
}

impl Caller {
    /// The server, or outside one the channel. No channel has a server's id unless it is in it.
    pub(crate) fn place(&self) -> u64 {
        self.server.unwrap_or(self.channel)
    }

    /// Whether that person could use a control on a public reply.
    pub(crate) fn can_reach(&self, user: u64) -> bool {
        user == self.user
            || (self.visibility == Visibility::Channel && !self.absent.contains(&user))
    }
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
    /// The content of the file that [`Call::file`](crate::command::Call::file) names.
    pub file: Option<&'a [u8]>,
    /// The time, in seconds since 1970.
    pub now: i64,
    /// Stored state. A brief run never reads it.
    pub documents: &'a dyn Documents,
}

impl<'a> Host<'a> {
    /// A host that allows any effort, and has no file and nothing stored.
    pub fn new(caller: &'a Caller, seed: [u8; 32]) -> Self {
        Self {
            caller,
            seed,
            effort: Effort::Heavy,
            file: None,
            now: 0,
            documents: &Empty,
        }
    }
}

/// What all the runs of one engine share.
pub(crate) struct Shared {
    pub limits: Limits,
    /// What the features need, whose type only they know.
    pub resources: Box<dyn Any + Send + Sync>,
    pub document_kinds: Vec<DocumentKind>,
    /// Discord's id for each command's first word, once they are registered.
    pub command_ids: OnceLock<HashMap<String, u64>>,
}

/// What a run's writes are for. No quota stands in the way of the last two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Store,
    /// They end something, although recording that may take a little room.
    Finish,
    /// They take a person out of documents.
    Erase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The caller's own, and else the server's.
    OwnFirst,
    /// The server's, and else the caller's own, as inside something that belongs to the server.
    ServerFirst,
}

/// One run of a command.
pub struct Context<'a> {
    pub caller: &'a Caller,
    pub language: Language,
    pub limits: &'a Limits,
    pub effort: Effort,
    /// The time, in seconds since 1970.
    pub now: i64,
    pub random: ChaCha12Rng,
    pub store: Transaction<'a>,

    /// What the reply must say was left out or could not be done.
    pub caveats: Vec<Text>,
    pub purpose: Purpose,
    /// Whose macros and tables a name can mean.
    pub reach: Reach,
    pub resources: &'a (dyn Any + Send + Sync),
    command_ids: Option<&'a HashMap<String, u64>>,
    file: Option<&'a [u8]>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(shared: &'a Shared, host: &Host<'a>) -> Self {
        Self {
            caller: host.caller,
            language: host.caller.language,
            limits: &shared.limits,
            effort: host.effort,
            now: host.now,
            random: ChaCha12Rng::from_seed(host.seed),
            store: Transaction::new(
                host.documents,
                &shared.document_kinds,
                host.effort,
                host.now,
            ),
            resources: &*shared.resources,

            caveats: Vec::new(),
            purpose: Purpose::Store,
            reach: Reach::OwnFirst,
            command_ids: shared.command_ids.get(),
            file: host.file,
        }
    }

    /// The key of the one document of a kind that the caller's channel has.
    pub fn channel_key<D: Document>(&self) -> Key<D> {
        Key::root().join(self.caller.channel)
    }

    /// The one document of a kind that the caller's server has. Outside a server it is the default.
    pub fn of_server<D: Document + Default>(&mut self) -> Result<D, CommandError> {
        let Some(server) = self.caller.server else {
            return Ok(D::default());
        };
        Ok(self
            .store
            .load(&Key::root().join(server))?
            .unwrap_or_default())
    }

    /// Asks for more effort if this run has too little. Call it before the work, because the
    /// command starts again.
    pub fn require(&self, effort: Effort) -> Result<(), CommandError> {
        self.effort.require(effort)
    }

    /// Has the reply say this, once, whatever else it says.
    pub fn caveat(&mut self, text: Text) {
        if !self.caveats.contains(&text) {
            self.caveats.push(text);
        }
    }

    /// A command's name, which on Discord can be clicked.
    pub fn link(&self, command: &str) -> Text {
        let first_word = command.split(' ').next().unwrap_or_default();
        match self.command_ids.and_then(|ids| ids.get(first_word)) {
            Some(id) => Text::markdown(format!("</{command}:{id}>")),
            None => Text::code(&format!("/{command}")),
        }
    }

    /// The caller's server. Outside one, it refuses with these words.
    pub fn require_server(&self, otherwise: Text) -> Result<u64, CommandError> {
        self.caller
            .server
            .ok_or_else(|| refuse(Code::ServerOnly, otherwise))
    }

    /// Refuses with these words unless the caller has Manage Server.
    pub fn require_manager(&self, otherwise: Text) -> Result<(), CommandError> {
        if self.caller.manages_server {
            Ok(())
        } else {
            Err(refuse(Code::Permission, otherwise))
        }
    }

    /// The content of the command's file.
    pub fn file(&self) -> Result<&'a [u8], CommandError> {
        self.require(Effort::Ordinary)?;
        let file = self
            .file
            .ok_or_else(|| CommandError::Fault("the host did not fetch the file".into()))?;
        if file.len() > LIGHT_FILE {
            self.require(Effort::Heavy)?;
        }
        Ok(file)
    }

    /// Refuses if the caller or their server has no room for anything new.
    pub fn require_room(&self) -> Result<(), CommandError> {
        self.quotas().require_room(0, false)
    }

    /// Ends the run, and gives its writes if there is room for them.
    pub fn into_writes(self) -> Result<Vec<Write>, CommandError> {
        let quotas = self.quotas();
        let mut changes = self.store.into_changes();
        if self.purpose == Purpose::Store {
            quotas.charge(&mut changes)?;
        }
        // Erasing reaches documents on any server.
        let server = quotas.server.filter(|_| self.purpose != Purpose::Erase);
        let charged = |Change { mut write, bound }| {
            let is_on_server = bound == Bound::Quota && write.content.is_some();
            write
                .charged_to
                .extend(server.filter(|_| is_on_server).map(Account::Server));
            write
        };
        Ok(changes.into_iter().map(charged).collect())
    }

    fn quotas(&self) -> Quotas<'a> {
        Quotas {
            user: self.caller.user,
            server: self.caller.server,
            documents: self.store.documents(),
            limits: self.limits,
        }
    }

    /// An id that no document in these folders has. It is letters only, so that it can never be
    /// taken for a total.
    pub fn new_id<D: Document>(&mut self, folders: &[Key<D>]) -> Result<String, CommandError> {
        loop {
            let id: String = (0..ID_LENGTH)
                .map(|_| self.random.random_range('a'..='z'))
                .collect();
            let mut is_taken = false;
            for folder in folders {
                is_taken |= self.store.exists(&folder.join(&id))?;
            }
            if !is_taken {
                return Ok(id);
            }
        }
    }
}

impl Context<'_> {
    /// The caller, as what they store is charged to them.
    pub(crate) fn payer(&self) -> i64 {
        payer(self.caller.user)
    }
}
