//! What members do: claim, release, give, craft, and take any of it back.

use indexmap::IndexMap;

use super::counts::{decrease, increase};
use super::{Action, Entry, Member, Project, ProjectError, Status};
use crate::craft::item::Counts;
use crate::craft::plan::{Batch, craft_from};
use crate::craft::read::Wanted;

/// How often one entry may have the project planned again.
const MOST_PLANS: usize = 100;

/// Who makes an entry, and when.
pub(crate) struct Author {
    pub user: u64,
    pub name: String,
    pub time: i64,
}

/// Does the action for each item of a list, and returns the one entry for it. After an error,
/// discard the project.
pub(crate) fn record(
    project: &mut Project,
    status: &mut Status,
    author: Author,
    action: Action,
    list: Vec<Wanted>,
) -> Result<Entry, ProjectError> {
    let mut list = merge_repeats(list);
    // What can be claimed or made depends on the items before it. The rest is planned for once.
    let plans_for_each = matches!(action, Action::Claim | Action::Made);
    if plans_for_each && list.len() > MOST_PLANS {
        return Err(ProjectError::ListTooLong { most: MOST_PLANS });
    }
    project.entries += 1;
    let member = project.members.entry(author.user).or_default();
    member.name = author.name;
    let mut entry = Entry {
        number: project.entries,
        time: author.time,
        user: Some(author.user),
        action,
        items: Counts::new(),
        inputs: Counts::new(),
        settled: Counts::new(),
        previous: member.last_entry.replace(project.entries),
        is_undone: false,
    };
    if action == Action::Made {
        // An earlier step supplies the later ones, in whatever order they were typed.
        list.sort_by_cached_key(|wanted| {
            status
                .whole
                .steps
                .iter()
                .position(|step| step.item == wanted.item)
        });
    }
    let last = list.len().saturating_sub(1);
    for (index, wanted) in list.into_iter().enumerate() {
        let member = project.members.entry(author.user).or_default();
        let (count, inputs) = match action {
            Action::Claim => (claimable(status, wanted)?, Vec::new()),
            Action::Release => (releasable(status, member, wanted)?, Vec::new()),
            Action::Give => (deliverable(status, wanted)?, Vec::new()),
            Action::Made => craft(status, wanted).map(|batch| (batch.made, batch.inputs))?,
        };
        let items = status.pack().counts(&[(wanted.item, count)]);
        let inputs = status.pack().counts(&inputs);
        let settled = apply(action, &items, &inputs, member, &mut project.stock);
        increase(&mut entry.items, &items);
        increase(&mut entry.inputs, &inputs);
        increase(&mut entry.settled, &settled);
        if plans_for_each || index == last {
            member.toward_claims = status.pack().counts(&status.plan_for(member)?.stock_used);
            status.update(project)?;
        }
    }
    Ok(entry)
}

/// Adds up the amounts of an item that is listed more than once.
fn merge_repeats(list: Vec<Wanted>) -> Vec<Wanted> {
    let mut merged: IndexMap<_, Wanted> = IndexMap::new();
    for wanted in list {
        merged
            .entry((wanted.item, wanted.amount.is_some()))
            .and_modify(|earlier| {
                earlier.amount = earlier
                    .amount
                    .zip(wanted.amount)
                    .map(|(a, b)| a.saturating_add(b))
            })
            .or_insert(wanted);
    }
    merged.into_values().collect()
}

/// Changes the totals, and returns what that took off the member's claims.
fn apply(
    action: Action,
    items: &Counts,
    inputs: &Counts,
    member: &mut Member,
    stock: &mut Counts,
) -> Counts {
    match action {
        Action::Claim => {
            increase(&mut member.claims, items);
            return Counts::new();
        }
        Action::Release => return decrease(&mut member.claims, items),
        Action::Give => increase(&mut member.delivered, items),
        Action::Made => increase(&mut member.made, items),
    }
    let settled = decrease(&mut member.claims, items);
    increase(stock, items);
    decrease(stock, inputs);
    increase(&mut member.toward_claims, items);
    decrease(&mut member.toward_claims, &settled);
    decrease(&mut member.toward_claims, inputs);
    settled
}

/// Without an amount, a claim is for all that is unclaimed.
fn claimable(status: &Status, Wanted { item, amount, .. }: Wanted) -> Result<u64, ProjectError> {
    let unclaimed = status.unclaimed.shortfall(item);
    if unclaimed == 0 {
        return Err(if status.left.shortfall(item) > 0 {
            ProjectError::AllClaimed(item)
        } else if status.whole.shortfall(item) > 0 {
            ProjectError::NoMoreNeeded(item)
        } else {
            ProjectError::NotInPlan(item)
        });
    }
    match amount {
        Some(amount) if amount > unclaimed => Err(ProjectError::ClaimTooLarge { item, unclaimed }),
        amount => Ok(amount.unwrap_or(unclaimed)),
    }
}

fn releasable(
    status: &Status,
    member: &Member,
    Wanted { item, amount, .. }: Wanted,
) -> Result<u64, ProjectError> {
    let claimed = *member
        .claims
        .get(status.pack().id(item))
        .ok_or(ProjectError::NotClaimed(item))?;
    Ok(amount.map_or(claimed, |amount| amount.min(claimed)))
}

/// A delivery needs an amount, unless only one is missing.
fn deliverable(status: &Status, Wanted { item, amount, .. }: Wanted) -> Result<u64, ProjectError> {
    if !status.can_use(item) {
        return Err(ProjectError::NoUseFor(item));
    }
    match amount {
        Some(amount) => Ok(amount),
        None if status.left.shortfall(item) == 1 => Ok(1),
        None => Err(ProjectError::AmountMissing(item)),
    }
}

/// Without an amount, it makes all that the plan needs and the stock allows.
fn craft(status: &Status, Wanted { item, amount, .. }: Wanted) -> Result<Batch, ProjectError> {
    let steps: Vec<_> = status
        .left
        .steps
        .iter()
        .chain(&status.whole.steps)
        .filter(|step| step.item == item)
        .collect();
    let first = steps.first().ok_or(ProjectError::NoStepMakes(item))?;
    let mut possible = 0;
    for step in &steps {
        match craft_from(
            status.pack(),
            step,
            amount.unwrap_or(step.needed),
            &mut status.stock(),
        ) {
            Some(batch) if batch.made >= amount.unwrap_or(1) => return Ok(batch),
            Some(batch) => possible = possible.max(batch.made),
            None => {}
        }
    }
    let inputs = first.inputs.iter().map(|&(input, _)| input).collect();
    Err(ProjectError::TooLittleStock {
        item,
        inputs,
        possible,
    })
}

/// Takes back `entry`, which is the latest of `user` that stands. After an error, discard the
/// project.
pub(crate) fn undo(
    project: &mut Project,
    status: &mut Status,
    user: u64,
    entry: &mut Entry,
) -> Result<(), ProjectError> {
    let is_unclaimed = |(id, count): (&String, &u64)| {
        status
            .pack()
            .by_id_or_old_id(id)
            .is_some_and(|item| status.unclaimed.shortfall(item) >= *count)
    };
    let member = project.members.entry(user).or_default();
    match entry.action {
        Action::Claim => {
            decrease(&mut member.claims, &entry.items);
        }
        Action::Release if entry.items.iter().all(is_unclaimed) => {}
        // It stays released, but no longer stands in the way of undoing what came before.
        Action::Release => entry.settled.clear(),
        Action::Give | Action::Made => {
            increase(&mut project.stock, &entry.inputs);
            if decrease(&mut project.stock, &entry.items) != entry.items {
                return Err(ProjectError::UsedSince(entry.items.clone()));
            }
            decrease(&mut member.toward_claims, &entry.items);
            decrease(
                if entry.action == Action::Give {
                    &mut member.delivered
                } else {
                    &mut member.made
                },
                &entry.items,
            );
        }
    }
    increase(&mut member.claims, &entry.settled);
    member.last_entry = entry.previous;
    entry.is_undone = true;
    Ok(status.update(project)?)
}
