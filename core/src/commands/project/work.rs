//! The commands of a project's members.

use super::status::{Status, contributors, describe, own_plan, to_items};
use super::stored::{Action, Entry, Project};
use super::{board, controls, ledger, named};
use crate::command::{Answer, Args, Context, Stop};
use crate::commands::plan::{amount, amount_in_stacks, amounts};
use crate::craft::{Item, amount_of};
use crate::reply::{Family, Notice, Reply};
use crate::text::markdown::escape;
use crate::text::{counted, grouped, listed};

const THANKED: usize = 20;

pub struct Done {
    pub status: Status,
    items: Vec<Item>,
    /// What happened, in markdown.
    pub news: String,
    pub celebration: Option<Notice>,
}

/// Saves the project, with its one celebration if this is the moment.
pub fn save(context: &mut Context, project: &mut Project, status: &Status) -> Result<Option<Notice>, Stop> {
    let celebration = (status.is_complete() && !project.was_celebrated)
        .then(|| contributors(project))
        .filter(|helpers| !helpers.is_empty())
        .map(|helpers| {
            let names = helpers
                .iter()
                .take(THANKED)
                .map(|(name, ..)| escape(name))
                .chain((helpers.len() > THANKED).then(|| counted(helpers.len() - THANKED, "other")));
            Notice::new(
                format!(
                    "🎉 Everything for **{}** is gathered. Thank you, {}!",
                    escape(&project.name),
                    listed(names, "and")
                ),
                None,
            )
        });
    project.was_celebrated |= celebration.is_some();
    project.save(context)?;
    Ok(celebration)
}

fn conclude(context: &mut Context, project: &mut Project, entry: &Entry, status: Status) -> Result<Done, Stop> {
    let celebration = save(context, project, &status)?;
    context.save(&project.entry_path(context, entry.number)?, entry)?;
    let who = entry.user.and_then(|user| project.members.get(&user)).map_or("", |member| &member.name);
    let what = Some(describe(status.pack(), &entry.items))
        .filter(|what| what.chars().count() <= 70)
        .unwrap_or_else(|| counted(entry.items.len(), "kind") + " of item");
    let news =
        escape(&format!("{}{who} {} {what}", if entry.is_undone { "Taken back: " } else { "" }, entry.action.verb()));
    let items = to_items(status.pack(), &entry.items).into_iter().map(|(item, _)| item).collect();
    Ok(Done { status, items, news, celebration })
}

pub fn act(context: &mut Context, project: &mut Project, action: Action, list: &str) -> Result<Done, Stop> {
    let (entry, status) = ledger::record(context, project, action, list)?;
    conclude(context, project, &entry, status)
}

/// Short, because a busy channel sees many of them.
fn confirmation(project: &Project, done: Done) -> Reply {
    let (status, pack) = (&done.status, done.status.pack());
    let mut reply = Reply::new(Family::Craft, done.news);
    reply.line(board::headline(project, status));
    let surplus = status.surplus();
    for &item in done.items.iter().take(10) {
        let (name, needed, unclaimed) =
            (escape(pack.name(item)), status.left.shortfall(item), status.unclaimed.shortfall(item));
        reply.line(match amount_of(&surplus, item) {
            0 if status.whole.shortfall(item) == 0 => {
                format!("{name} counts toward what the plan needs in another form.")
            }
            0 if needed == 0 => format!("No more {name} is needed."),
            0 if unclaimed == needed => format!("{} to go.", amount(pack, (item, needed))),
            0 => format!(
                "{} to go, {} of it unclaimed.",
                amount(pack, (item, needed)),
                if unclaimed == 0 { "none".into() } else { grouped(unclaimed) }
            ),
            spare => format!("There is a surplus of {}.", amount(pack, (item, spare))),
        });
    }
    reply.buttons([board::button("Board", &controls::SHOW, project)]);
    reply.notice = done.celebration;
    reply.with_result(status.result(project))
}

pub fn by_command(context: &mut Context, args: &Args, action: Action) -> Answer {
    let mut project = named(context, args)?;
    let done = act(context, &mut project, action, args.text("items"))?;
    Ok(confirmation(&project, done))
}

pub fn undo(context: &mut Context, args: &Args) -> Answer {
    let mut project = named(context, args)?;
    let entry = ledger::undo(context, &mut project, args.user("member").unwrap_or(context.caller.user))?;
    let status = Status::of(context, &project)?;
    let done = conclude(context, &mut project, &entry, status)?;
    let mut reply = confirmation(&project, done);
    reply.line(if entry.action == Action::Release && entry.settled.is_empty() {
        "It has been claimed or delivered since, so it stays released."
    } else {
        ""
    });
    Ok(reply)
}

pub fn shopping_list(project: Project, context: &mut Context) -> Answer {
    let status = Status::of(context, &project)?;
    let (pack, member) = (status.pack(), project.members.get(&context.caller.user));
    let claims = member.map(|member| to_items(pack, &member.claims)).unwrap_or_default();
    let mut reply = Reply::new(Family::Craft, format!("Your list for {}", escape(&project.name)));
    reply.private = true;
    reply.line(if claims.is_empty() {
        "You have no claims. Pick something on the board, or use `/project claim`."
    } else {
        ""
    });
    for &(item, count) in &claims {
        let needed = status.left.shortfall(item);
        reply.line(
            amount_in_stacks(pack, (item, count))
                + &if needed < count {
                    format!(", but only {} is still needed", grouped(needed))
                } else {
                    String::new()
                },
        );
    }
    let own_plan = member.map(|member| own_plan(&status.request, member)).transpose()?.unwrap_or_default();
    if !own_plan.steps.is_empty() {
        reply.field(
            "To make those, gather",
            crate::text::joined(own_plan.raw.iter().map(|&entry| amount_in_stacks(pack, entry)), "\n"),
        );
    }
    let delivered = member.map(|member| to_items(pack, &member.delivered)).unwrap_or_default();
    reply.field("You have delivered", amounts(pack, &delivered));
    Ok(reply.with_result(status.result(&project)))
}
