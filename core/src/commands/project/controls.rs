//! The buttons, menus and forms of projects.

use super::status::Status;
use super::stored::{Action, Project};
use super::{board, lead, work};
use crate::command::{Answer, Args, Command, Context, Opt};
use crate::commands::page;
use crate::commands::plan::{HAVE, STONECUTTER, USE};
use crate::craft::name_from_id;
use crate::reply::{Form, SHORT_TEXT};
use crate::text::fold;

/// The menu entry that asks for a list.
pub const OTHER_ITEMS: &str = "*";
const ID: Opt = Opt::text("id", "").required();
const ON_PAGE: &[Opt] = &[ID, page::OPTION];
const ANSWERED: &[Opt] = &[ID, page::OPTION, Opt::text("item", ""), Opt::text("amount", ""), Opt::text("items", "")];

pub const SHOW: Command = Command::control("project.board", &[ID], |context, args| draw(context, args, false));
pub const REFRESH: Command =
    Command::control("project.refresh", &[ID], |context, args| Ok(draw(context, args, false)?.replacing()));
pub const PAGE: Command = Command::control("project.list", ON_PAGE, |context, args| draw(context, args, true));
pub const TURN_PAGE: Command =
    Command::control("project.page", ON_PAGE, |context, args| Ok(draw(context, args, true)?.replacing()));
pub const MINE: Command = Command::control("project.mine", &[ID], |context, args| {
    work::shopping_list(Project::load(context, args.text("id"))?, context)
});

pub const ASK_CLAIM: Command =
    Command::control("project.claim", ON_PAGE, |_, args| Ok(ask(args, &CLAIMED, "Claim").into()));
pub const ASK_GIVE: Command =
    Command::control("project.give", ON_PAGE, |_, args| Ok(ask(args, &GAVE, "Deliver").into()));
pub const CLAIMED: Command = Command {
    writes: true,
    ..Command::control("project.claimed", ANSWERED, |context, args| answered(context, args, Action::Claim))
};
pub const GAVE: Command = Command {
    writes: true,
    ..Command::control("project.gave", ANSWERED, |context, args| answered(context, args, Action::Give))
};

/// A plan's button. Its argument is the id of the form, whose answer finds the plan in the message.
pub const ASK_NAME: Command = Command::control("project.ask", &[Opt::text("form", "").required()], |_, args| {
    Ok(Form::new("Start a project", args.text("form").into()).required("name", "Its name", "Library").into())
});
pub const START: Command = Command {
    writes: true,
    ..Command::control(
        "project.new",
        &[Opt::text("item", "").required(), HAVE, USE, STONECUTTER, Opt::text("unknown", ""), Opt::text("name", "")],
        start,
    )
};

fn draw(context: &mut Context, args: &Args, as_page: bool) -> Answer {
    let project = Project::load(context, args.text("id"))?;
    let status = Status::of(context, &project)?;
    Ok(if as_page {
        board::page(context, &project, &status, "", args)
    } else {
        board::board(context, &project, &status, "")
    })
}

fn ask(args: &Args, control: &Command, verb: &str) -> Form {
    let page = args.integer(page::OPTION.name).map(|page| format!(" page:{page}")).unwrap_or_default();
    let (item, id) = (args.text(Args::CHOICE), format!("{} {}{page}", control.name, args.text("id")));
    let with_item = format!("{id} item:\"{item}\"");
    if item == OTHER_ITEMS || with_item.chars().count() > SHORT_TEXT {
        return Form::new(verb, id).paragraph("items", "Which items, and how many?", "2 stacks of sand, 10 books");
    }
    let form = Form::new(&format!("{verb} {}", name_from_id(item)), with_item);
    match control.name == CLAIMED.name {
        true => form.optional("amount", "How many? Blank for all that is unclaimed", "64, or 2 stacks"),
        false => form.required("amount", "How many?", "64, or 2 stacks"),
    }
}

fn answered(context: &mut Context, args: &Args, action: Action) -> Answer {
    let mut project = Project::load(context, args.text("id"))?;
    let amount = Some(fold(args.text("amount"))).filter(|amount| amount != "all").unwrap_or_default();
    let list = args.optional_text("item").map_or(args.text("items").into(), |item| format!("{item} {amount}"));
    let done = work::act(context, &mut project, action, &list)?;
    let mut reply = match args.has(page::OPTION.name) {
        true => board::page(context, &project, &done.status, &done.news, args),
        false => board::board(context, &project, &done.status, &done.news),
    };
    reply.notice = done.celebration;
    Ok(reply.replacing())
}

fn start(context: &mut Context, args: &Args) -> Answer {
    lead::create(context, args, "item")
}
