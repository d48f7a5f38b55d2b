//! What members do: claim, release, give, craft, and take any of it back.

use std::collections::HashMap;

use super::status::{Status, describe, own_plan, to_counts};
use super::stored::{Action, Counts, Entry, Project, decrease, increase};
use crate::command::{Context, Refusal, Stop};
use crate::commands::plan::misread;
use crate::craft::Item;
use crate::craft::list::Wanted;
use crate::text::{clip, grouped};

/// Does the action for each item of a list, all or none, and writes one entry for it.
pub fn record(
    context: &mut Context,
    project: &mut Project,
    action: Action,
    list: &str,
) -> Result<(Entry, Status), Stop> {
    project.require_open()?;
    let mut status = Status::of(context, project)?;
    let (user, pack) = (context.caller.user, status.request.pack.clone());
    project.entries += 1;
    let member = project.members.entry(user).or_default();
    member.name = clip(&context.caller.name, 32);
    let previous = member.last_entry.replace(project.entries);
    let (items, inputs, settled) = Default::default();
    let mut entry = Entry {
        number: project.entries,
        time: context.now,
        user: Some(user),
        action,
        items,
        inputs,
        settled,
        previous,
        is_undone: false,
    };

    let mut wanted = pack.read_list(list, context.limits).map_err(|error| misread(error, list))?;
    if action == Action::Made {
        wanted.sort_by_cached_key(|wanted| status.whole.steps.iter().position(|step| step.item == wanted.item));
    }
    if wanted.len() > 100 {
        context.require(crate::command::Effort::Heavy)?;
    }
    for wanted in wanted {
        let claimed = project.members.get(&user).and_then(|member| member.claims.get(pack.id(wanted.item))).copied();
        let (count, inputs) = match action {
            Action::Claim => (claimable(&status, wanted)?, Vec::new()),
            Action::Release => (
                claimed
                    .map(|claimed| claimed.min(wanted.amount.unwrap_or(claimed)))
                    .ok_or_else(|| refuse(&status, wanted.item, "You have not claimed any {}."))?,
                Vec::new(),
            ),
            Action::Give if !status.can_use(wanted.item) => {
                return Err(refuse(&status, wanted.item, "This project has no use for {}."));
            }
            Action::Give if wanted.amount.is_none() && status.left.shortfall(wanted.item) != 1 => {
                return Err(refuse(&status, wanted.item, "How many {}? Give an amount, such as 64 or 2 stacks."));
            }
            Action::Give => (wanted.amount.unwrap_or(1), Vec::new()),
            Action::Made => craft(&status, wanted)?,
        };
        let (items, inputs) = (to_counts(&pack, &[(wanted.item, count)]), to_counts(&pack, &inputs));
        let member = project.members.entry(user).or_default();
        let settled = if action == Action::Claim { Counts::new() } else { decrease(&mut member.claims, &items) };
        increase(&mut entry.settled, &settled);
        if action == Action::Claim {
            increase(&mut member.claims, &items);
        }
        if matches!(action, Action::Give | Action::Made) {
            increase(if action == Action::Give { &mut member.delivered } else { &mut member.made }, &items);
            increase(&mut project.stock, &items);
            decrease(&mut project.stock, &inputs);
            increase(&mut member.toward_claims, &items);
            decrease(&mut member.toward_claims, &settled);
            decrease(&mut member.toward_claims, &inputs);
        }
        member.toward_claims = to_counts(&pack, &own_plan(&status.request, member)?.stock_used);
        increase(&mut entry.items, &items);
        increase(&mut entry.inputs, &inputs);
        status = Status::planned(status.request, project)?;
    }
    Ok((entry, status))
}

/// The item's name goes where the sentence has `{}`.
fn refuse(status: &Status, item: Item, sentence: &str) -> Stop {
    Refusal::new("project", sentence.replace("{}", status.pack().name(item))).into()
}

fn claimable(status: &Status, wanted: Wanted) -> Result<u64, Stop> {
    let (item, free) = (wanted.item, status.unclaimed.shortfall(wanted.item));
    match wanted.amount.unwrap_or(free) {
        _ if free == 0 && status.left.shortfall(item) > 0 => {
            Err(refuse(status, item, "All of the {} is claimed already, or covered by other claims."))
        }
        _ if free == 0 && status.whole.shortfall(item) > 0 => {
            Err(refuse(status, item, "The project needs no more {}."))
        }
        _ if free == 0 => Err(refuse(status, item, "{} is not in this project's plan.")),
        amount if amount > free => {
            Err(refuse(status, item, &format!("Only {} {{}} is unclaimed. Claim that much, or less.", grouped(free))))
        }
        amount => Ok(amount),
    }
}

/// How many come out, and what they take from the stock. Without an amount, all that the plan needs and the stock allows.
fn craft(status: &Status, wanted: Wanted) -> Result<(u64, Vec<(Item, u64)>), Stop> {
    let mut steps =
        status.left.steps.iter().chain(&status.whole.steps).filter(|step| step.item == wanted.item).peekable();
    let first = *steps.peek().ok_or_else(|| {
        refuse(status, wanted.item, "The plan has no step that makes {}. If you brought it, use /project give.")
    })?;
    let mut most = 0;
    for step in steps {
        let mut stock: HashMap<Item, u64> = status.request.order.stock.iter().copied().collect();
        match status.pack().craft_from(step, wanted.amount.unwrap_or(step.needed), &mut stock) {
            Some(batch) if batch.made.1 >= wanted.amount.unwrap_or(1) => return Ok((batch.made.1, batch.inputs)),
            batch => most = most.max(batch.map_or(0, |batch| batch.made.1)),
        }
    }
    let inputs = crate::text::listed(first.inputs.iter().map(|&(input, _)| status.pack().name(input)), "and");
    let advice = "Record earlier steps first. If you used your own materials, use /project give.";
    Err(refuse(
        status,
        wanted.item,
        &format!("The project's stock of {inputs} makes {} {{}} just now. {advice}", grouped(most)),
    ))
}

/// Takes back a member's latest entry that stands.
pub fn undo(context: &mut Context, project: &mut Project, user: u64) -> Result<Entry, Stop> {
    project.require_open()?;
    if user != context.caller.user {
        project.require_lead(context, "Correcting someone else's entry")?;
    }
    let nothing = || Refusal::new("project", format!("There is nothing to take back in {}.", project.name));
    let number = project.members.get(&user).and_then(|member| member.last_entry).ok_or_else(nothing)?;
    let mut entry: Entry = context.load(&project.entry_path(context, number)?)?.ok_or_else(nothing)?;
    let status = Status::of(context, project)?;
    let what = describe(status.pack(), &entry.items);
    let is_free = |(id, count): (&String, &u64)| {
        status.pack().by_id_or_old_id(id).is_some_and(|item| status.unclaimed.shortfall(item) >= *count)
    };
    let member = project.members.entry(user).or_default();
    match entry.action {
        Action::Claim => drop(decrease(&mut member.claims, &entry.items)),
        Action::Release if entry.items.iter().all(is_free) => {}
        // It stays released, but no longer stands in the way of undoing what came before.
        Action::Release => entry.settled = Counts::new(),
        Action::Give | Action::Made => {
            increase(&mut project.stock, &entry.inputs);
            if decrease(&mut project.stock, &entry.items) != entry.items {
                return Err(Refusal::new(
                    "project",
                    format!("Some of that {what} has been crafted into something else. Undo that step first."),
                )
                .into());
            }
            decrease(&mut member.toward_claims, &entry.items);
            decrease(if entry.action == Action::Give { &mut member.delivered } else { &mut member.made }, &entry.items);
        }
    }
    increase(&mut member.claims, &entry.settled);
    (member.last_entry, entry.is_undone) = (entry.previous, true);
    Ok(entry)
}
