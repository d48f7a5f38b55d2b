//! Autocomplete for a project's lists, with the items that the command is likely to be about first.

use tablewright_craft::item::Amounts;
use tablewright_craft::project::Status;
use tablewright_craft::read::completions;
use tablewright_craft::{Item, Plan};

use super::board::ProjectBoard;
use crate::features::craft::suggest::{completed_lists, suggest_items};
use crate::framework::{Args, Context};
use crate::reply::ChoiceDraft;

pub(super) fn targets(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, _| {
        board.status.request.order.targets.clone()
    })
}

pub(super) fn to_claim(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, _| {
        needs(&board.status.unclaimed, &board.status)
    })
}

pub(super) fn to_release(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, claims)
}

pub(super) fn to_give(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, user| {
        [
            claims(board, user),
            needs(&board.status.left, &board.status),
        ]
        .concat()
    })
}

pub(super) fn to_make(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, _| board.status.craftable())
}

pub(super) fn in_stock(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, _| {
        board.status.request.order.stock.clone()
    })
}

/// Any item of the project's game.
pub(super) fn any_item(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest(context, args, typed, |board, _| {
        needs(&board.status.whole, &board.status)
    })
}

fn claims(board: &ProjectBoard, user: u64) -> Amounts {
    let member = board.project.members.get(&user);
    member
        .map(|member| board.status.pack().amounts(&member.claims))
        .unwrap_or_default()
}

/// What a plan gathers and burns, and then what it makes, from the targets down.
fn needs(plan: &Plan, status: &Status) -> Amounts {
    plan.raw
        .iter()
        .copied()
        .chain(plan.fuels(status.pack(), &status.request.order))
        .chain(plan.steps.iter().rev().map(|step| (step.item, step.needed)))
        .collect()
}

/// `likely` gets the project and the caller's id.
fn suggest(
    context: &mut Context,
    args: &Args,
    typed: &str,
    likely: fn(&ProjectBoard, u64) -> Amounts,
) -> Vec<ChoiceDraft> {
    let Ok(board) = ProjectBoard::find(context, args) else {
        return suggest_items(context, args, typed);
    };
    let pack = board.status.pack();
    let likely: Vec<Item> = likely(&board, context.caller.user)
        .into_iter()
        .map(|(item, _)| item)
        .collect();
    completed_lists(pack, typed, |name| {
        let mut items = if name.is_empty() {
            likely.clone()
        } else {
            completions(pack, name)
        };
        items.sort_by_cached_key(|item| {
            likely
                .iter()
                .position(|other| other == item)
                .unwrap_or(usize::MAX)
        });
        items.dedup();
        items
    })
}
