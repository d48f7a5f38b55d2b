//! The JSON result of a plan.

use serde::Serialize;
use tablewright_craft::item::{Counts, ExactCounts};
use tablewright_craft::recipes::choice;
use tablewright_craft::request::Request;
use tablewright_craft::{Exact, Plan, Station, Step};

#[derive(Serialize)]
pub(super) struct PlanResult {
    items: Counts,
    unknown: Counts,
    raw: Counts,
    stock_used: Counts,
    leftovers: Counts,
    returned: Counts,
    smelts: u64,
    fuel: FuelResult,
    steps: Vec<StepResult>,
}

#[derive(Serialize)]
struct FuelResult {
    coal: u64,
    /// The chosen fuel, and the brewing stand's.
    #[serde(flatten)]
    others: Counts,
    seconds: u64,
}

#[derive(Serialize)]
struct StepResult {
    item: String,
    recipe: String,
    station: Station,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    inputs: ExactCounts,
    #[serde(skip_serializing_if = "ExactCounts::is_empty")]
    by_products: ExactCounts,
    needed: u64,
    crafts: u64,
    produced: Exact,
    leftover: u64,
}

impl PlanResult {
    pub(super) fn new(request: &Request, plan: &Plan) -> Self {
        let pack = &request.pack;
        let step = |step: &Step| StepResult {
            item: pack.id(step.item).into(),
            recipe: choice::key(pack, step.item, &step.choice),
            station: step.station,
            place: step.place(pack).map(String::from),
            inputs: pack.exact_counts(step.takes(pack)),
            by_products: pack.exact_counts(step.by_products(pack)),
            needed: step.needed,
            crafts: step.crafts,
            produced: step.gives(pack),
            leftover: step.spare(pack),
        };
        let mut others = pack.counts(&plan.fuels(pack, &request.order));
        others.remove(&pack.game.fuel.usual);
        Self {
            items: pack.counts(&request.order.targets),
            unknown: request.unknown.clone().unwrap_or_default(),
            raw: pack.counts(&plan.raw),
            stock_used: pack.counts(&plan.stock_used),
            leftovers: pack.counts(&plan.leftovers),
            returned: pack.counts(&plan.returned),
            smelts: plan.smelts(),
            fuel: FuelResult {
                coal: plan.coal(),
                others,
                seconds: plan.smelting_seconds(),
            },
            steps: plan.steps.iter().map(step).collect(),
        }
    }
}
