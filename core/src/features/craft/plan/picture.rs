//! A small plan as a diagram.

use itertools::Itertools;
use tablewright_craft::item::amount_of;
use tablewright_craft::request::Request;
use tablewright_craft::{Item, Plan};
use tablewright_picture::diagram::{Diagram, Edge, Legend, Node};
use tablewright_picture::{Picture, can_draw};
use tablewright_text::i18n::{Language, Text, msg};

use crate::features::craft::phrases::bare_amount;

/// `None` if there is only one step, or too much to read on a phone.
pub(super) fn diagram(
    language: Language,
    request: &Request,
    plan: &Plan,
    most_items: usize,
) -> Option<Picture> {
    if !(2..most_items).contains(&plan.steps.len()) {
        return None;
    }
    let Request { pack, order, .. } = request;
    let sources = [&plan.raw[..], &plan.stock_used].concat();
    let items = order
        .targets
        .iter()
        .map(|&(item, _)| item)
        .chain(plan.steps.iter().rev().map(|step| step.item))
        .chain(sources.iter().map(|&(item, _)| item))
        .unique()
        .collect_vec();
    if items.len() > most_items || !items.iter().all(|&item| can_draw(pack.name(item))) {
        return None;
    }
    let index = |item: Item| items.iter().position(|&other| other == item);
    let mut edges = Vec::new();
    for step in &plan.steps {
        for &(input, count) in &step.inputs {
            if let Some((above, below)) = index(step.item).zip(index(input)) {
                edges.push(Edge {
                    above,
                    below,
                    label: language.plain(&count.into()),
                });
            }
        }
    }
    let nodes = items
        .iter()
        .map(|&item| node(language, request, plan, item))
        .collect();
    let legend = Legend {
        target: language.plain(&msg!("craft-diagram-target")),
        raw: language.plain(&msg!("craft-diagram-raw")),
    };
    let list =
        |items: &[(Item, u64)]| Text::list(items.iter().map(|&entry| bare_amount(pack, entry)));
    let description = msg!(
        "craft-diagram-description",
        targets = list(&order.targets),
        sources = list(&sources)
    );
    Some(Picture::new(
        "plan.png",
        &language.plain(&description),
        Diagram::new(nodes, edges, legend)?,
    ))
}

fn node(language: Language, request: &Request, plan: &Plan, item: Item) -> Node {
    let held = amount_of(&plan.stock_used, item);
    let spare = amount_of(&plan.leftovers, item);
    let mut notes = Vec::new();
    if held > 0 {
        notes.push(msg!("craft-diagram-in-stock", count = held));
    }
    if spare > 0 {
        notes.push(msg!("craft-diagram-spare", count = spare));
    }
    Node {
        name: request.pack.name(item).into(),
        amount: language.plain(&plan.shortfall(item).saturating_add(held).into()),
        note: (!notes.is_empty()).then(|| language.plain(&Text::list(notes))),
        is_raw: amount_of(&plan.raw, item) > 0,
        is_target: amount_of(&request.order.targets, item) > 0,
    }
}
