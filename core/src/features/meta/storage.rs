//! `/settings storage`: what takes a server's room, for a manager to see and to delete.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use serde::Serialize;
use tablewright_text::i18n::{Text, msg};

use crate::features::craft::project::delete as project;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, CONFIRM, Code, CommandError, CommandSpec, Context, Control, PAGE, Page, Refusal,
    Response, ask,
};
use crate::reply::{ChoiceDraft, Family, Reply};

pub(super) const STORAGE: CommandSpec = CommandSpec::new("settings storage", show)
    .examples(&["/settings storage"])
    .private();
/// A menu of the things' ids.
pub(super) const DELETE: Control = Control::new("storage.delete", &[CONFIRM.spec]);
pub(super) const TURN_PAGE: Control = Control::new("storage.page", &[PAGE.spec]);

const THINGS_ON_PAGE: usize = 15;
/// Each of these documents is read before it is deleted.
const MOST_AT_ONCE: usize = 2_000;
/// The kinds of which each channel has one.
const IN_CHANNEL: [&str; 3] = ["deck", "fight", "scores"];

/// What is deleted as a whole: a project with its ledger, a channel's board, or all of a kind that
/// expires by itself.
#[derive(Serialize)]
struct Thing {
    id: String,
    bytes: u64,
    #[serde(skip)]
    name: Text,
    #[serde(skip)]
    keys: Vec<String>,
}

#[derive(Serialize)]
struct StorageResult {
    bytes: u64,
    stored: Vec<Thing>,
}

/// The largest first.
fn things(context: &mut Context) -> Result<Vec<Thing>, CommandError> {
    let server = context.require_server(msg!("settings-server-only"))?;
    context.require_manager(msg!("storage-manager-only"))?;
    let sizes = context.store.sizes_on(server)?;
    let projects: HashMap<_, _> = project::names(context)?.into_iter().collect();
    let mut things = BTreeMap::new();
    for (key, bytes) in sizes {
        let Ok(kind) = context.store.kind_of(&key) else {
            continue;
        };
        let (id, name) = match key.split('/').collect_vec()[..] {
            ["project" | "entry", _, id, ..] => {
                let name = projects.get(id).map_or(id, String::as_str);
                (
                    format!("project/{id}"),
                    msg!("storage-project", name = name),
                )
            }
            [_, channel] if IN_CHANNEL.contains(&kind.name) => (
                key.clone(),
                msg!(
                    "storage-in-channel"[kind.name],
                    channel = format!("<#{channel}>")
                ),
            ),
            _ => (
                kind.name.into(),
                msg!("storage-all", kind = msg!("privacy-kind"[kind.name])),
            ),
        };
        let thing = things.entry(id.clone()).or_insert(Thing {
            id,
            bytes: 0,
            name,
            keys: Vec::new(),
        });
        thing.bytes += bytes;
        thing.keys.push(key);
    }
    Ok(things
        .into_values()
        .sorted_by_key(|thing| Reverse(thing.bytes))
        .collect())
}

fn view(context: &Context, stored: Vec<Thing>, page: usize) -> Reply {
    let bytes = stored.iter().map(|thing| thing.bytes).sum();
    let title = msg!(
        "storage-title",
        used = Text::decimal(bytes as f64 / f64::from(1 << 20), 1),
        mib = context.limits.server_mib
    );
    let mut reply = Reply::new(context.language, Family::General, title);
    let page = Page::of(&stored, THINGS_ON_PAGE, page);
    let line = |thing: &Thing| {
        msg!(
            "storage-line",
            name = thing.name.clone(),
            kib = thing.bytes.div_ceil(1 << 10)
        )
    };
    reply.lines(page.entries.iter().map(line));
    let choices = page
        .entries
        .iter()
        .map(|thing| ChoiceDraft::new(line(thing), &thing.id));
    reply.menu(DELETE.id(), &msg!("storage-menu"), choices);
    page.add_buttons(&mut reply, |number| TURN_PAGE.id().with(PAGE, number));
    reply.with_result(StorageResult { bytes, stored })
}

fn show(context: &mut Context, _: &Args) -> Answer {
    let things = things(context)?;
    Ok(Response::Message(view(context, things, 1)))
}

pub(super) fn turn_page(context: &mut Context, args: &Args) -> Answer {
    let things = things(context)?;
    Ok(Response::Update(view(
        context,
        things,
        args.get(PAGE).unwrap_or(1),
    )))
}

pub(super) fn delete(context: &mut Context, args: &Args) -> Answer {
    let id = args.choice()?;
    let thing = things(context)?
        .into_iter()
        .find(|thing| thing.id == id)
        .ok_or_else(|| Refusal::of(Code::Expired, msg!("storage-gone")))?;
    if !args.flag(CONFIRM) {
        return Err(ask(
            msg!("storage-question", name = thing.name),
            [Correction::confirming(msg!("delete"))],
        ));
    }
    if let Some(id) = id.strip_prefix("project/") {
        return project::by_id(context, id).map(Response::Message);
    }
    for key in thing.keys.iter().take(MOST_AT_ONCE) {
        context.store.discard(key)?;
    }
    let mut reply = Reply::new(context.language, Family::General, msg!("storage-deleted"));
    reply.line(thing.name);
    let left = thing.keys.len().saturating_sub(MOST_AT_ONCE);
    reply.lines((left > 0).then(|| msg!("storage-some-left", count = left)));
    Ok(Response::Message(reply))
}
