//! A plan as JSON.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::craft::{Item, Pack, Plan, Step};

pub fn by_id<'a>(pack: &'a Pack, items: &[(Item, u64)]) -> BTreeMap<&'a str, u64> {
    items.iter().filter(|(_, count)| *count > 0).map(|&(item, count)| (pack.id(item), count)).collect()
}

/// It holds the plan itself, so that nothing is spelt out unless the result is asked for.
pub struct PlanResult {
    pub pack: Arc<Pack>,
    pub targets: Vec<(Item, u64)>,
    pub plan: Plan,
}

impl PlanResult {
    fn step(&self, step: &Step) -> Value {
        json!({
            "item": self.pack.id(step.item),
            "recipe": self.pack.choice_key(step.item, &step.choice),
            "station": step.station,
            "inputs": by_id(&self.pack, &step.inputs),
            "needed": step.needed,
            "crafts": step.crafts,
            "produced": step.produced,
            "leftover": step.produced - step.needed,
        })
    }
}

impl Serialize for PlanResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { pack, targets, plan } = self;
        json!({
            "items": by_id(pack, targets),
            "raw": by_id(pack, &plan.raw),
            "leftovers": by_id(pack, &plan.leftovers),
            "steps": plan.steps.iter().map(|step| self.step(step)).collect::<Vec<_>>(),
            "smelts": plan.smelts(),
        })
        .serialize(serializer)
    }
}
