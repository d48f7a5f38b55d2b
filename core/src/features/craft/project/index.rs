//! The stored list of a server's projects, and finding the one that someone means.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tablewright_craft::project::Project;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, name_id};

use crate::framework::correction::Correction;
use crate::framework::{
    Bound, Code, CommandError, Context, Document, Effort, Key, MEMBERS_TO_FILL, refuse,
};

const MOST_NAMES_OFFERED: usize = 15;
const LONGEST_NAME: usize = 50;
/// Every command reads the index, so it drops the closed projects before these.
const MOST_CLOSED_LISTED: usize = 100;
/// So much of its id tells a closed project from a later one with its name.
const TAG_LENGTH: usize = 4;
/// The option that names a project.
pub(super) const OPTION: &str = "project";

/// A server's projects, the oldest first.
#[derive(Serialize, Deserialize, Default)]
pub(super) struct Index {
    pub projects: Vec<Listing>,
    /// Some closed projects are not in the stored list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_dropped_some: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Listing {
    pub id: String,
    pub name: String,
    pub channel: u64,
    pub is_closed: bool,
    /// The payer who opened it, while it is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opened_by: Option<i64>,
}

/// It names nobody.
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
        [&self.name, &self.tagged()]
            .into_iter()
            .any(|own| name_id(own) == name_id(name))
    }

    fn tagged(&self) -> String {
        format!("{} #{:.TAG_LENGTH$}", self.name, self.id)
    }
}

impl Index {
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        Ok(context
            .store
            .load(&server_key(context)?)?
            .unwrap_or_default())
    }

    /// The index with every closed project.
    pub(super) fn whole(context: &mut Context) -> Result<Self, CommandError> {
        let mut index = Self::load(context)?;
        if index.has_dropped_some {
            context.require(Effort::Heavy)?;
            let mut dropped = Vec::new();
            context
                .store
                .scan(&server_key(context)?, |project: Project| {
                    if index
                        .projects
                        .iter()
                        .all(|listing| listing.id != project.id)
                    {
                        dropped.push(Listing {
                            id: project.id,
                            name: project.name,
                            channel: 0,
                            is_closed: true,
                            opened_by: None,
                        });
                    }
                })?;
            index.projects.splice(..0, dropped);
        }
        Ok(index)
    }

    /// The index, with the dropped projects too if the name could only be one of theirs.
    pub(super) fn knowing(context: &mut Context, name: Option<&str>) -> Result<Self, CommandError> {
        match Self::load(context)? {
            index if name.is_none_or(|name| index.has(name)) => Ok(index),
            _ => Self::whole(context),
        }
    }

    /// What to type for each project, in the order of the list. A closed one whose name has been used
    /// again has a tag.
    pub(super) fn typed_names(&self) -> Vec<String> {
        let mut holders = HashMap::new();
        for listing in self.open().chain(self.projects.iter().rev()) {
            holders.entry(name_id(&listing.name)).or_insert(&listing.id);
        }
        let typed = |listing: &Listing| {
            if holders[&name_id(&listing.name)] == &listing.id {
                listing.name.clone()
            } else {
                listing.tagged()
            }
        };
        self.projects.iter().map(typed).collect()
    }

    /// Saves it with a new project, or with a project's new name or state, if there is room for that.
    pub(super) fn list(
        mut self,
        context: &mut Context,
        project: &Project,
    ) -> Result<(), CommandError> {
        self.require_room(context, project)?;
        let position = self
            .projects
            .iter()
            .position(|listing| listing.id == project.id);
        let old = position.map(|position| self.projects.remove(position));
        let opened_by = match &old {
            _ if project.is_closed => None,
            Some(old) if !old.is_closed => old.opened_by,
            _ => Some(self.require_share(context)?),
        };
        let listing = Listing {
            id: project.id.clone(),
            name: project.name.clone(),
            channel: old.map_or(context.caller.channel, |old| old.channel),
            is_closed: project.is_closed,
            opened_by,
        };
        self.projects
            .insert(position.unwrap_or(self.projects.len()), listing);
        let mut excess =
            (self.projects.len() - self.open().count()).saturating_sub(MOST_CLOSED_LISTED);
        self.has_dropped_some |= excess > 0;
        self.projects.retain(|listing| {
            let is_dropped = excess > 0 && listing.is_closed && listing.id != project.id;
            excess -= usize::from(is_dropped);
            !is_dropped
        });
        context.store.save(&server_key(context)?, &self)
    }

    pub(super) fn remove(mut self, context: &mut Context, id: &str) -> Result<(), CommandError> {
        self.projects.retain(|listing| listing.id != id);
        context.store.save(&server_key(context)?, &self)
    }

    /// Refuses a caller who may not open one more project. It gives their payer.
    fn require_share(&self, context: &Context) -> Result<i64, CommandError> {
        // Closing is never refused, so closing and reopening must not be a way past the quotas.
        context.require_room()?;
        let (caller, most) = (
            context.payer(),
            context.limits.projects.div_ceil(MEMBERS_TO_FILL),
        );
        let own = self
            .open()
            .filter(|listing| listing.opened_by == Some(caller))
            .count();
        if own >= most && !context.caller.manages_server {
            return Err(refuse(
                Code::Limit,
                msg!("project-share-used", most = most).naming_limit("projects"),
            ));
        }
        Ok(caller)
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
