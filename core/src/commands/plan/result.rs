//! A plan as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Request;
use crate::craft::{Item, Pack, Plan, Step};

pub fn by_id<'a>(pack: &'a Pack, items: &[(Item, u64)]) -> BTreeMap<&'a str, u64> {
    items.iter().filter(|(_, count)| *count > 0).map(|&(item, count)| (pack.id(item), count)).collect()
}

pub fn of(request: &Request, plan: &Plan) -> Value {
    let pack = &request.pack;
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
        "items": by_id(pack, &request.order.targets),
        "unknown": request.unknown.clone().unwrap_or_default(),
        "stock_used": by_id(pack, &plan.stock_used),
        "returned": by_id(pack, &plan.returned),
        "fuel": { "coal": plan.coal(), "seconds": plan.smelting_seconds() },
        "raw": by_id(pack, &plan.raw),
        "leftovers": by_id(pack, &plan.leftovers),
        "steps": plan.steps.iter().map(step).collect::<Vec<_>>(),
        "smelts": plan.smelts(),
    })
}
