//! What a project's lead does to it: change its targets, recipes and name, close it and reopen it.

use tablewright_craft::item::Counts;
use tablewright_craft::project::{Action, Change, Project, ledger, read_listed};
use tablewright_craft::request::Request;
use tablewright_text::i18n::{Text, msg};

use super::board::{News, ProjectBoard, author};
use super::index::Index;
use super::load::find_project;
use super::news::news;
use super::options::{ITEMS, PROJECT, column};
use super::refusal::{refusal, require_lead, require_open};
use super::suggest;
use crate::features::craft::controls::PROJECT_NAME;
use crate::features::craft::notes::new_notes;
use crate::features::craft::options::{FILE, FUEL, MISSING_ONLY, RAW, STONECUTTER, USE, WOOD};
use crate::features::craft::refusal::misread;
use crate::features::craft::request::{PlanOptions, Targets, read_options, read_targets};
use crate::features::craft::suggest::{suggest_fuels, suggest_recipes, suggest_woods};
use crate::framework::board::{Board, Place, post};
use crate::framework::{Answer, Args, Code, CommandError, CommandSpec, Context, Purpose, refuse};

pub(super) const ADD: CommandSpec = CommandSpec::new("project add", add)
    .options(&[
        ITEMS.suggesting(suggest::any_item).spec,
        PROJECT.spec,
        FILE.spec,
        MISSING_ONLY.spec,
    ])
    .examples(&["/project add lectern 2"])
    .writes();
pub(super) const REMOVE: CommandSpec = CommandSpec::new("project remove", remove)
    .options(&[
        ITEMS.required().suggesting(suggest::targets).spec,
        PROJECT.spec,
    ])
    .examples(&["/project remove lectern 1"])
    .writes();
pub(super) const EDIT: CommandSpec = CommandSpec::new("project edit", edit)
    .options(&[
        PROJECT.spec,
        PROJECT_NAME.spec,
        FILE.spec,
        MISSING_ONLY.spec,
        USE.suggesting(suggest_recipes).spec,
        RAW.suggesting(suggest::any_item).spec,
        STONECUTTER.spec,
        WOOD.suggesting(suggest_woods).spec,
        FUEL.suggesting(suggest_fuels).spec,
    ])
    .examples(&["/project edit raw:paper"])
    .writes();
pub(super) const CLOSE: CommandSpec = CommandSpec::new("project close", close)
    .options(&[PROJECT.spec])
    .examples(&["/project close"])
    .writes();
pub(super) const REOPEN: CommandSpec = CommandSpec::new("project reopen", reopen)
    .options(&[PROJECT.spec])
    .examples(&["/project reopen Library"])
    .writes();

/// The open project that the command names. If the caller does not lead it, they are refused with
/// these words.
fn find_led(
    context: &mut Context,
    args: &Args,
    otherwise: Text,
) -> Result<ProjectBoard, CommandError> {
    let project = find_project(context, args.get(PROJECT).as_deref())?;
    let board = ProjectBoard::in_its_language(context, project)?;
    require_open(&board.project)?;
    require_lead(context, &board.project, otherwise)?;
    Ok(board)
}

/// Records what `act` does, which has the project as a request to read with. It shows the board.
fn change(
    context: &mut Context,
    mut board: ProjectBoard,
    action: Action,
    act: impl FnOnce(&Context, &mut Project, &mut Request) -> Result<Counts, CommandError>,
) -> Answer {
    let request = &mut board.status.request;
    let entry = ledger::record(
        &mut board.project,
        &author(context, None),
        action,
        |project| act(context, project, request),
    )?;
    let notes = new_notes(request);
    board.plan_again(context)?;
    if entry.change == Change::default() {
        return Err(refuse(Code::Project, msg!("project-unchanged")));
    }
    let mut lines = vec![news(
        context.language,
        &board.project,
        board.status.pack(),
        &entry,
    )];
    lines.extend(notes);
    board.enter(entry);
    post(context, &board, News { lines, page: None }, Place::Chat)
}

fn edit(context: &mut Context, args: &Args) -> Answer {
    let board = find_led(context, args, msg!("project-lead-only-edit"))?;
    let (options, file, name) = (PlanOptions::of(args), column(args)?, args.get(PROJECT_NAME));
    if file.is_none() && name.is_none() && options == PlanOptions::default() {
        return Err(refuse(Code::Usage, msg!("project-edit-what")));
    }
    change(context, board, Action::Edit, |context, project, request| {
        if let Some(name) = name {
            project.name = name;
        }
        if options != PlanOptions::default() {
            read_options(context, request, &options)?;
            project.preferences = request.preferences();
        }
        if file.is_some() {
            read_targets(
                context,
                request,
                Targets {
                    file,
                    ..Targets::default()
                },
            )?;
            project.set_targets(request);
        }
        Ok(Counts::new())
    })
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        list: args.get(ITEMS),
        file: column(args)?,
        ..Targets::default()
    };
    if targets.list.is_none() && targets.file.is_none() {
        return Err(refuse(Code::Usage, msg!("project-add-what")));
    }
    let board = find_led(context, args, msg!("project-lead-only-targets"))?;
    change(context, board, Action::Add, |context, project, request| {
        read_targets(context, request, targets)?;
        Ok(project.add_targets(request))
    })
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(ITEMS)?;
    let board = find_led(context, args, msg!("project-lead-only-targets"))?;
    change(
        context,
        board,
        Action::Remove,
        |context, project, request| {
            let stored = project.targets.keys().chain(project.unknown.keys());
            let targets: Vec<_> = request
                .order
                .targets
                .iter()
                .map(|&(item, _)| item)
                .collect();
            let list = read_listed(request, &text, stored, &targets, false, context.limits)
                .map_err(|error| misread(error, &text))?;
            project
                .remove_targets(&list)
                .map_err(|error| refusal(&request.pack, error))
        },
    )
}

fn close(context: &mut Context, args: &Args) -> Answer {
    let board = find_led(context, args, msg!("project-lead-only-close"))?;
    context.purpose = Purpose::Finish;
    change(context, board, Action::Close, |_, project, _| {
        project.is_closed = true;
        Ok(Counts::new())
    })
}

fn reopen(context: &mut Context, args: &Args) -> Answer {
    let name = args.get(PROJECT);
    let id = Index::knowing(context, name.as_deref())?.find_closed(name.as_deref())?;
    let board = ProjectBoard::load(context, &id)?;
    require_lead(context, &board.project, msg!("project-lead-only-close"))?;
    change(context, board, Action::Reopen, |_, project, _| {
        project.is_closed = false;
        Ok(Counts::new())
    })
}
