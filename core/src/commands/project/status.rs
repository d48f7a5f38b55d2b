//! Where a project stands. It is planned afresh every time, from its targets and its stock.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::stored::{Counts, Member, Project, decrease, increase};
use crate::command::{Context, SOMEONE, Stop};
use crate::commands::packs;
use crate::commands::plan::Request;
use crate::craft::{Item, Order, Pack, Plan, amount_of};
use crate::text::markdown::escape;
use crate::text::{grouped, joined};

pub type Amounts = Vec<(Item, u64)>;

pub fn to_items(pack: &Pack, counts: &Counts) -> Amounts {
    counts.iter().filter_map(|(id, &count)| Some((pack.by_id_or_old_id(id)?, count))).collect()
}

pub fn to_counts(pack: &Pack, items: &[(Item, u64)]) -> Counts {
    let mut counts = Counts::new();
    items.iter().for_each(|&(item, count)| increase(&mut counts, &[(pack.id(item).into(), count)].into()));
    counts
}

/// In plain text. An item whose data pack has been removed keeps its id.
pub fn describe(pack: &Pack, counts: &Counts) -> String {
    joined(
        counts.iter().map(|(id, count)| {
            format!("{} {}", grouped(count), pack.by_id_or_old_id(id).map_or(id.as_str(), |item| pack.name(item)))
        }),
        ", ",
    )
}

/// The project as a request for a plan. What the server's recipes no longer know is reported, and stays stored.
pub fn request(context: &mut Context, project: &Project) -> Result<Request, Stop> {
    let mut request = Request::new(packs::in_force(context)?);
    let pack = request.pack.clone();
    request.order = Order::of(to_items(&pack, &project.targets));
    (request.order.stock, request.order.stonecutter) = (to_items(&pack, &project.stock), project.stonecutter);
    request.require_effort(context)?;
    for choice in &project.choices {
        let before = request.order.choices.clone();
        if request.switch(choice).is_err() {
            request.order.choices = before;
            request.notes.push(format!("The recipe {} cannot be used any more.", escape(choice)));
        }
    }
    let mut unknown = project.unknown.clone();
    unknown.extend(project.targets.clone().into_iter().filter(|(id, _)| pack.by_id_or_old_id(id).is_none()));
    request.unknown = Some(unknown);
    Ok(request)
}

/// What a member has yet to do for their claims.
pub fn own_plan(request: &Request, member: &Member) -> Result<Plan, Stop> {
    let (targets, stock) = (to_items(&request.pack, &member.claims), to_items(&request.pack, &member.toward_claims));
    Ok(request.pack.plan(&Order { targets, stock, ..request.order.clone() })?)
}

pub struct Status {
    pub request: Request,
    /// As if nothing had arrived.
    pub whole: Plan,
    /// With what has arrived.
    pub left: Plan,
    /// As if every claim had arrived too.
    pub unclaimed: Plan,
}

impl Status {
    pub fn of(context: &mut Context, project: &Project) -> Result<Self, Stop> {
        Self::planned(request(context, project)?, project)
    }

    /// After a change to the project's stock or claims.
    pub fn planned(mut request: Request, project: &Project) -> Result<Self, Stop> {
        let mut promised = project.stock.clone();
        for member in project.members.values() {
            if !member.toward_claims.is_empty() {
                decrease(&mut promised, &to_counts(&request.pack, &own_plan(&request, member)?.stock_used));
            }
        }
        project.members.values().for_each(|member| increase(&mut promised, &member.claims));
        request.order.stock = to_items(&request.pack, &project.stock);
        let plan = |stock: Amounts| request.pack.plan(&Order { stock, ..request.order.clone() });
        let (whole, left) = (plan(Vec::new())?, request.pack.plan(&request.order)?);
        let unclaimed =
            if promised == project.stock { left.clone() } else { plan(to_items(&request.pack, &promised))? };
        Ok(Self { request, whole, left, unclaimed })
    }

    pub fn pack(&self) -> &Pack {
        &self.request.pack
    }

    pub fn is_complete(&self) -> bool {
        self.left.raw.is_empty() && !self.request.order.targets.is_empty()
    }

    /// The share of the raw items that has arrived, in some form.
    pub fn progress(&self) -> f64 {
        let total = |plan: &Plan| plan.raw.iter().map(|&(_, count)| count as f64).sum::<f64>();
        (1.0 - total(&self.left) / total(&self.whole).max(1.0)).max(0.0)
    }

    /// Whether the item would be of use if nothing else had arrived, as itself or in place of another kind.
    pub fn can_use(&self, item: Item) -> bool {
        let with_plenty = || self.pack().plan(&Order { stock: vec![(item, 1 << 20)], ..self.request.order.clone() });
        self.whole.shortfall(item) > 0
            || self.left.shortfall(item) > 0
            || with_plenty().is_ok_and(|plan| !plan.stock_used.is_empty())
    }

    pub fn surplus(&self) -> Amounts {
        let unused = self
            .request
            .order
            .stock
            .iter()
            .map(|&(item, held)| (item, held.saturating_sub(amount_of(&self.left.stock_used, item))));
        unused.filter(|&(_, count)| count > 0).collect()
    }

    /// They share the stock between them, so all of them can be done.
    pub fn craftable(&self) -> Amounts {
        let mut stock: HashMap<Item, u64> = self.request.order.stock.iter().copied().collect();
        self.left
            .steps
            .iter()
            .filter_map(|step| self.pack().craft_from(step, step.needed, &mut stock))
            .map(|batch| batch.made)
            .collect()
    }

    pub fn result(&self, project: &Project) -> Value {
        let by_member = |part: fn(&Member) -> &Counts| -> BTreeMap<String, &Counts> {
            project
                .members
                .iter()
                .map(|(user, member)| (user.to_string(), part(member)))
                .filter(|(_, counts)| !counts.is_empty())
                .collect()
        };
        let mut delivered = by_member(|member| &member.delivered);
        delivered.extend((!project.anonymous.is_empty()).then(|| ("anonymous".into(), &project.anonymous)));
        let counts = |items: &[(Item, u64)]| to_counts(self.pack(), items);
        json!({
            "name": project.name, "closed": project.is_closed, "complete": self.is_complete(), "targets": project.targets, "unknown": self.request.unknown,
            "missing": counts(&self.left.raw), "unclaimed": counts(&self.unclaimed.raw), "stock": project.stock, "surplus": counts(&self.surplus()),
            "craftable": counts(&self.craftable()), "claims": by_member(|member| &member.claims), "delivered": delivered, "made": by_member(|member| &member.made),
        })
    }
}

/// Each name with how many items they delivered and made, the most first.
pub fn contributors(project: &Project) -> Vec<(&str, u64, u64)> {
    let sum = |counts: &Counts| counts.values().fold(0u64, |sum, &count| sum.saturating_add(count));
    let members =
        project.members.values().map(|member| (member.name.as_str(), sum(&member.delivered), sum(&member.made)));
    let mut all: Vec<_> = members
        .chain([(SOMEONE, sum(&project.anonymous), 0)])
        .filter(|&(_, gave, made)| gave > 0 || made > 0)
        .collect();
    all.sort_by_key(|&(_, gave, made)| std::cmp::Reverse((gave, made)));
    all
}
