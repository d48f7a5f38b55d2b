//! A plan as a reply.

use super::tree::tree;
use crate::craft::item::{Amounts, amount_of};
use crate::craft::plan::compare::{gathers_as_by_default, same_cost, stonecutter_saving};
use crate::craft::request::Request;
use crate::craft::{Item, Order, Pack, Plan, Station, Step};
use crate::features::craft::sheet::plan_csv;
use crate::features::craft::words::{
    amount, amount_in_stacks, amounts, fuel, notes, unknown_lines,
};
use crate::i18n::{Language, Text, msg};
use crate::reply::limits::FIELD_VALUE;
use crate::reply::{Family, Reply};
use crate::text::length;

/// The room on each side of the title's colon.
const TITLE_PART: usize = 70;
/// The most items that the title, or a line about them, names one by one.
const FEW_ITEMS: usize = 4;
/// The room in each of the lesser fields. With them all full, the embed still fits Discord's total.
const SHORT_FIELD: usize = 400;
const SHORTEST_FIELD: usize = 200;
const FEW_STEPS: usize = 10;
/// Comparing with the default costs a plan for each choice.
const CHOICES_COMPARED: usize = 6;

pub(super) fn plan(
    language: Language,
    request: &Request,
    plan: &Plan,
) -> Result<Reply, csv::Error> {
    let Request { pack, order, .. } = request;
    let mut reply = Reply::new(language, Family::Craft, title(language, pack, order, plan));
    reply.lines(notes(request));
    reply.lines(idle_choices(pack, order, plan));

    let listing = |items: &[(Item, u64)]| -> Vec<Text> {
        items
            .iter()
            .map(|&entry| amount_in_stacks(pack, entry))
            .collect()
    };
    let is_from_file = request.unknown.is_some();
    let mut is_whole =
        reply.list_field(msg!("craft-unknown"), &unknown_lines(request), SHORT_FIELD);
    is_whole &= reply.list_field(msg!("craft-gather"), &listing(&plan.raw), FIELD_VALUE);
    if let Some(fuel) = fuel(pack, plan) {
        reply.field(msg!("craft-fuel"), fuel);
    }
    is_whole &= reply.list_field(
        msg!("craft-from-stock"),
        &listing(&plan.stock_used),
        SHORT_FIELD,
    );
    is_whole &= reply.list_field(
        msg!("craft-stock-not-used"),
        &listing(&untouched_stock(order, plan)),
        SHORTEST_FIELD,
    );
    // The first few of a build's many steps would tell nobody anything.
    if !is_from_file || plan.steps.len() <= FEW_STEPS {
        let steps: Vec<Text> = plan
            .steps
            .iter()
            .zip(1..)
            .map(|(step, number)| step_line(pack, number, step))
            .collect();
        is_whole &= reply.list_field(msg!("craft-steps"), &steps, FIELD_VALUE);
        let mut leftovers = listing(&plan.leftovers);
        leftovers.extend(same_cost_line(pack, order, plan));
        is_whole &= reply.list_field(msg!("craft-left-over"), &leftovers, SHORT_FIELD);
    }
    is_whole &= reply.list_field(
        msg!("craft-given-back"),
        &listing(&plan.returned),
        SHORTEST_FIELD,
    );
    let saving = listing(&stonecutter_saving(pack, order, plan));
    is_whole &= reply.list_field(msg!("craft-stonecutter-saves"), &saving, SHORTEST_FIELD);
    if let Some(lines) = tree(language, pack, order, plan) {
        reply.field(msg!("craft-tree"), Text::code_block(lines));
    }

    if is_from_file || !is_whole {
        reply.line(msg!("craft-attached", steps = plan.steps.len()));
        reply.attach("plan.csv", plan_csv(language, request, plan)?);
    }
    reply.footnote(where_it_stopped(pack, plan));
    Ok(reply)
}

fn title(language: Language, pack: &Pack, order: &Order, plan: &Plan) -> Text {
    let named = |items: &[(Item, u64)]| {
        let fits = items.len() <= FEW_ITEMS
            && length(&language.markdown(&amounts(pack, items))) <= TITLE_PART;
        fits.then(|| amounts(pack, items))
    };
    let total = |items: &[(Item, u64)]| {
        items
            .iter()
            .map(|&(_, count)| i128::from(count))
            .sum::<i128>()
    };
    let targets = named(&order.targets).unwrap_or_else(|| {
        msg!(
            "craft-many-items",
            count = total(&order.targets),
            kinds = order.targets.len()
        )
    });
    if plan.raw.is_empty() {
        msg!("craft-title-nothing-to-gather", targets = targets)
    } else if plan.steps.is_empty() && plan.stock_used.is_empty() {
        msg!("craft-title-gathered", targets = targets)
    } else {
        let raw = named(&plan.raw).unwrap_or_else(|| {
            msg!(
                "craft-many-raw-items",
                count = total(&plan.raw),
                kinds = plan.raw.len()
            )
        });
        msg!("craft-title", targets = targets, raw = raw)
    }
}

fn untouched_stock(order: &Order, plan: &Plan) -> Amounts {
    order
        .stock
        .iter()
        .copied()
        .filter(|&(item, _)| amount_of(&plan.stock_used, item) == 0)
        .collect()
}

fn step_line(pack: &Pack, number: usize, step: &Step) -> Text {
    let made = amount(pack, (step.item, step.produced));
    let step = msg!(
        "craft-step"[step.station.id()],
        made = made,
        inputs = amounts(pack, &step.inputs),
        crafts = step.crafts
    );
    msg!("craft-numbered-step", number = number, step = step)
}

/// For each choice of recipe that makes no difference to what is gathered, a line that says so.
fn idle_choices(pack: &Pack, order: &Order, plan: &Plan) -> Vec<Text> {
    let seconds = |station| pack.game.smelting_seconds(station);
    let mut lines = Vec::new();
    for &(item, _) in order
        .choices
        .iter()
        .filter(|(_, choice)| choice.is_some())
        .rev()
        .take(CHOICES_COMPARED)
    {
        let name = pack.name(item);
        let Some(step) = plan.steps.iter().find(|step| step.item == item) else {
            lines.push(msg!("craft-choice-unused", item = name));
            continue;
        };
        if gathers_as_by_default(pack, order, plan, item) {
            let is_faster = seconds(step.station).is_some()
                && seconds(step.station) < seconds(Station::Furnace);
            lines.push(if is_faster {
                msg!("craft-choice-only-faster", item = name)
            } else {
                msg!("craft-choice-same", item = name)
            });
        }
    }
    lines
}

fn same_cost_line(pack: &Pack, order: &Order, plan: &Plan) -> Option<Text> {
    let mut most = same_cost(pack, order, plan);
    most.truncate(FEW_ITEMS);
    (!most.is_empty()).then(|| msg!("craft-same-cost", amounts = amounts(pack, &most)))
}

fn where_it_stopped(pack: &Pack, plan: &Plan) -> Text {
    let mut sentences = Vec::new();
    if !plan.raw.is_empty() {
        sentences.push(msg!("craft-stops-at-raw"));
    }
    if plan.steps.iter().any(|step| step.takes_any_wood) {
        sentences.push(msg!("craft-any-wood"));
    }
    for note in &pack.game.gather_notes {
        if plan
            .raw
            .iter()
            .any(|&(item, _)| note.items.matches(pack.id(item)))
        {
            sentences.push(msg!("craft-gather-note"[&note.note]));
        }
    }
    Text::join(" ", sentences)
}
