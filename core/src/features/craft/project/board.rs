//! A project with its plans: changing it, saving it, and drawing its board.

use tablewright_craft::project::ledger::{Author, Person};
use tablewright_craft::project::{Entry, Project, Status};
use tablewright_craft::read::totals;
use tablewright_text::clip;
use tablewright_text::i18n::Text;

use super::index::{Index, server_key};
use super::load::{find_project, ledger_key, load_project, recipes_of};
use super::news::thanks;
use super::options::PROJECT;
use super::view::View;
use crate::features::craft::request::require_effort;
use crate::framework::board::{At, Board, Place};
use crate::framework::{Args, CommandError, Context, PAGE, Refusal};
use crate::reply::Reply;

const LONGEST_MEMBER_NAME: usize = 32;

pub(super) struct ProjectBoard {
    pub project: Project,
    pub status: Status,

    /// The entries that have just been made or undone, to save with the project.
    entries: Vec<Entry>,
    /// The project has just become complete for the first time.
    celebrates: bool,
}

#[derive(Default)]
pub(super) struct News {
    /// What has just happened.
    pub lines: Vec<Text>,
    /// The page of the full list to draw in place of the board.
    pub page: Option<usize>,
}

/// Where a control is: with a page it is on the full list, which is private.
pub(super) fn at(args: &Args) -> Result<At<String>, Refusal> {
    let at = At::board(args)?;
    Ok(if args.get(PAGE).is_some() {
        at.on(Place::PrivateView)
    } else {
        at
    })
}

/// The caller, or the member whom they act for.
pub(super) fn author(context: &Context, member: Option<u64>) -> Author {
    let caller = context.caller;
    let person = |user, name: &str| Person {
        user,
        name: clip(name, LONGEST_MEMBER_NAME),
    };
    let myself = person(caller.user, &caller.name);
    match member.filter(|&member| member != caller.user) {
        Some(user) => {
            let name = caller
                .others
                .iter()
                .find(|(other, _)| *other == user)
                .map_or("", |(_, name)| name);
            Author {
                member: person(user, name),
                proxy: Some(myself),
                time: context.now,
            }
        }
        None => Author {
            member: myself,
            proxy: None,
            time: context.now,
        },
    }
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

            entries: Vec::new(),
            celebrates: false,
        })
    }

    pub(super) fn find(context: &mut Context, args: &Args) -> Result<Self, CommandError> {
        let project = find_project(context, args.get(PROJECT).as_deref())?;
        Self::new(context, project)
    }

    /// For a reply that is the board, which keeps the language that it was made in.
    pub(super) fn in_its_language(
        context: &mut Context,
        project: Project,
    ) -> Result<Self, CommandError> {
        context.language = project.language;
        Self::new(context, project)
    }

    /// For a control whose reply is the caller's own, in their language.
    pub(super) fn for_caller(context: &mut Context, id: &str) -> Result<Self, CommandError> {
        let project = load_project(context, id)?;
        Self::new(context, project)
    }

    /// Plans it again after a change to more than its stock and claims.
    pub(super) fn plan_again(&mut self, context: &Context) -> Result<(), CommandError> {
        require_effort(
            context,
            self.project.targets.len(),
            self.project.stock.len(),
        )?;
        self.status = Status::new(self.status.request.pack.clone(), &self.project)?;
        // Targets add up over several commands, and together must stay within the limits.
        totals(
            self.status.request.order.targets.iter().copied(),
            context.limits,
        )?;
        Ok(())
    }

    /// Keeps an entry for saving, and notes whether it has completed the project, which is
    /// celebrated only once.
    pub(super) fn enter(&mut self, entry: Entry) {
        self.entries.push(entry);
        let project = &mut self.project;
        self.celebrates = self.status.is_complete()
            && !project.was_celebrated
            && !project.contributors().is_empty();
        project.was_celebrated |= self.celebrates;
    }

    /// Keeps earlier entries that have changed, for saving.
    pub(super) fn amend(&mut self, entries: Vec<Entry>) {
        self.entries.extend(entries);
    }

    /// Thanks everyone, if this is the moment.
    pub(super) fn celebrate(&self, reply: &mut Reply) {
        if self.celebrates {
            reply.announce(&thanks(&self.project), None);
        }
    }
}

impl Board for ProjectBoard {
    type Id = String;
    type News = News;

    fn load(context: &mut Context, id: &String) -> Result<Self, CommandError> {
        let project = load_project(context, id)?;
        Self::in_its_language(context, project)
    }

    fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        let project = &self.project;
        context
            .store
            .save(&server_key(context)?.join(&project.id), project)?;
        for entry in &self.entries {
            context
                .store
                .save(&ledger_key(context, project)?.join(entry.number), entry)?;
            if entry.change.name.is_some() || entry.change.is_closed.is_some() {
                Index::load(context)?.list(context, project)?;
            }
        }
        Ok(())
    }

    fn draw(&self, context: &Context, news: News) -> Result<Reply, CommandError> {
        let view = View {
            language: context.language,
            now: context.now,
            project: &self.project,
            status: &self.status,
            news: &news.lines,
            latest: self.entries.last(),
        };
        let mut reply = match news.page {
            Some(number) => view.page(number),
            None => view.board(),
        };
        self.celebrate(&mut reply);
        Ok(reply)
    }
}
