//! A plan as an indented tree. An item that several others use is expanded once.

use std::collections::HashSet;

use crate::craft::{Item, Order, Pack, Plan};
use crate::text::markdown::PHONE_COLUMNS;
use crate::text::{clip, grouped};

/// A longer tree is more than a phone shows at once, and the steps say the same.
const MOST_LINES: usize = 24;

/// `None` if the tree would add nothing to the steps, or is too large to read.
pub fn lines(pack: &Pack, order: &Order, plan: &Plan) -> Option<Vec<String>> {
    if !(2..MOST_LINES).contains(&plan.steps.len()) {
        return None;
    }
    let mut lines = Vec::new();
    let mut expanded: HashSet<Item> = HashSet::new();
    let mut pending: Vec<((Item, u64), String, &str)> =
        order.targets.iter().rev().map(|&target| (target, String::new(), "")).collect();
    let mut any_shared = false;
    while let Some(((item, count), indent, branch)) = pending.pop().filter(|_| lines.len() <= MOST_LINES) {
        let inputs: Vec<(Item, u64)> =
            plan.steps.iter().filter(|step| step.item == item).flat_map(|step| step.inputs.clone()).collect();
        let shared = !inputs.is_empty() && !expanded.insert(item);
        any_shared |= shared;
        let needed = plan.shortfall(item);
        let batch = if !shared && !inputs.is_empty() && needed > count {
            format!(" of {}", grouped(needed))
        } else {
            String::new()
        };
        let line = clip(&format!("{indent}{branch}{}{batch} {}", grouped(count), pack.name(item)), PHONE_COLUMNS - 2);
        lines.push(line + if shared { " ↑" } else { "" });
        let deeper = indent + if branch == "├ " { "│ " } else { &"  "[..branch.len().min(2)] };
        let children = inputs.into_iter().rev().enumerate().filter(|_| !shared);
        pending
            .extend(children.map(|(from_end, input)| (input, deeper.clone(), if from_end == 0 { "└ " } else { "├ " })));
    }
    lines.extend(any_shared.then(|| "↑ made with the batch above".into()));
    (lines.len() <= MOST_LINES).then_some(lines)
}
