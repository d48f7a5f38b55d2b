//! `/project new`, and the button under a plan that does the same.

use std::convert::Infallible;

use tablewright_craft::project::{Action, Project, ledger};
use tablewright_craft::request::Request;
use tablewright_text::i18n::{Text, msg};

use super::board::{News, ProjectBoard, author};
use super::index::{Index, server_key};
use super::options::{ITEMS, column};
use crate::features::craft::carry::carried;
use crate::features::craft::controls::{FORM, PROJECT_NAME};
use crate::features::craft::notes::{inherited, notes};
use crate::features::craft::options::{
    FILE, FUEL, GAME, HAVE, MISSING_ONLY, RAW, STONECUTTER, USE, WOOD,
};
use crate::features::craft::request::{PlanOptions, Targets, fill, start};
use crate::features::craft::suggest::{
    suggest_fuels, suggest_games, suggest_items, suggest_recipes_for, suggest_woods,
};
use crate::framework::board::{Place, post};
use crate::framework::{Answer, Args, Code, CommandError, CommandSpec, Context, Response, refuse};
use crate::reply::{ChoiceDraft, FormDraft, Input};

pub(super) const NEW: CommandSpec = CommandSpec::new("project new", new)
    .options(&[
        PROJECT_NAME.required().spec,
        ITEMS.suggesting(suggest_items).spec,
        FILE.spec,
        HAVE.suggesting(suggest_items).spec,
        USE.suggesting(suggest_new_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        STONECUTTER.spec,
        WOOD.suggesting(suggest_woods).spec,
        FUEL.suggesting(suggest_fuels).spec,
        GAME.suggesting(suggest_games).spec,
        MISSING_ONLY.spec,
    ])
    .examples(&["/project new Library items:bookshelf 15"])
    .shared()
    .writes();

fn new(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        list: args.get(ITEMS),
        file: column(args)?,
        ..Targets::default()
    };
    create(
        context,
        args.require(PROJECT_NAME)?,
        targets,
        &PlanOptions::of(args),
    )
}

fn suggest_new_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, args.get(ITEMS), &PlanOptions::of(args), typed)
}

/// The form's answer finds the plan in the message, as the plan's menu does.
pub(super) fn ask_name(_: &mut Context, args: &Args) -> Answer {
    let form = FormDraft::new(args.require(FORM)?, msg!("project-start"));
    Ok(Response::Form(form.ask(
        PROJECT_NAME.name(),
        Input::Line,
        msg!("project-name-question"),
    )))
}

pub(super) fn from_plan(context: &mut Context, args: &Args) -> Answer {
    let (targets, options) = carried(args);
    create(
        context,
        args.get(PROJECT_NAME).unwrap_or_default(),
        targets,
        &options,
    )
}

/// Refuses a name such as `Tower 64 glass`, which was meant to give the targets too.
fn require_no_items(context: &Context, request: &Request, name: &str) -> Result<(), CommandError> {
    let items = name.find(char::is_numeric).map(|at| &name[at..]);
    match items.filter(|items| request.reader().read_list(items, context.limits).is_ok()) {
        Some(items) => Err(refuse(
            Code::Ambiguous,
            msg!("project-items-in-name", items = Text::quoted(items)),
        )),
        None => Ok(()),
    }
}

fn create(context: &mut Context, name: String, targets: Targets, options: &PlanOptions) -> Answer {
    let index = Index::load(context)?;
    let id = context.new_id::<Project>(&[server_key(context)?])?;
    let mut project = Project {
        id,
        name,
        creator: Some(context.caller.user),
        language: context.language,
        ..Project::default()
    };
    index.list(context, &project)?;
    let mut request = start(context, options)?;
    if targets.list.is_none() && targets.file.is_none() {
        require_no_items(context, &request, &project.name)?;
    }
    fill(context, &mut request, targets, options)?;
    project.game.clone_from(&request.game);
    project.is_built_in = !request.pack.game.title.is_empty();
    project.preferences = request.preferences();

    let author = author(context, None);
    let Ok(first) = ledger::record::<Infallible>(&mut project, &author, Action::Start, |project| {
        Ok(project.add_targets(&request))
    });
    let mut entries = vec![first];
    if !request.order.stock.is_empty() {
        entries.extend(ledger::record::<Infallible>(
            &mut project,
            &author,
            Action::Have,
            |project| {
                project.stock = request.pack.counts(&request.order.stock);
                Ok(project.stock.clone())
            },
        ));
    }
    let mut board = ProjectBoard::new(context, project)?;
    for entry in entries {
        board.enter(entry);
    }
    let mut lines = notes(&request);
    lines.extend(inherited(&request, &board.status.whole));
    lines.extend(
        board
            .project
            .targets
            .is_empty()
            .then(|| msg!("project-add-some")),
    );
    post(context, &board, News { lines, page: None }, Place::Chat)
}
