//! A plan as a reply.

use super::{Request, amount, amount_in_stacks, amounts, menu, picture, result, sheet, tree};
use crate::command::{Answer, Context};
use crate::commands::craft::SWITCH;
use crate::commands::project::controls::{ASK_NAME, START};
use crate::craft::{Item, Order, Pack, Plan, Station, Step, amount_of};
use crate::reply::{Button, FIELD_VALUE, Family, Reply, first_lines};
use crate::text::markdown::{code_block, escape};
use crate::text::{counted, decimal, grouped};

/// Each side of the title's colon.
const TITLE_PART: usize = 70;
/// Each of the lesser fields. With them all full, the embed still fits Discord's total.
const SHORT_FIELD: usize = 400;
const FEW_STEPS: usize = 10;
/// Comparing with the default costs a plan for each choice.
const CHOICES_COMPARED: usize = 6;

pub fn reply(context: &Context, request: Request) -> Answer {
    let (pack, order) = (&request.pack, &request.order);
    let plan = pack.plan(order)?;
    let from_file = request.unknown.is_some();
    let mut reply = Reply::new(Family::Craft, title(pack, order, &plan));
    request.notes.iter().cloned().chain(switch_notes(pack, order, &plan)).for_each(|note| reply.line(note));

    let mut whole = true;
    let mut section = |reply: &mut Reply, name: &str, lines: Vec<String>, room: usize| {
        let (shown, all) = first_lines(&lines, room);
        whole &= all;
        reply.field(name, shown);
    };
    let listing = |items: &[(Item, u64)]| items.iter().map(|&entry| amount_in_stacks(pack, entry)).collect::<Vec<_>>();
    section(&mut reply, "Not recognised, so not planned", unknown_lines(&request), SHORT_FIELD);
    section(&mut reply, "Gather", listing(&plan.raw), FIELD_VALUE);
    reply.field("Fuel", fuel(&plan));
    section(&mut reply, "From your stock", listing(&plan.stock_used), SHORT_FIELD);
    let untouched: Vec<_> =
        order.stock.iter().copied().filter(|&(item, _)| amount_of(&plan.stock_used, item) == 0).collect();
    section(&mut reply, "Stock not used", listing(&untouched), SHORT_FIELD / 2);
    // The first few of a build's many steps would tell nobody anything.
    if !from_file || plan.steps.len() <= FEW_STEPS {
        let steps =
            plan.steps.iter().enumerate().map(|(index, step)| format!("{}. {}", index + 1, step_line(pack, step)));
        section(&mut reply, "Steps", steps.collect(), FIELD_VALUE);
        section(
            &mut reply,
            "Left over",
            listing(&plan.leftovers).into_iter().chain(same_cost(pack, order, &plan)).collect(),
            SHORT_FIELD,
        );
    }
    section(&mut reply, "Given back", listing(&plan.returned), SHORT_FIELD / 2);
    section(
        &mut reply,
        "stonecutter:true would save",
        listing(&pack.stonecutter_saving(order, &plan)),
        SHORT_FIELD / 2,
    );
    if let Some(lines) = tree::lines(pack, order, &plan) {
        reply.field("Tree", code_block(lines));
    }
    reply.picture = picture::of(pack, order, &plan, context.limits.pictured_items);

    if from_file || !whole {
        reply.line(format!("The whole plan, with its {}, is attached.", counted(plan.steps.len(), "step")));
        reply.attach("plan.csv", sheet::csv(&request, &plan)?);
    }
    reply.footnote(where_it_stopped(pack, &plan));
    let (switches, in_server) = (menu::switches(pack, order, &plan), context.caller.server.is_some());
    if in_server || !switches.is_empty() {
        let carrier = reply.carry("craft", request.line());
        reply.menu("Use another recipe", carrier.id(SWITCH.name), switches);
        reply.buttons(
            in_server.then(|| Button::new("Start a project", format!("{} {}", ASK_NAME.name, carrier.id(START.name)))),
        );
    }
    Ok(reply.with_lazy_result(move || result::of(&request, &plan)))
}

/// The most first.
pub fn unknown_lines(request: &Request) -> Vec<String> {
    let mut unknown: Vec<_> = request.unknown.iter().flatten().collect();
    unknown.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    unknown.into_iter().map(|(name, count)| format!("{} {}", grouped(count), escape(name))).collect()
}

fn title(pack: &Pack, order: &Order, plan: &Plan) -> String {
    let brief = |items: &[(Item, u64)], kind: &str| match items.len() <= 4
        && amounts(pack, items).chars().count() <= TITLE_PART
    {
        true => amounts(pack, items),
        false => format!(
            "{} of {}",
            counted(items.iter().map(|&(_, count)| u128::from(count)).sum::<u128>(), kind),
            counted(items.len(), "kind")
        ),
    };
    let answer = match (plan.raw.is_empty(), plan.steps.is_empty() && plan.stock_used.is_empty()) {
        (true, _) => "nothing to gather".into(),
        (_, true) => "gathered, not crafted".into(),
        _ => brief(&plan.raw, "raw item"),
    };
    format!("{}: {answer}", brief(&order.targets, "item"))
}

pub fn fuel(plan: &Plan) -> String {
    let seconds = plan.smelting_seconds();
    let time = match seconds {
        0 => return String::new(),
        1..120 => format!("{seconds} s"),
        120..7_200 => format!("{} min", seconds.div_ceil(60)),
        _ => format!("{} h", decimal(seconds as f64 / 3_600.0, 1)),
    };
    format!("{} Coal to smelt {}, which takes one furnace {time}", grouped(plan.coal()), counted(plan.smelts(), "item"))
}

pub fn step_line(pack: &Pack, step: &Step) -> String {
    let words = step.station.words();
    let place = match step.station {
        Station::CraftingTable => format!("({})", counted(step.crafts, "craft")),
        _ => words.place.into(),
    };
    format!("{} {} from {} {place}", words.verb, amount(pack, (step.item, step.produced)), amounts(pack, &step.inputs))
}

/// For each choice of recipe that makes no difference to what is gathered, a line that says so.
fn switch_notes(pack: &Pack, order: &Order, plan: &Plan) -> Vec<String> {
    let mut notes = Vec::new();
    for (item, _) in order.choices.iter().filter(|(_, choice)| choice.is_some()).rev().take(CHOICES_COMPARED) {
        let name = escape(pack.name(*item));
        let mut without = order.clone();
        without.choices.retain(|(other, _)| other != item);
        match plan.steps.iter().find(|step| step.item == *item) {
            None => notes.push(format!("This plan makes no {name}, so its recipe changes nothing.")),
            Some(step) if pack.plan(&without).is_ok_and(|usual| usual.raw == plan.raw) => {
                let faster = step
                    .station
                    .smelting_seconds()
                    .is_some_and(|seconds| Some(seconds) < Station::Furnace.smelting_seconds());
                notes.push(format!(
                    "This recipe for {name} changes nothing to gather{}.",
                    if faster { ": it is twice as fast, on the same fuel" } else { "" }
                ));
            }
            Some(_) => {}
        }
    }
    notes
}

fn same_cost(pack: &Pack, order: &Order, plan: &Plan) -> Vec<String> {
    let most = match order.targets[..] {
        [(item, _)] => pack.most_for_same_cost(order, plan).map(|most| (item, most)).into_iter().collect(),
        _ => {
            let with_spares = |&(item, spare): &(Item, u64)| {
                Some((item, order.targets.iter().find(|target| target.0 == item)?.1.saturating_add(spare)))
            };
            plan.leftovers.iter().filter_map(with_spares).take(4).collect::<Vec<_>>()
        }
    };
    if most.is_empty() { Vec::new() } else { vec![format!("{} would cost the same.", amounts(pack, &most))] }
}

fn where_it_stopped(pack: &Pack, plan: &Plan) -> String {
    let gathers = |wanted: fn(&str) -> bool| plan.raw.iter().any(|&(item, _)| wanted(pack.id(item)));
    let notes = [
        (!plan.raw.is_empty(), "The plan stops at the raw items under Gather."),
        (plan.steps.iter().any(|step| step.takes_any_wood), "Oak stands for any wood where any will do."),
        (gathers(|id| id == "netherite_scrap"), "Netherite scrap is smelted ancient debris: one more smelt for each."),
        (
            gathers(|id| id.ends_with("_smithing_template")),
            "A template must be found once; a copy then takes 7 diamonds and a block.",
        ),
    ];
    notes.iter().filter(|(applies, _)| *applies).map(|(_, note)| *note).collect::<Vec<_>>().join(" ")
}
