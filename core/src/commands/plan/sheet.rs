//! A whole plan as CSV.

use crate::craft::{Item, Order, Pack, Plan, in_stacks};
use crate::reply::sheet;
use crate::text::joined;

const HEADER: [&str; 8] = ["Section", "Item", "Id", "Amount", "Stacks", "Station", "Crafts", "Ingredients"];

pub fn csv(pack: &Pack, order: &Order, plan: &Plan) -> Result<Vec<u8>, csv::Error> {
    let row = |section: &str, (item, count): (Item, u64), making: [String; 3]| {
        let stacks = in_stacks(count, pack.stack_size(item)).unwrap_or_default();
        [section.into(), pack.name(item).into(), pack.id(item).into(), count.to_string(), stacks]
            .into_iter()
            .chain(making)
            .collect::<Vec<String>>()
    };
    let section = |name: &str, items: &[(Item, u64)]| {
        items.iter().map(|&entry| row(name, entry, Default::default())).collect::<Vec<_>>()
    };
    let steps = plan.steps.iter().map(|step| {
        let inputs = joined(step.inputs.iter().map(|&(item, count)| format!("{count} {}", pack.name(item))), " + ");
        row("Step", (step.item, step.produced), [step.station.words().ids[0].into(), step.crafts.to_string(), inputs])
    });
    let sections = [
        section("Target", &order.targets),
        section("Gather", &plan.raw),
        steps.collect(),
        section("Left over", &plan.leftovers),
    ];
    sheet::csv(&HEADER, sections.concat())
}
