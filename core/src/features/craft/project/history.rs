//! `/project history`: the ledger's numbered entries, from the latest.

use serde::Serialize;
use tablewright_craft::item::Counts;
use tablewright_craft::project::{Action, Delta, Entry, Project};
use tablewright_text::i18n::{Text, msg};

use super::controls::TURN_HISTORY;
use super::load::{find_project, load_entry, load_project, recipes_of};
use super::news::deed;
use super::options::PROJECT;
use crate::framework::{
    Answer, Args, CommandError, CommandSpec, Context, ID, PAGE, Page, Response,
};
use crate::reply::{Family, Reply};

pub(super) const HISTORY: CommandSpec = CommandSpec::new("project history", by_command)
    .options(&[PROJECT.spec])
    .examples(&["/project history"])
    .private();

const ENTRIES_ON_PAGE: usize = 10;

#[derive(Serialize)]
struct HistoryResult {
    name: String,
    entries: Vec<EntryResult>,
}

#[derive(Serialize)]
struct EntryResult {
    entry: u64,
    time: i64,
    user: Option<String>,
    action: Action,
    items: Counts,
    stock: Delta,
    undone: bool,
}

fn by_command(context: &mut Context, args: &Args) -> Answer {
    let project = find_project(context, args.get(PROJECT).as_deref())?;
    page(context, project, 1).map(Response::Message)
}

pub(super) fn turn_page(context: &mut Context, args: &Args) -> Answer {
    let project = load_project(context, &args.require(ID)?)?;
    page(context, project, args.get(PAGE).unwrap_or(1)).map(Response::Update)
}

fn page(context: &mut Context, project: Project, number: usize) -> Result<Reply, CommandError> {
    let pack = recipes_of(context, &project)?;
    let numbers: Vec<u64> = (1..=project.entries).rev().collect();
    let page = Page::of(&numbers, ENTRIES_ON_PAGE, number);
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!(
            "project-history",
            name = &project.name,
            count = project.entries
        ),
    );
    reply.private = true;
    let mut entries = Vec::new();
    for &number in page.entries {
        let Some(entry) = load_entry(context, &project, number)? else {
            continue;
        };
        let state = if entry.is_undone {
            "undone"
        } else {
            "standing"
        };
        let time = Text::markdown(format!("<t:{}:R>", entry.time));
        let news = deed(context.language, &project, &pack, &entry);
        reply.line(msg!(
            "project-history-line"[state],
            number = Text::ungrouped(number),
            news = news,
            time = time
        ));
        let Entry {
            time,
            user,
            action,
            items,
            change,
            is_undone,
            ..
        } = entry;
        let user = user.map(|user| user.to_string());
        entries.push(EntryResult {
            entry: number,
            time,
            user,
            action,
            items,
            stock: change.stock,
            undone: is_undone,
        });
    }
    reply.footnote(msg!("project-history-how"));
    page.add_buttons(&mut reply, |number| {
        TURN_HISTORY.id().with(ID, &project.id).with(PAGE, number)
    });
    Ok(reply.with_result(HistoryResult {
        name: project.name,
        entries,
    }))
}
