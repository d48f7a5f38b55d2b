//! The commands of a project's lead.

use serde_json::json;

use super::status::{self, Status, describe, to_counts};
use super::stored::{Counts, Entry, Index, Listing, Project, decrease, increase, path, same_name};
use super::{board, named, work};
use crate::command::{Answer, Args, Context, Effort, Refusal, SOMEONE, Stop};
use crate::commands::packs;
use crate::commands::plan::{self, RAW, Request, STONECUTTER, USE, misread};
use crate::craft::list::totals;
use crate::reply::{Family, Reply, sheet};
use crate::text::markdown::escape;
use crate::text::{clip, counted, quoted, utc};

const LONGEST_NAME: usize = 50;

/// `list` is the option that holds the targets.
pub fn create(context: &mut Context, args: &Args, list: &str) -> Answer {
    let (mut index, name) = (Index::load(context)?, args.text("name"));
    let problem = match index.open().count() {
        _ if !(1..=LONGEST_NAME).contains(&name.chars().count()) => {
            format!("A project's name has up to {LONGEST_NAME} characters. Its items go in the items option.")
        }
        _ if index.open().any(|listing| same_name(&listing.name, name)) => {
            format!("An open project is called {} already.", quoted(name))
        }
        open if open >= context.limits.projects => {
            format!("A server has room for {}. Close one first.", counted(context.limits.projects, "open project"))
        }
        _ => String::new(),
    };
    if !problem.is_empty() {
        return Err(Refusal::new("project", problem).into());
    }
    let mut request = Request::new(packs::in_force(context)?);
    request.read_targets(context, args, list)?;
    request.read_settings(context, args)?;

    let id = context.new_id::<Project>(&[path(context, "")?])?;
    index.projects.push(Listing {
        id: id.clone(),
        name: name.into(),
        channel: context.caller.channel,
        is_closed: false,
    });
    index.save(context)?;
    let (targets, stock) =
        (to_counts(&request.pack, &request.order.targets), to_counts(&request.pack, &request.order.stock));
    let mut project = Project {
        id,
        name: name.into(),
        creator: Some(context.caller.user),
        targets,
        stock,
        unknown: request.unknown.clone().unwrap_or_default(),
        ..Project::default()
    };
    (project.choices, project.stonecutter) = (request.choices(), request.order.stonecutter);
    let news =
        if project.targets.is_empty() { "Add some with `/project add`.".into() } else { request.notes.join("\n") };
    changed(context, project, &news)
}

fn changed(context: &mut Context, mut project: Project, news: &str) -> Answer {
    let status = Status::of(context, &project)?;
    totals(status.request.order.targets.iter().copied(), context.limits)?;
    let celebration = work::save(context, &mut project, &status)?;
    let mut reply = board::board(context, &project, &status, news);
    reply.notice = celebration;
    Ok(reply)
}

fn led(context: &mut Context, args: &Args, doing: &str) -> Result<Project, Stop> {
    let project = named(context, args)?;
    project.require_lead(context, doing)?;
    Ok(project)
}

pub fn edit(context: &mut Context, args: &Args) -> Answer {
    let mut project = led(context, args, "Changing a project")?;
    if !["file", USE.name, RAW.name, STONECUTTER.name].iter().any(|option| args.has(option)) {
        return Err(Refusal::new("usage", "Say what to change: file, use, raw or stonecutter.").into());
    }
    let mut request = status::request(context, &project)?;
    if args.has("file") {
        request.read_targets(context, args, "")?;
        (project.targets, project.unknown) =
            (to_counts(&request.pack, &request.order.targets), request.unknown.clone().unwrap_or_default());
    }
    request.read_settings(context, args)?;
    (project.choices, project.stonecutter) = (request.choices(), request.order.stonecutter);
    changed(context, project, &["Changed.".into()].into_iter().chain(request.notes).collect::<Vec<String>>().join("\n"))
}

pub fn add(context: &mut Context, args: &Args) -> Answer {
    let mut project = led(context, args, "Changing the targets")?;
    let mut request = Request::new(packs::in_force(context)?);
    let added = request.items(args.text("items"), context.limits)?;
    let added = to_counts(&request.pack, &added);
    increase(&mut project.targets, &added);
    changed(context, project, &escape(&clip(&format!("Added {}", describe(&request.pack, &added)), 200)))
}

/// Without an amount, all of the target goes.
pub fn remove(context: &mut Context, args: &Args) -> Answer {
    let mut project = led(context, args, "Changing the targets")?;
    let (pack, list) = (packs::in_force(context)?, args.text("items"));
    let mut removed = Counts::new();
    for wanted in pack.read_list(list, context.limits).map_err(|error| misread(error, list))? {
        let taken =
            decrease(&mut project.targets, &to_counts(&pack, &[(wanted.item, wanted.amount.unwrap_or(u64::MAX))]));
        if taken.is_empty() {
            return Err(Refusal::new(
                "project",
                format!("{} is not one of this project's targets.", pack.name(wanted.item)),
            )
            .into());
        }
        increase(&mut removed, &taken);
    }
    changed(context, project, &escape(&clip(&format!("Removed {}", describe(&pack, &removed)), 200)))
}

pub fn close(context: &mut Context, args: &Args) -> Answer {
    let mut index = Index::load(context)?;
    let id = index.find(args.optional_text("project"), context.caller.channel)?.id.clone();
    let mut project = Project::load(context, &id)?;
    project.require_lead(context, "Closing a project")?;
    project.is_closed = true;
    index.projects.iter_mut().filter(|listing| listing.id == id).for_each(|listing| listing.is_closed = true);
    let reply = changed(context, project, "It can still be shown and exported.")?;
    index.save(context)?;
    Ok(reply)
}

pub fn list(context: &mut Context, _: &Args) -> Answer {
    let index = Index::load(context)?;
    let mut reply = Reply::new(Family::Craft, counted(index.open().count(), "open project"));
    reply.line(if index.projects.is_empty() { "Start one with `/project new`, or from any plan." } else { "" });
    index.open().for_each(|listing| reply.line(escape(&listing.name)));
    reply.field(
        "Closed",
        crate::text::joined(
            index.projects.iter().rev().filter(|listing| listing.is_closed).map(|listing| escape(&listing.name)),
            ", ",
        ),
    );
    Ok(reply.with_result(json!({ "projects": index.projects.iter().map(|listing| json!({ "name": listing.name, "closed": listing.is_closed })).collect::<Vec<_>>() })))
}

pub fn export(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Heavy)?;
    let project = named(context, args)?;
    let status = Status::of(context, &project)?;
    let mut entries: Vec<Entry> = context.list(&path(context, &project.id)?)?;
    entries.retain(|entry| entry.number <= project.entries);
    entries.sort_by_key(|entry| entry.number);

    let (project, pack) = (&project, status.pack());
    let rows = entries.iter().flat_map(|entry| {
        let who = entry.user.and_then(|user| project.members.get(&user)).map_or(SOMEONE, |member| &member.name);
        let parts = entry
            .items
            .iter()
            .map(|item| (entry.action.verb(), item))
            .chain(entry.inputs.iter().map(|input| ("used", input)));
        parts.map(move |(verb, (id, count))| {
            let name = pack.by_id_or_old_id(id).map_or(id.as_str(), |item| pack.name(item));
            [
                entry.number.to_string().as_str(),
                &utc(entry.time),
                who,
                verb,
                name,
                id,
                &count.to_string(),
                if entry.is_undone { "yes" } else { "" },
            ]
            .map(String::from)
        })
    });
    let mut reply = Reply::new(Family::Craft, board::headline(project, &status));
    reply.line("The plan for what is left, and the whole ledger, are attached.");
    reply.attach("plan.csv", plan::csv(&status.request, &status.left)?);
    reply.attach(
        "ledger.csv",
        sheet::csv(&["Entry", "Time (UTC)", "Member", "Action", "Item", "Id", "Amount", "Undone"], rows)?,
    );
    Ok(reply.with_result(status.result(project)))
}
