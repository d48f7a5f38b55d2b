//! A plan as an indented tree. An item that several others use is expanded once.

use std::collections::HashSet;

use crate::craft::item::Amounts;
use crate::craft::{Item, Order, Pack, Plan};
use crate::features::craft::words::amount;
use crate::i18n::{Language, msg};
use crate::text::clip;
use crate::text::markdown::PHONE_COLUMNS;

/// A longer tree is more than a phone shows at once, and the steps say the same.
const MOST_LINES: usize = 24;
/// It follows an item whose ingredients are shown further up.
const SEE_ABOVE: &str = " ↑";

/// A line that is yet to be written.
struct Branch {
    item: Item,
    count: u64,
    /// What stands before the line.
    lead: String,
    /// What stands before the lines under it.
    indent: String,
}

/// The tree's lines. `None` if it would add nothing to the steps, or is too large to read.
pub(super) fn tree(
    language: Language,
    pack: &Pack,
    order: &Order,
    plan: &Plan,
) -> Option<Vec<String>> {
    if !(2..MOST_LINES).contains(&plan.steps.len()) {
        return None;
    }
    let root = |&(item, count): &(Item, u64)| Branch {
        item,
        count,
        lead: String::new(),
        indent: String::new(),
    };
    let mut pending: Vec<Branch> = order.targets.iter().rev().map(root).collect();
    let mut lines = Vec::new();
    let mut expanded = HashSet::new();
    let mut any_shared = false;
    while lines.len() <= MOST_LINES
        && let Some(Branch {
            item,
            count,
            lead,
            indent,
        }) = pending.pop()
    {
        let inputs: Amounts = plan
            .steps
            .iter()
            .filter(|step| step.item == item)
            .flat_map(|step| step.inputs.clone())
            .collect();
        let is_made = !inputs.is_empty();
        let is_shared = is_made && !expanded.insert(item);
        let batch = plan.shortfall(item);
        let text = if is_made && !is_shared && batch > count {
            msg!(
                "craft-tree-part-of-batch",
                count = count,
                batch = batch,
                item = pack.name(item)
            )
        } else {
            amount(pack, (item, count))
        };
        let line = clip(&(lead + &language.plain(&text)), PHONE_COLUMNS - 2);
        if is_shared {
            any_shared = true;
            lines.push(line + SEE_ABOVE);
            continue;
        }
        lines.push(line);
        for (from_end, (item, count)) in inputs.into_iter().rev().enumerate() {
            let (lead, below) = if from_end == 0 {
                ("└ ", "  ")
            } else {
                ("├ ", "│ ")
            };
            pending.push(Branch {
                item,
                count,
                lead: format!("{indent}{lead}"),
                indent: format!("{indent}{below}"),
            });
        }
    }
    if any_shared {
        lines.push(language.plain(&msg!("craft-tree-shared")));
    }
    (lines.len() <= MOST_LINES).then_some(lines)
}
