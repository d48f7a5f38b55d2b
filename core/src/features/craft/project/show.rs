//! The commands and controls that show a board, one item, or the server's projects.

use serde::Serialize;
use tablewright_craft::read::read_item;
use tablewright_text::i18n::{Text, msg};

use super::board::{News, ProjectBoard};
use super::index::Index;
use super::load::find_project;
use super::options::PROJECT;
use super::{item, suggest};
use crate::features::craft::refusal::misread;
use crate::framework::board::Board;
use crate::framework::{
    Answer, Args, CommandError, CommandSpec, Context, ID, PAGE, Param, Response,
};
use crate::reply::{Family, Reply};

const ITEM: Param<String> = Param::text("item");

pub(super) const SHOW: CommandSpec = CommandSpec::new("project show", show)
    .options(&[PROJECT.spec, ITEM.suggesting(suggest::to_give).spec])
    .examples(&["/project show", "/project show item:leather"])
    .shared();

pub(super) const LIST: CommandSpec =
    CommandSpec::new("project list", list).examples(&["/project list"]);

fn show(context: &mut Context, args: &Args) -> Answer {
    let (mut board, name) = match (ProjectBoard::find(context, args), args.get(ITEM)) {
        (Err(error), None) => item_in_place_of_project(context, args).ok_or(error)?,
        (board, name) => (board?, name),
    };
    let Some(name) = name else {
        if board.project.language != context.language {
            board = ProjectBoard::in_its_language(context, board.project)?;
        }
        return board.draw(context, News::default()).map(Response::Message);
    };
    let request = &mut board.status.request;
    let item = match request
        .read_list(&name, context.limits)
        .map_err(|error| misread(error, &name))?[..]
    {
        [only] => only.item,
        _ => read_item(request.reader(), &name)?,
    };
    Ok(Response::Message(item::view(
        context.language,
        &board.project,
        &board.status,
        item,
    )))
}

/// In `/project show leather` the item lands in the first option.
fn item_in_place_of_project(
    context: &mut Context,
    args: &Args,
) -> Option<(ProjectBoard, Option<String>)> {
    let name = args
        .get(PROJECT)
        .filter(|name| Index::load(context).is_ok_and(|index| !index.has(name)))?;
    let project = find_project(context, None).ok()?;
    let board = ProjectBoard::new(context, project).ok()?;
    board
        .status
        .pack()
        .recognise(&name)
        .map(|_| (board, Some(name)))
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
    let id = args.require(ID)?;
    let board = match page {
        Some(_) => ProjectBoard::for_caller(context, &id)?,
        None => ProjectBoard::load(context, &id)?,
    };
    board.draw(
        context,
        News {
            page,
            lines: Vec::new(),
        },
    )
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
    let index = Index::whole(context)?;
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
    let listed = index.projects.iter().zip(index.typed_names());
    let closed = listed.rev().filter(|(listing, _)| listing.is_closed);
    reply.field(
        msg!("project-list-closed"),
        Text::list(closed.map(|(_, name)| name)),
    );
    let projects = index.projects.into_iter().map(|listing| Listed {
        name: listing.name,
        closed: listing.is_closed,
    });
    Ok(Response::Message(reply.with_result(ListResult {
        projects: projects.collect(),
    })))
}
