//! A project with its plans: loading it, saving it, and drawing its board.

use std::sync::Arc;

use super::index::{Index, server_key};
use super::options::PROJECT;
use super::receipt;
use super::stored::{StoredEntry, StoredProject};
use super::view::View;
use crate::craft::Pack;
use crate::craft::project::{Entry, Project, Status};
use crate::features::craft::compiled::{minecraft, own_game};
use crate::features::craft::request::require_effort;
use crate::features::craft::setup::Setup;
use crate::framework::board::Board;
use crate::framework::{Args, Code, CommandError, Context, Key, refuse};
use crate::i18n::{Text, msg};
use crate::reply::Reply;

pub(super) struct ProjectBoard {
    pub project: Project,
    pub status: Status,
    /// Lines about what has just happened.
    pub news: Vec<Text>,
    /// The page of the full list to draw in place of the board.
    pub page: Option<usize>,
    /// A ledger entry to save with the project.
    pub entry: Option<Entry>,
    /// The project has just become complete for the first time.
    celebrates: bool,
}

pub(super) fn load(context: &mut Context, id: &str) -> Result<Project, CommandError> {
    match context
        .store
        .load::<StoredProject>(&server_key(context)?.join(id))?
    {
        Some(stored) => Ok(stored.into()),
        None => Err(refuse(Code::Project, msg!("project-gone"))),
    }
}

/// The project that a command names, or else the only one that it can mean.
pub(super) fn find_project(context: &mut Context, args: &Args) -> Result<Project, CommandError> {
    let index = Index::load(context)?;
    load(
        context,
        &index
            .find(args.get(PROJECT).as_deref(), context.caller.channel)?
            .id,
    )
}

/// The recipes of the project's game. A game that has been removed has none.
pub(super) fn recipes_of(
    context: &mut Context,
    project: &Project,
) -> Result<Arc<Pack>, CommandError> {
    let setup = Setup::here(context)?;
    match &project.game {
        None => minecraft(context, &setup),
        Some(name) => setup
            .game(name)
            .map_or_else(|| Ok(Pack::empty().into()), |game| own_game(context, game)),
    }
}

/// The folder of a project's ledger entries.
pub(super) fn ledger_key(
    context: &Context,
    project: &Project,
) -> Result<Key<StoredEntry>, CommandError> {
    Ok(server_key(context)?.join(&project.id))
}

impl ProjectBoard {
    /// Plans the project with the server's recipes.
    pub(super) fn new(context: &mut Context, project: Project) -> Result<Self, CommandError> {
        let pack = recipes_of(context, &project)?;
        require_effort(context, project.targets.len(), project.stock.len())?;
        let status = Status::new(pack, &project)?;
        Ok(Self {
            project,
            status,
            news: Vec::new(),
            page: None,
            entry: None,
            celebrates: false,
        })
    }

    pub(super) fn find(context: &mut Context, args: &Args) -> Result<Self, CommandError> {
        let project = find_project(context, args)?;
        Self::new(context, project)
    }

    /// Notes whether a change has completed the project, which is celebrated only once.
    pub(super) fn check_completion(&mut self) {
        let project = &mut self.project;
        self.celebrates = self.status.is_complete()
            && !project.was_celebrated
            && !project.contributors().is_empty();
        project.was_celebrated |= self.celebrates;
    }

    /// Thanks everyone, if this is the moment.
    pub(super) fn celebrate(&self, reply: &mut Reply) {
        if self.celebrates {
            reply.announce(&receipt::thanks(&self.project), None);
        }
    }
}

impl Board for ProjectBoard {
    fn load(context: &mut Context, id: &str) -> Result<Self, CommandError> {
        let project = load(context, id)?;
        Self::new(context, project)
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        let project = &self.project;
        context.store.save(
            &server_key(context)?.join(&project.id),
            &StoredProject::from(project.clone()),
        )?;
        if let Some(entry) = &self.entry {
            context.store.save(
                &ledger_key(context, project)?.join(entry.number),
                &entry.clone().into(),
            )?;
        }
        Ok(())
    }

    fn draw(&self, context: &Context) -> Result<Reply, CommandError> {
        let view = View {
            language: context.language,
            now: context.now,
            project: &self.project,
            status: &self.status,
            news: &self.news,
        };
        let mut reply = match self.page {
            Some(number) => view.page(number),
            None => view.board(),
        };
        self.celebrate(&mut reply);
        Ok(reply)
    }
}
