//! A small plan as a diagram.

use crate::craft::{Item, Order, Pack, Plan, amount_of};
use crate::picture::Picture;
use crate::picture::diagram::{Diagram, Edge, Node};
use crate::text::{grouped, joined};

/// `None` if there is only one step, or too much to read on a phone.
pub fn of(pack: &Pack, order: &Order, plan: &Plan, most_items: usize) -> Option<Picture> {
    if !(2..most_items).contains(&plan.steps.len()) {
        return None;
    }
    let made = plan.steps.iter().rev().map(|step| step.item);
    let mut items: Vec<Item> = Vec::new();
    for item in order
        .targets
        .iter()
        .map(|&(item, _)| item)
        .chain(made)
        .chain(plan.raw.iter().chain(&plan.stock_used).map(|&(item, _)| item))
    {
        if !items.contains(&item) {
            items.push(item);
        }
        if items.len() > most_items {
            return None;
        }
    }
    let node = |&item: &Item| {
        let (raw, held, spare) =
            (amount_of(&plan.raw, item), amount_of(&plan.stock_used, item), amount_of(&plan.leftovers, item));
        let notes = [(held, "in stock"), (spare, "spare")]
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{} {what}", grouped(count)));
        let amount = grouped(plan.shortfall(item).saturating_add(held));
        Node {
            name: pack.name(item).into(),
            amount,
            note: joined(notes, ", "),
            is_raw: raw > 0,
            is_target: amount_of(&order.targets, item) > 0,
        }
    };
    let index = |item: Item| items.iter().position(|&other| other == item);
    let inputs =
        plan.steps.iter().flat_map(|step| step.inputs.iter().map(move |&(input, count)| (step.item, input, count)));
    let edges = inputs
        .filter_map(|(made, input, count)| {
            Some(Edge { above: index(made)?, below: index(input)?, label: grouped(count) })
        })
        .collect();
    let diagram = Diagram::new(items.iter().map(node).collect(), edges)?;
    let list =
        |items: &[(Item, u64)]| joined(items.iter().map(|&(item, count)| format!("{count} {}", pack.name(item))), ", ");
    Some(Picture::new(
        "plan.png",
        &format!(
            "The crafting tree of {}, down to {}.",
            list(&order.targets),
            list(&[&plan.raw[..], &plan.stock_used].concat())
        ),
        diagram,
    ))
}
