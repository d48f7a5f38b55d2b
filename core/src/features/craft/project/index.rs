//! The stored list of a server's projects, and finding the one that someone means.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::framework::{Bound, Code, CommandError, Context, Document, Key, refuse};
use crate::i18n::{Text, msg};
use crate::text::name_key;

const MOST_NAMES_OFFERED: usize = 15;

/// A server's projects, the oldest first.
#[derive(Serialize, Deserialize, Default)]
pub(super) struct Index {
    pub projects: Vec<Listing>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listing {
    pub id: String,
    pub name: String,
    pub channel: u64,
    pub is_closed: bool,
}

/// It does not record who started a project.
impl Document for Index {
    const KIND: &str = "projects";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

/// Every key of a project's documents starts with the caller's server, so no server can reach
/// another's projects.
pub(super) fn server_key<D: Document>(context: &Context) -> Result<Key<D>, CommandError> {
    Ok(Key::root().join(context.require_server(msg!("project-server-only"))?))
}

impl Listing {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name == name || (!name_key(name).is_empty() && name_key(&self.name) == name_key(name))
    }
}

impl Index {
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        Ok(context
            .store
            .load(&server_key(context)?)?
            .unwrap_or_default())
    }

    pub(super) fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.save(&server_key(context)?, self)
    }

    pub(super) fn open(&self) -> impl Iterator<Item = &Listing> {
        self.projects.iter().filter(|listing| !listing.is_closed)
    }

    /// The latest project with that name. Without a name, it is the only one that could be meant in
    /// this channel.
    pub(super) fn find(&self, name: Option<&str>, channel: u64) -> Result<&Listing, CommandError> {
        let likely = self.likely(channel);
        let names = || {
            Text::or(
                likely
                    .iter()
                    .take(MOST_NAMES_OFFERED)
                    .map(|listing| Text::quoted(&listing.name)),
            )
        };
        match (name, &likely[..]) {
            (_, []) => Err(refuse(Code::Project, msg!("project-none-on-server"))),
            (None, [only]) => Ok(only),
            (None, _) => Err(refuse(
                Code::Ambiguous,
                msg!("project-which", names = names()),
            )),
            (Some(name), _) => {
                let found = self
                    .projects
                    .iter()
                    .rev()
                    .find(|listing| listing.is_called(name));
                found.ok_or_else(|| {
                    refuse(
                        Code::Project,
                        msg!(
                            "project-unknown",
                            typed = Text::quoted(name),
                            names = names()
                        ),
                    )
                })
            }
        }
    }

    /// The open projects in this channel, or else those on the server, or else the closed ones from
    /// the latest.
    fn likely(&self, channel: u64) -> Vec<&Listing> {
        let mut likely = self
            .open()
            .filter(|listing| listing.channel == channel)
            .collect_vec();
        if likely.is_empty() {
            likely.extend(self.open());
        }
        if likely.is_empty() {
            likely.extend(self.projects.iter().rev());
        }
        likely
    }
}
