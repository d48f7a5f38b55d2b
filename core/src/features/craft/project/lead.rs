//! What a project's lead does: start it, change its targets and recipes, and close it.

use super::board::{ProjectBoard, find_project, recipes_of};
use super::index::{Index, Listing, server_key};
use super::options::{ITEMS, PROJECT};
use super::refusal::{refusal, require_lead};
use super::stored::StoredProject;
use super::suggest;
use crate::craft::project::Project;
use crate::craft::read::totals;
use crate::features::craft::carry::carried;
use crate::features::craft::controls::{FORM, PROJECT_NAME};
use crate::features::craft::notes::{inherited, notes};
use crate::features::craft::options::{FILE, FUEL, GAME, HAVE, RAW, STONECUTTER, USE, WOOD};
use crate::features::craft::refusal::misread;
use crate::features::craft::request::{
    Column, Settings, Targets, fill, read_items, read_settings, read_targets, start,
};
use crate::features::craft::suggest::{
    suggest_fuels, suggest_games, suggest_items, suggest_recipes, suggest_recipes_for,
    suggest_woods,
};
use crate::features::craft::words::stored_amounts;
use crate::framework::board::Board;
use crate::framework::{Answer, Args, Code, CommandError, CommandSpec, Context, Response, refuse};
use crate::i18n::{Text, msg};
use crate::reply::{ChoiceDraft, FormDraft, Input};
use crate::text::{clip, length};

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
    ])
    .examples(&["/project new Library items:bookshelf 15"])
    .shared()
    .writes();

pub(super) const ADD: CommandSpec = CommandSpec::new("project add", add)
    .options(&[
        ITEMS.required().suggesting(suggest_items).spec,
        PROJECT.spec,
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
        FILE.spec,
        USE.suggesting(suggest_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        STONECUTTER.spec,
    ])
    .examples(&["/project edit raw:paper"])
    .writes();

pub(super) const CLOSE: CommandSpec = CommandSpec::new("project close", close)
    .options(&[PROJECT.spec])
    .examples(&["/project close"])
    .writes();

const LONGEST_NAME: usize = 50;
const LONGEST_NEWS: usize = 200;

fn new(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        list: args.get(ITEMS),
        file: args.get(FILE).map(|_| Column::Total),
        ..Targets::default()
    };
    create(
        context,
        &args.require(PROJECT_NAME)?,
        targets,
        &Settings::of(args),
    )
}

fn suggest_new_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, args.get(ITEMS), &Settings::of(args), typed)
}

/// The button under a plan. The form's answer finds the plan in the message, as the plan's menu
/// does.
pub(super) fn ask_name(_: &mut Context, args: &Args) -> Answer {
    let form = FormDraft::new(args.require(FORM)?, msg!("project-start"));
    Ok(Response::Form(form.ask(
        PROJECT_NAME.name(),
        Input::Line,
        msg!("project-name-question"),
    )))
}

pub(super) fn start_from_plan(context: &mut Context, args: &Args) -> Answer {
    let (targets, settings) = carried(args);
    create(
        context,
        &args.get(PROJECT_NAME).unwrap_or_default(),
        targets,
        &settings,
    )
}

fn create(context: &mut Context, name: &str, targets: Targets, settings: &Settings) -> Answer {
    let mut index = Index::load(context)?;
    require_room(context, &index, name)?;
    let mut request = start(context, settings)?;
    fill(context, &mut request, targets, settings)?;

    let id = context.new_id::<StoredProject>(&[server_key(context)?])?;
    index.projects.push(Listing {
        id: id.clone(),
        name: name.into(),
        channel: context.caller.channel,
        is_closed: false,
    });
    index.save(context)?;
    let mut project = Project {
        id,
        name: name.into(),
        creator: Some(context.caller.user),
        stock: request.pack.counts(&request.order.stock),
        game: request.game.clone(),
        preferences: request.preferences(),
        ..Project::default()
    };
    project.set_targets(&request);
    let mut news = notes(&request);
    news.extend(inherited(&request, &request.pack.plan(&request.order)?));
    news.extend(project.targets.is_empty().then(|| msg!("project-add-some")));
    save_and_show(context, project, news)
}

fn require_room(context: &Context, index: &Index, name: &str) -> Result<(), CommandError> {
    let problem = if !(1..=LONGEST_NAME).contains(&length(name)) {
        msg!("project-bad-name", most = LONGEST_NAME)
    } else if index.open().any(|listing| listing.is_called(name)) {
        msg!("project-name-taken", name = Text::quoted(name))
    } else if index.open().count() >= context.limits.projects {
        msg!("project-no-room", most = context.limits.projects).naming_limit("projects")
    } else {
        return Ok(());
    };
    Err(refuse(Code::Project, problem))
}

fn save_and_show(context: &mut Context, project: Project, news: Vec<Text>) -> Answer {
    let mut board = ProjectBoard::new(context, project)?;
    // Targets add up over several commands, and together must stay within the limits.
    totals(
        board.status.request.order.targets.iter().copied(),
        context.limits,
    )?;
    board.news = news;
    board.check_completion();
    board.save(context)?;
    board.draw(context).map(Response::Message)
}

/// The project that the command names. If the caller does not lead it, they are refused with these
/// words.
fn find_led(context: &mut Context, args: &Args, otherwise: Text) -> Result<Project, CommandError> {
    let project = find_project(context, args)?;
    require_lead(context, &project, otherwise)?;
    Ok(project)
}

fn shortened(context: &Context, news: &Text) -> Vec<Text> {
    vec![clip(&context.language.plain(news), LONGEST_NEWS).into()]
}

fn edit(context: &mut Context, args: &Args) -> Answer {
    let mut project = find_led(context, args, msg!("project-lead-only-edit"))?;
    let settings = Settings::of(args);
    let has_file = args.get(FILE).is_some();
    if !has_file && settings == Settings::default() {
        return Err(refuse(Code::Usage, msg!("project-edit-what")));
    }
    let mut request = project.request(recipes_of(context, &project)?);
    read_settings(context, &mut request, &settings)?;
    if has_file {
        read_targets(
            context,
            &mut request,
            Targets {
                file: Some(Column::Total),
                ..Targets::default()
            },
        )?;
        project.set_targets(&request);
    }
    project.preferences = request.preferences();
    let news = [msg!("project-changed")]
        .into_iter()
        .chain(notes(&request))
        .collect();
    save_and_show(context, project, news)
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let mut project = find_led(context, args, msg!("project-lead-only-targets"))?;
    let mut request = project.request(recipes_of(context, &project)?);
    let added = read_items(context, &mut request, Some(&args.require(ITEMS)?))?;
    let added = request.pack.counts(&added);
    project.add_targets(&added);
    let mut news = shortened(
        context,
        &msg!(
            "project-added",
            items = stored_amounts(&request.pack, &added)
        ),
    );
    news.extend(notes(&request));
    save_and_show(context, project, news)
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let mut project = find_led(context, args, msg!("project-lead-only-targets"))?;
    let pack = recipes_of(context, &project)?;
    let list = args.require(ITEMS)?;
    let wanted = project
        .request(pack.clone())
        .read_list(&list, context.limits)
        .map_err(|error| misread(error, &list))?;
    let removed = project
        .remove_targets(&pack, &wanted)
        .map_err(|error| refusal(&pack, error))?;
    let news = shortened(
        context,
        &msg!("project-removed", items = stored_amounts(&pack, &removed)),
    );
    save_and_show(context, project, news)
}

fn close(context: &mut Context, args: &Args) -> Answer {
    let mut project = find_led(context, args, msg!("project-lead-only-close"))?;
    project.is_closed = true;
    let mut index = Index::load(context)?;
    for listing in index
        .projects
        .iter_mut()
        .filter(|listing| listing.id == project.id)
    {
        listing.is_closed = true;
    }
    let response = save_and_show(context, project, vec![msg!("project-still-readable")])?;
    index.save(context)?;
    Ok(response)
}
