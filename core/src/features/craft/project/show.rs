//! The commands and controls that only show something: the board, one's own list, and the server's
//! projects.

use serde::Serialize;

use super::board::ProjectBoard;
use super::index::Index;
use super::options::PROJECT;
use super::result::ProjectResult;
use crate::craft::project::Member;
use crate::features::craft::words::{amount_in_stacks, amounts};
use crate::framework::board::Board;
use crate::framework::{Answer, Args, CommandError, CommandSpec, Context, ID, PAGE, Response};
use crate::i18n::{Text, msg};
use crate::reply::{Family, Reply};

pub(super) const SHOW: CommandSpec = CommandSpec::new("project show", show)
    .options(&[PROJECT.spec])
    .examples(&["/project show"])
    .shared();
pub(super) const MINE: CommandSpec = CommandSpec::new("project mine", mine)
    .options(&[PROJECT.spec])
    .examples(&["/project mine"])
    .private();
pub(super) const LIST: CommandSpec =
    CommandSpec::new("project list", list).examples(&["/project list"]);

fn show(context: &mut Context, args: &Args) -> Answer {
    ProjectBoard::find(context, args)?
        .draw(context)
        .map(Response::Message)
}

pub(super) fn show_board(context: &mut Context, args: &Args) -> Answer {
    draw(context, args, None).map(Response::Message)
}

pub(super) fn refresh(context: &mut Context, args: &Args) -> Answer {
    draw(context, args, None).map(Response::Update)
}

pub(super) fn show_list(context: &mut Context, args: &Args) -> Answer {
    draw(context, args, args.get(PAGE).or(Some(1))).map(Response::Message)
}

pub(super) fn turn_page(context: &mut Context, args: &Args) -> Answer {
    draw(context, args, args.get(PAGE).or(Some(1))).map(Response::Update)
}

fn draw(context: &mut Context, args: &Args, page: Option<usize>) -> Result<Reply, CommandError> {
    let mut board = ProjectBoard::load(context, &args.require(ID)?)?;
    board.page = page;
    board.draw(context)
}

fn mine(context: &mut Context, args: &Args) -> Answer {
    let board = ProjectBoard::find(context, args)?;
    shopping_list(context, &board)
}

pub(super) fn show_mine(context: &mut Context, args: &Args) -> Answer {
    let board = ProjectBoard::load(context, &args.require(ID)?)?;
    shopping_list(context, &board)
}

fn shopping_list(
    context: &Context,
    ProjectBoard {
        project, status, ..
    }: &ProjectBoard,
) -> Answer {
    let pack = status.pack();
    let newcomer = Member::default();
    let member = project
        .members
        .get(&context.caller.user)
        .unwrap_or(&newcomer);
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("project-your-list", name = &project.name),
    );
    reply.private = true;
    let claims = pack.amounts(&member.claims);
    if claims.is_empty() {
        reply.line(msg!("project-no-claims"));
    }
    for (item, count) in claims {
        let claim = amount_in_stacks(pack, (item, count));
        let needed = status.left.shortfall(item);
        reply.line(if needed < count {
            msg!(
                "project-claim-partly-needed",
                claim = claim,
                needed = needed
            )
        } else {
            claim
        });
    }
    let plan = status.plan_for(member)?;
    if !plan.steps.is_empty() {
        reply.field(
            msg!("project-gather-for-claims"),
            Text::lines(plan.raw.iter().map(|&entry| amount_in_stacks(pack, entry))),
        );
    }
    reply.field(
        msg!("project-you-delivered"),
        amounts(pack, &pack.amounts(&member.delivered)),
    );
    Ok(Response::Message(
        reply.with_result(ProjectResult::new(project, status)),
    ))
}

#[derive(Serialize)]
struct ListResult {
    projects: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    name: String,
    closed: bool,
}

fn list(context: &mut Context, _: &Args) -> Answer {
    let index = Index::load(context)?;
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("project-list", count = index.open().count()),
    );
    if index.projects.is_empty() {
        reply.line(msg!("project-list-empty"));
    }
    for listing in index.open() {
        reply.line(&listing.name);
    }
    let closed = index
        .projects
        .iter()
        .rev()
        .filter(|listing| listing.is_closed);
    reply.field(
        msg!("project-list-closed"),
        Text::list(closed.map(|listing| &listing.name)),
    );
    let projects = index.projects.into_iter().map(|listing| Listed {
        name: listing.name,
        closed: listing.is_closed,
    });
    Ok(Response::Message(reply.with_result(ListResult {
        projects: projects.collect(),
    })))
}
