//! The stored list of a server's projects, and finding the one that someone means.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tablewright_craft::project::Project;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, name_id};

use crate::framework::correction::Correction;
use crate::framework::{Bound, Code, CommandError, Context, Document, Key, refuse};

const MOST_NAMES_OFFERED: usize = 15;
const LONGEST_NAME: usize = 50;
/// The option that names a project.
pub(super) const OPTION: &str = "project";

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
        name_id(&self.name) == name_id(name)
    }
}

impl Index {
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        Ok(context
            .store
            .load(&server_key(context)?)?
            .unwrap_or_default())
    }

    /// Saves it with a new project, or with a project's new name or state, if there is room for that.
    pub(super) fn list(
        mut self,
        context: &mut Context,
        project: &Project,
    ) -> Result<(), CommandError> {
        self.require_room(context, project)?;
        let (name, is_closed) = (project.name.clone(), project.is_closed);
        match self
            .projects
            .iter_mut()
            .find(|listing| listing.id == project.id)
        {
            Some(listing) => (listing.name, listing.is_closed) = (name, is_closed),
            None => self.projects.push(Listing {
                id: project.id.clone(),
                name,
                channel: context.caller.channel,
                is_closed,
            }),
        }
        context.store.save(&server_key(context)?, &self)
    }

    fn require_room(
        &self,
        context: &Context,
        Project {
            id,
            name,
            is_closed,
            ..
        }: &Project,
    ) -> Result<(), CommandError> {
        let others = || self.open().filter(|listing| listing.id != *id);
        let problem = if *is_closed {
            return Ok(());
        } else if !(1..=LONGEST_NAME).contains(&length(name)) {
            msg!("project-bad-name", most = LONGEST_NAME)
        } else if others().any(|listing| listing.is_called(name)) {
            msg!("project-name-taken", name = Text::quoted(name))
        } else if others().count() >= context.limits.projects {
            msg!("project-no-room", most = context.limits.projects).naming_limit("projects")
        } else {
            return Ok(());
        };
        Err(refuse(Code::Project, problem))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.projects.iter().any(|listing| listing.is_called(name))
    }

    pub(super) fn open(&self) -> impl Iterator<Item = &Listing> {
        self.projects.iter().filter(|listing| !listing.is_closed)
    }

    /// The project with that name, an open one sooner than the latest closed one. Without a name, it is
    /// the only one that could be meant in this channel.
    pub(super) fn find(&self, name: Option<&str>, channel: u64) -> Result<&Listing, CommandError> {
        if self.projects.is_empty() {
            return Err(refuse(Code::Project, msg!("project-none-on-server")));
        }
        pick(
            name,
            self.open().chain(self.projects.iter().rev()),
            &self.likely(channel),
        )
    }

    /// The same among the closed projects. It gives the id.
    pub(super) fn find_closed(&self, name: Option<&str>) -> Result<String, CommandError> {
        let closed = self
            .projects
            .iter()
            .rev()
            .filter(|listing| listing.is_closed)
            .collect_vec();
        if closed.is_empty() {
            return Err(refuse(Code::Project, msg!("project-none-closed")));
        }
        let is_only_open =
            |name: &&str| self.has(name) && closed.iter().all(|listing| !listing.is_called(name));
        if let Some(name) = name.filter(is_only_open) {
            return Err(refuse(
                Code::Project,
                msg!("project-already-open", name = Text::quoted(name)),
            ));
        }
        Ok(pick(name, closed.iter().copied(), &closed)?.id.clone())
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

/// The first of `all` with that name, or the only likely one. A refusal has a button for each of those.
fn pick<'a>(
    name: Option<&str>,
    mut all: impl Iterator<Item = &'a Listing>,
    likely: &[&'a Listing],
) -> Result<&'a Listing, CommandError> {
    let found = match (name, likely) {
        (Some(name), _) => all.find(|listing| listing.is_called(name)),
        (None, [only]) => Some(*only),
        (None, _) => None,
    };
    found.ok_or_else(|| {
        let offered = likely
            .iter()
            .map(|listing| &listing.name)
            .unique()
            .take(MOST_NAMES_OFFERED);
        let names = Text::or(offered.clone().map(|name| Text::quoted(name)));
        let refusal = match name {
            Some(name) => refuse(
                Code::Project,
                msg!("project-unknown", typed = Text::quoted(name), names = names),
            ),
            None => refuse(Code::Ambiguous, msg!("project-which", names = names)),
        };
        refusal.with_corrections(offered.map(|name| Correction::setting(name, OPTION, name)))
    })
}
