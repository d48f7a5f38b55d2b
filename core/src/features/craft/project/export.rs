//! `/project export`: the plan and the ledger as CSV.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;

use super::board::{ProjectBoard, ledger_key};
use super::options::PROJECT;
use super::receipt::author;
use super::result::ProjectResult;
use super::view::headline;
use crate::craft::Pack;
use crate::craft::project::{Entry, Project};
use crate::features::craft::sheet::plan_csv;
use crate::framework::{Answer, Args, CommandError, CommandSpec, Context, Effort, Response};
use crate::i18n::{Language, Text, msg};
use crate::reply::sheet::{self, number};
use crate::reply::{Family, Reply};

pub(super) const EXPORT: CommandSpec = CommandSpec::new("project export", run)
    .options(&[PROJECT.spec])
    .examples(&["/project export"]);

const MOST_ROWS: usize = 100_000;
const COLUMNS: [&str; 8] = [
    "entry", "time", "member", "action", "item", "id", "amount", "undone",
];

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Heavy)?;
    let ProjectBoard {
        project, status, ..
    } = ProjectBoard::find(context, args)?;
    let entries = latest_entries(context, &project)?;

    let language = context.language;
    let mut reply = Reply::new(language, Family::Craft, headline(&project, &status));
    reply.line(msg!("project-exported"));
    if let Some(&first) = entries.keys().next()
        && first > 1
    {
        reply.line(msg!("project-export-cut", rows = MOST_ROWS, first = first));
    }
    reply.attach(
        "plan.csv",
        plan_csv(language, &status.request, &status.left)?,
    );
    reply.attach(
        "ledger.csv",
        ledger_csv(language, &project, status.pack(), entries.into_values())?,
    );
    Ok(Response::Message(
        reply.with_result(ProjectResult::new(&project, &status)),
    ))
}

/// As much of the ledger's end as makes [`MOST_ROWS`], by number.
fn latest_entries(
    context: &Context,
    project: &Project,
) -> Result<BTreeMap<u64, Entry>, CommandError> {
    let rows_of = |entry: &Entry| entry.items.len() + entry.inputs.len();
    let mut entries = BTreeMap::new();
    let mut rows = 0;
    // Entries made after the project was read are left out, so that the two files agree.
    let mut wanted = 1..=project.entries;
    context
        .store
        .scan(&ledger_key(context, project)?, |stored| {
            let entry = Entry::from(stored);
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

/// A row for each item of each entry, and for each ingredient that a craft used.
fn ledger_csv(
    language: Language,
    project: &Project,
    pack: &Pack,
    entries: impl Iterator<Item = Entry>,
) -> Result<Vec<u8>, csv::Error> {
    let rows = entries.flat_map(|entry| {
        let items = entry.items.iter().map(|item| (entry.action.id(), item));
        let inputs = entry.inputs.iter().map(|input| ("used", input));
        let row = |(action, (id, &count)): (&'static str, (&String, &u64))| {
            let undone = if entry.is_undone {
                msg!("project-sheet-yes")
            } else {
                "".into()
            };
            [
                number(entry.number),
                utc(entry.time),
                author(project, &entry),
                msg!("project-sheet-action"[action]),
                pack.name_or_id(id).into(),
                id.into(),
                number(count),
                undone,
            ]
        };
        items.chain(inputs).map(row).collect_vec()
    });
    sheet::csv(
        language,
        COLUMNS.map(|column| msg!("project-sheet-column"[column])),
        rows,
    )
}

/// Seconds since 1970 as a date and time that spreadsheets read.
fn utc(time: i64) -> Text {
    Timestamp::from_second(time)
        .map(|time| time.strftime("%Y-%m-%d %H:%M:%S").to_string())
        .unwrap_or_default()
        .into()
}
