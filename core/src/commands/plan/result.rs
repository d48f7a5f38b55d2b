//! A plan as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::craft::{Item, Pack, Plan, Step};

pub fn by_id<'a>(pack: &'a Pack, items: &[(Item, u64)]) -> BTreeMap<&'a str, u64> {
    items.iter().filter(|(_, count)| *count > 0).map(|&(item, count)| (pack.id(item), count)).collect()
}

pub fn of(pack: &Pack, targets: &[(Item, u64)], plan: &Plan) -> Value {
    let step = |step: &Step| {
        json!({
            "item": pack.id(step.item),
            "recipe": pack.choice_key(step.item, &step.choice),
            "station": step.station,
            "inputs": by_id(pack, &step.inputs),
            "needed": step.needed,
            "crafts": step.crafts,
            "produced": step.produced,
            "leftover": step.produced - step.needed,
        })
    };
    json!({
        "items": by_id(pack, targets),
        "raw": by_id(pack, &plan.raw),
        "leftovers": by_id(pack, &plan.leftovers),
        "steps": plan.steps.iter().map(step).collect::<Vec<_>>(),
        "smelts": plan.smelts(),
    })
}
