//! `/project export`: the items, the ledger and the plan as CSV.

use std::collections::BTreeMap;

use itertools::Itertools;
use tablewright_craft::Pack;
use tablewright_craft::item::Counts;
use tablewright_craft::project::{Action, Entry, Project, Status};
use tablewright_text::i18n::{Language, Text, msg};
use time::UtcDateTime;

use super::board::ProjectBoard;
use super::item::{ItemState, shares};
use super::load::ledger_key;
use super::news::{headline, name_of};
use super::options::PROJECT;
use super::result::ProjectResult;
use crate::features::craft::phrases::in_stacks;
use crate::features::craft::sheet::plan_csv;
use crate::framework::{Answer, Args, CommandError, CommandSpec, Context, Effort, Response};
use crate::reply::sheet::{self, blank, number};
use crate::reply::{Family, Reply};

pub(super) const EXPORT: CommandSpec = CommandSpec::new("project export", run)
    .options(&[PROJECT.spec])
    .examples(&["/project export"]);

const MOST_ROWS: usize = 100_000;
const MOST_PEOPLE_IN_CELL: usize = 50;
const ITEM_COLUMNS: [&str; 10] = [
    "item",
    "needed",
    "delivered",
    "left",
    "stacks",
    "who",
    "claimed",
    "stock",
    "work",
    "id",
];
const LEDGER_COLUMNS: [&str; 10] = [
    "entry", "time", "member", "action", "item", "id", "amount", "undone", "change", "proxy",
];

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Heavy)?;
    let ProjectBoard {
        project, status, ..
    } = ProjectBoard::find(context, args)?;
    let mut reply = Reply::new(context.language, Family::Craft, headline(&project, &status));
    reply.line(msg!("project-exported"));
    attach(context, &mut reply, &project, Some(&status))?;
    Ok(Response::Message(
        reply.with_result(ProjectResult::new(&project, &status)),
    ))
}

/// Attaches the three files, or only the ledger of a project that cannot be planned.
pub(super) fn attach(
    context: &Context,
    reply: &mut Reply,
    project: &Project,
    status: Option<&Status>,
) -> Result<(), CommandError> {
    let (language, entries) = (context.language, latest_entries(context, project)?);
    if let Some(&first) = entries.keys().next()
        && first > 1
    {
        reply.line(msg!("project-export-cut", rows = MOST_ROWS, first = first));
    }
    if let Some(status) = status {
        reply.attach("items.csv", items_csv(language, project, status)?);
    }
    let no_names = Pack::empty(tablewright_craft::game::Game::own());
    let pack = status.map_or(&no_names, Status::pack);
    reply.attach(
        "ledger.csv",
        ledger_csv(language, project, pack, entries.into_values())?,
    );
    if let Some(status) = status {
        reply.attach(
            "plan.csv",
            plan_csv(language, &status.request, &status.left)?,
        );
    }
    Ok(())
}

/// A row for each item: what is gathered, the fuel, what is made, and anything else that has come.
fn items_csv(
    language: Language,
    project: &Project,
    status: &Status,
) -> Result<Vec<u8>, csv::Error> {
    let pack = status.pack();
    let delivered = project
        .contributors()
        .into_iter()
        .flat_map(|person| pack.amounts(person.delivered));
    let items = itertools::chain!(
        status.raw_items().map(|(item, ..)| (item, "gather")),
        status
            .whole
            .fuels(pack, &status.request.order)
            .into_iter()
            .map(|(item, _)| (item, "fuel")),
        status.whole.steps.iter().map(|step| (step.item, "make")),
        status
            .request
            .order
            .stock
            .iter()
            .copied()
            .chain(delivered)
            .map(|(item, _)| (item, "other")),
    );
    let known = items.unique_by(|&(item, _)| item).map(|(item, work)| {
        let state = ItemState::new(project, status, item);
        [
            pack.name(item).into(),
            number(state.needed),
            number(state.delivered),
            number(state.left),
            in_stacks(pack, (item, state.left)).unwrap_or_else(blank),
            shares(project, &state.deliveries, MOST_PEOPLE_IN_CELL),
            shares(project, &state.claims, MOST_PEOPLE_IN_CELL),
            number(state.stock),
            msg!("project-sheet-work"[work]),
            pack.id(item).into(),
        ]
    });
    let needed = status.request.unknown.clone().unwrap_or_default();
    let held = project
        .stock
        .keys()
        .filter(|id| pack.by_id_or_old_id(id).is_none());
    let unknown = needed.keys().chain(held).unique().map(|name| {
        let count = |counts: &Counts| number(counts.get(name).copied().unwrap_or(0));
        [
            name.into(),
            count(&needed),
            blank(),
            blank(),
            blank(),
            blank(),
            blank(),
            count(&project.stock),
            msg!("project-sheet-work"["unknown"]),
            blank(),
        ]
    });
    sheet::csv(
        language,
        ITEM_COLUMNS.map(|column| msg!("project-sheet-column"[column])),
        known.chain(unknown),
    )
}

/// An entry's items, and then whatever else it changed in the stock or the targets.
fn parts(entry: &Entry) -> Vec<(&'static str, String, u64)> {
    let others = |mut counts: Counts| {
        counts.retain(|id, _| !entry.items.contains_key(id));
        counts
    };
    let Entry { change, .. } = entry;
    let parts = [
        (entry.action.id(), entry.items.clone()),
        ("used", others(change.stock.lost())),
        ("left_over", others(change.stock.gained())),
        (Action::Add.id(), others(change.targets.gained())),
        (Action::Remove.id(), others(change.targets.lost())),
    ];
    parts
        .into_iter()
        .flat_map(|(action, counts)| {
            counts
                .into_iter()
                .map(move |(id, count)| (action, id, count))
        })
        .collect()
}

/// As much of the ledger's end as makes [`MOST_ROWS`], by number.
fn latest_entries(
    context: &Context,
    project: &Project,
) -> Result<BTreeMap<u64, Entry>, CommandError> {
    let rows_of = |entry: &Entry| parts(entry).len().max(1);
    let mut entries = BTreeMap::new();
    let mut rows = 0;
    // Entries made after the project was read are left out, so that the files agree.
    let mut wanted = 1..=project.entries;
    context
        .store
        .scan(&ledger_key(context, project)?, |entry| {
            if wanted.contains(&entry.number) {
                rows += rows_of(&entry);
                entries.insert(entry.number, entry);
            }
            while rows > MOST_ROWS
                && let Some((number, oldest)) = entries.pop_first()
            {
                rows -= rows_of(&oldest);
                wanted = number + 1..=project.entries;
            }
        })?;
    Ok(entries)
}

fn ledger_csv(
    language: Language,
    project: &Project,
    pack: &Pack,
    entries: impl Iterator<Item = Entry>,
) -> Result<Vec<u8>, csv::Error> {
    let rows = entries.flat_map(|entry| {
        let row = |action: &'static str, id: &str, amount: Text| {
            [
                number(entry.number),
                utc(entry.time),
                name_of(project, entry.user),
                msg!("project-sheet-action"[action]),
                pack.name_or_id(id).into(),
                id.into(),
                amount,
                if entry.is_undone {
                    msg!("project-sheet-yes")
                } else {
                    blank()
                },
                Text::ungrouped(if entry.is_undone {
                    0
                } else {
                    entry.change.stock.of(id)
                }),
                entry
                    .proxy
                    .map_or_else(blank, |proxy| name_of(project, Some(proxy.user))),
            ]
        };
        let rows = parts(&entry)
            .into_iter()
            .map(|(action, id, count)| row(action, &id, number(count)))
            .collect_vec();
        if rows.is_empty() {
            vec![row(entry.action.id(), "", blank())]
        } else {
            rows
        }
    });
    sheet::csv(
        language,
        LEDGER_COLUMNS.map(|column| msg!("project-sheet-column"[column])),
        rows,
    )
}

/// Seconds since 1970 as a date and time that spreadsheets read.
fn utc(time: i64) -> Text {
    let write = |time: UtcDateTime| {
        let (hour, minute, second) = time.as_hms();
        format!("{} {hour:02}:{minute:02}:{second:02}", time.date())
    };
    UtcDateTime::from_unix_timestamp(time)
        .map(write)
        .unwrap_or_default()
        .into()
}
