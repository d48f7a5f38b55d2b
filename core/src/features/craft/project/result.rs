//! The JSON result of a project.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_craft::item::Counts;
use tablewright_craft::project::{FuelNeed, Member, Project, Status};

/// Counts by user id.
type ByMember = BTreeMap<String, Counts>;

#[derive(Serialize)]
pub(super) struct ProjectResult {
    name: String,
    closed: bool,
    complete: bool,
    targets: Counts,
    unknown: Counts,
    missing: Counts,
    unclaimed: Counts,
    stock: Counts,
    surplus: Counts,
    craftable: Counts,
    claims: ByMember,
    delivered: ByMember,
    made: ByMember,
    fuel: FuelResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    brewing_fuel: Option<FuelResult>,
}

#[derive(Serialize, Default)]
struct FuelResult {
    needed: u64,
    missing: u64,
}

impl From<FuelNeed> for FuelResult {
    fn from(
        FuelNeed {
            needed, missing, ..
        }: FuelNeed,
    ) -> Self {
        Self { needed, missing }
    }
}

impl ProjectResult {
    pub(super) fn new(project: &Project, status: &Status) -> Self {
        let pack = status.pack();
        let by_member = |part: fn(&Member) -> &Counts| -> ByMember {
            let members = project
                .members
                .iter()
                .filter(|(_, member)| !part(member).is_empty());
            members
                .map(|(user, member)| (user.to_string(), part(member).clone()))
                .collect()
        };
        let mut delivered = by_member(|member| &member.delivered);
        if !project.anonymous.is_empty() {
            delivered.insert("anonymous".into(), project.anonymous.clone());
        }
        Self {
            name: project.name.clone(),
            closed: project.is_closed,
            complete: status.is_complete(),
            targets: project.targets.clone(),
            unknown: status.request.unknown.clone().unwrap_or_default(),
            missing: pack.counts(&status.left.raw),
            unclaimed: pack.counts(&status.unclaimed.raw),
            stock: project.stock.clone(),
            surplus: pack.counts(&status.surplus()),
            craftable: pack.counts(&status.craftable()),
            claims: by_member(|member| &member.claims),
            delivered,
            made: by_member(|member| &member.made),
            fuel: status
                .fuel
                .furnace
                .map(FuelResult::from)
                .unwrap_or_default(),
            brewing_fuel: status.fuel.brewing.map(FuelResult::from),
        }
    }
}
