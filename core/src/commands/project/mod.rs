//! Gathering for a build together.

mod board;
pub mod controls;
mod lead;
mod ledger;
mod status;
pub mod stored;
mod work;

use self::status::{Status, to_items};
use self::stored::{Action, Index, Project};
use super::plan::{HAVE, RAW, STONECUTTER, USE, suggest_items};
use crate::command::{Args, Command, Context, Handler, Kind, Opt, Stop};
use crate::craft::Item;
use crate::reply::{Choice, MENU_CHOICES};
use crate::text::name_key;

const PROJECT: Opt = Opt::text("project", "Which project, if there are several").suggesting(suggest_project);
const ONLY_PROJECT: &[Opt] = &[PROJECT];
const FILE: Opt = Opt::new("file", Kind::File, "A material list or a schematic");
const ITEMS: Opt = Opt::text("items", "Items with amounts: 2 stacks of sand, book 10").required();

const fn writing(
    name: &'static str,
    summary: &'static str,
    options: &'static [Opt],
    examples: &'static [&'static str],
    run: Handler,
) -> Command {
    Command { options, examples, writes: true, ..Command::new(name, summary, run) }
}

pub const NEW: Command = writing(
    "project new",
    "Start gathering for a build together",
    &[
        Opt::text("name", "What to call it").required(),
        Opt::text("items", "What to build: bookshelf 15, lectern").suggesting(suggest_items),
        FILE,
        HAVE,
        USE,
        RAW,
        STONECUTTER,
    ],
    &["/project new Library items:bookshelf 15"],
    |context, args| lead::create(context, args, "items"),
);

pub const SHOW: Command = Command {
    options: ONLY_PROJECT,
    examples: &["/project show"],
    ..Command::new("project show", "Show the board, which can be pinned and refreshed", |context, args| {
        let project = named(context, args)?;
        let status = Status::of(context, &project)?;
        Ok(board::board(context, &project, &status, ""))
    })
};

pub const CLAIM: Command = writing(
    "project claim",
    "Promise to bring something. With no amount, all that is unclaimed",
    &[ITEMS.suggesting(|context, args, typed| suggest_from(context, args, typed, Action::Claim)), PROJECT],
    &["/project claim sugar cane"],
    |context, args| work::by_command(context, args, Action::Claim),
);

pub const RELEASE: Command = writing(
    "project release",
    "Hand back a claim. With no amount, all of it",
    &[ITEMS.suggesting(|context, args, typed| suggest_from(context, args, typed, Action::Release)), PROJECT],
    &["/project release sugar cane 30"],
    |context, args| work::by_command(context, args, Action::Release),
);

pub const GIVE: Command = writing(
    "project give",
    "Record what you delivered",
    &[ITEMS.suggesting(|context, args, typed| suggest_from(context, args, typed, Action::Give)), PROJECT],
    &["/project give 1 stack of sugar cane, 5 books"],
    |context, args| work::by_command(context, args, Action::Give),
);

pub const MADE: Command = writing(
    "project made",
    "Record what you crafted from the project's stock. With no amount, all that can be",
    &[ITEMS.suggesting(|context, args, typed| suggest_from(context, args, typed, Action::Made)), PROJECT],
    &["/project made paper 63"],
    |context, args| work::by_command(context, args, Action::Made),
);

pub const MINE: Command = Command {
    options: ONLY_PROJECT,
    examples: &["/project mine"],
    is_private: |_| true,
    ..Command::new("project mine", "Your claims, as a shopping list", |context, args| {
        work::shopping_list(named(context, args)?, context)
    })
};

pub const UNDO: Command = writing(
    "project undo",
    "Take back your last claim, release, delivery or craft",
    &[PROJECT, Opt::new("member", Kind::User, "Whose, if you lead the project")],
    &["/project undo"],
    work::undo,
);

pub const ADD: Command = writing(
    "project add",
    "Add to the targets",
    &[ITEMS.suggesting(suggest_items), PROJECT],
    &["/project add lectern 2"],
    lead::add,
);
pub const REMOVE: Command = writing(
    "project remove",
    "Take away from the targets. With no amount, all of one",
    &[ITEMS.suggesting(suggest_target), PROJECT],
    &["/project remove lectern 1"],
    lead::remove,
);

pub const EDIT: Command = Command {
    details: "A file replaces the targets, and deliveries stay. `use` and `raw` add to the earlier choices, and `none` clears them.",
    ..writing(
        "project edit",
        "Change the recipes, or the targets from a revised file",
        &[PROJECT, FILE, USE, RAW, STONECUTTER],
        &["/project edit raw:paper"],
        lead::edit,
    )
};

pub const EXPORT: Command = Command {
    options: ONLY_PROJECT,
    examples: &["/project export"],
    ..Command::new("project export", "Get the plan and the ledger as CSV", lead::export)
};
pub const CLOSE: Command =
    writing("project close", "Close a project for good", ONLY_PROJECT, &["/project close"], lead::close);
pub const LIST: Command =
    Command { examples: &["/project list"], ..Command::new("project list", "Show this server's projects", lead::list) };

fn named(context: &mut Context, args: &Args) -> Result<Project, Stop> {
    let index = Index::load(context)?;
    Project::load(context, &index.find(args.optional_text(PROJECT.name), context.caller.channel)?.id)
}

fn suggest_project(context: &mut Context, _: &Args, typed: &str) -> Vec<Choice> {
    let mut listings = Index::load(context).unwrap_or_default().projects;
    listings.sort_by_key(|listing| (listing.is_closed, listing.channel != context.caller.channel));
    listings
        .iter()
        .filter(|listing| name_key(&listing.name).contains(&name_key(typed)))
        .map(|listing| Choice::new(&listing.name, &listing.name))
        .collect()
}

/// Completes a list, with the items that `likely` gives before all others.
fn suggest(
    context: &mut Context,
    args: &Args,
    typed: &str,
    likely: impl FnOnce(&Project, &Status) -> Vec<(Item, u64)>,
) -> Vec<Choice> {
    let Ok((status, project)) = named(context, args).and_then(|project| Ok((Status::of(context, &project)?, project)))
    else {
        return suggest_items(context, args, typed);
    };
    let likely: Vec<Item> = likely(&project, &status).into_iter().map(|(item, _)| item).collect();
    let candidates = |name: &str| {
        let mut items = if name.is_empty() { likely.clone() } else { status.pack().completions(name) };
        items.sort_by_cached_key(|item| likely.iter().position(|other| other == item).unwrap_or(usize::MAX));
        items.dedup();
        items
    };
    status
        .pack()
        .complete_list(typed, MENU_CHOICES, candidates)
        .into_iter()
        .map(|list| Choice::new(&list, &list))
        .collect()
}

fn suggest_target(context: &mut Context, args: &Args, typed: &str) -> Vec<Choice> {
    suggest(context, args, typed, |_, status| status.request.order.targets.clone())
}

fn suggest_from(context: &mut Context, args: &Args, typed: &str, action: Action) -> Vec<Choice> {
    let user = context.caller.user;
    suggest(context, args, typed, |project, status| {
        let own =
            || project.members.get(&user).map(|member| to_items(status.pack(), &member.claims)).unwrap_or_default();
        let needed = |plan: &crate::craft::Plan| {
            plan.raw
                .iter()
                .copied()
                .chain(plan.steps.iter().rev().map(|step| (step.item, step.needed)))
                .collect::<Vec<_>>()
        };
        match action {
            Action::Claim => needed(&status.unclaimed),
            Action::Release => own(),
            Action::Give => [own(), needed(&status.left)].concat(),
            Action::Made => status.craftable(),
        }
    })
}
