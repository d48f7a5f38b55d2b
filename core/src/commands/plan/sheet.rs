//! A whole plan as CSV.

use super::Request;
use crate::craft::{Item, Plan, in_stacks};
use crate::reply::sheet;
use crate::text::joined;

const HEADER: [&str; 8] = ["Section", "Item", "Id", "Amount", "Stacks", "Station", "Crafts", "Ingredients"];

pub fn csv(request: &Request, plan: &Plan) -> Result<Vec<u8>, csv::Error> {
    let (pack, order) = (&request.pack, &request.order);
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
    let unknown = request
        .unknown
        .iter()
        .flatten()
        .map(|(name, count)| ["Unknown", name, "", &count.to_string(), "", "", "", ""].map(String::from).into());
    let fuel: Vec<_> =
        pack.item("coal").map(|coal| (coal, plan.coal())).filter(|&(_, coal)| coal > 0).into_iter().collect();
    let sections = [
        section("Target", &order.targets),
        unknown.collect(),
        section("Gather", &plan.raw),
        section("Fuel", &fuel),
        section("From stock", &plan.stock_used),
        steps.collect(),
        section("Left over", &plan.leftovers),
        section("Returned", &plan.returned),
    ];
    sheet::csv(&HEADER, sections.concat())
}
