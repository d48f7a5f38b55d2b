//! Reads a project, its recipes and its ledger from the store.

use std::sync::Arc;

use tablewright_craft::Pack;
use tablewright_craft::game::Game;
use tablewright_craft::project::{Entry, Project};
use tablewright_text::i18n::msg;

use super::index::{Index, server_key};
use crate::features::craft::compiled::Chosen;
use crate::features::craft::setup::Setup;
use crate::framework::{Code, CommandError, Context, Key, refuse};

pub(super) fn load_project(context: &mut Context, id: &str) -> Result<Project, CommandError> {
    let project = context.store.load(&server_key(context)?.join(id))?;
    project.ok_or_else(|| refuse(Code::Project, msg!("project-gone")))
}

/// The project with this name, or else the only one that can be meant.
pub(super) fn find_project(
    context: &mut Context,
    name: Option<&str>,
) -> Result<Project, CommandError> {
    let index = Index::knowing(context, name)?;
    load_project(context, &index.find(name, context.caller.channel)?.id)
}

/// The recipes of the project's game. A game that has been removed has none.
pub(super) fn recipes_of(
    context: &mut Context,
    project: &Project,
) -> Result<Arc<Pack>, CommandError> {
    let setup = Setup::here(context)?;
    let game = match &project.game {
        None => Some(Chosen::Minecraft),
        Some(name) if project.is_built_in => Game::built_in_called(name).map(Chosen::BuiltIn),
        Some(name) => setup.game(name).map(Chosen::Own),
    };
    game.map_or_else(
        || Ok(Pack::empty(Game::own()).into()),
        |game| game.recipes(context, &setup),
    )
}

/// The folder of a project's ledger entries.
pub(super) fn ledger_key(context: &Context, project: &Project) -> Result<Key<Entry>, CommandError> {
    Ok(server_key(context)?.join(&project.id))
}

pub(super) fn load_entry(
    context: &mut Context,
    project: &Project,
    number: u64,
) -> Result<Option<Entry>, CommandError> {
    context
        .store
        .load(&ledger_key(context, project)?.join(number))
}
