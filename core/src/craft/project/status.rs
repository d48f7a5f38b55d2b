//! Where a project stands. It is planned afresh every time, from its targets and its stock.

use std::sync::Arc;

use super::counts::{decrease, increase};
use super::state::{Member, Project};
use crate::craft::item::{Amounts, Inventory, amount_of};
use crate::craft::plan::craft_from;
use crate::craft::request::Request;
use crate::craft::{Error, Item, Order, Pack, Plan};

/// More of an item than any step could fail to notice.
const PLENTY: u64 = 1 << 20;

pub(crate) struct Status {
    pub request: Request,
    /// The plan as if nothing had arrived.
    pub whole: Plan,
    /// The plan with what has arrived.
    pub left: Plan,
    /// The plan as if every claim had arrived too.
    pub unclaimed: Plan,
}

impl Project {
    /// The project as a request for a plan. What the pack no longer knows is reported, and stays in
    /// the project.
    pub(crate) fn request(&self, pack: Arc<Pack>) -> Request {
        let mut unknown = self.unknown.clone();
        unknown.extend(
            self.targets
                .clone()
                .into_iter()
                .filter(|(id, _)| pack.by_id_or_old_id(id).is_none()),
        );
        let mut request = Request::new(pack);
        request.game.clone_from(&self.game);
        request.unknown = Some(unknown);
        request.order.targets = request.pack.amounts(&self.targets);
        request.order.stock = request.pack.amounts(&self.stock);
        request.prefer(&self.preferences);
        request
    }
}

impl Status {
    pub(crate) fn new(pack: Arc<Pack>, project: &Project) -> Result<Self, Error> {
        let request = project.request(pack);
        let whole = request.pack.plan(&Order {
            stock: Vec::new(),
            ..request.order.clone()
        })?;
        let mut status = Self {
            request,
            whole,
            left: Plan::default(),
            unclaimed: Plan::default(),
        };
        status.update(project)?;
        Ok(status)
    }

    /// Plans again after a change to the project's stock or claims.
    pub(super) fn update(&mut self, project: &Project) -> Result<(), Error> {
        let mut promised = project.stock.clone();
        for member in project
            .members
            .values()
            .filter(|member| !member.toward_claims.is_empty())
        {
            decrease(
                &mut promised,
                &self.pack().counts(&self.plan_for(member)?.stock_used),
            );
        }
        for member in project.members.values() {
            increase(&mut promised, &member.claims);
        }
        self.request.order.stock = self.pack().amounts(&project.stock);
        self.left = self.pack().plan(&self.request.order)?;
        self.unclaimed = if promised == project.stock {
            self.left.clone()
        } else {
            self.plan_with(self.pack().amounts(&promised))?
        };
        Ok(())
    }

    fn plan_with(&self, stock: Amounts) -> Result<Plan, Error> {
        self.pack().plan(&Order {
            stock,
            ..self.request.order.clone()
        })
    }

    /// What a member has yet to do for their claims.
    pub(crate) fn plan_for(&self, member: &Member) -> Result<Plan, Error> {
        let pack = self.pack();
        pack.plan(&Order {
            targets: pack.amounts(&member.claims),
            stock: pack.amounts(&member.toward_claims),
            ..self.request.order.clone()
        })
    }

    pub(crate) fn pack(&self) -> &Pack {
        &self.request.pack
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.left.raw.is_empty() && !self.request.order.targets.is_empty()
    }

    /// The share of the raw items that has arrived, in some form.
    pub(crate) fn progress(&self) -> f64 {
        let total = |plan: &Plan| plan.raw.iter().map(|&(_, count)| count as f64).sum::<f64>();
        (1.0 - total(&self.left) / total(&self.whole).max(1.0)).max(0.0)
    }

    /// Whether the item would be of use if nothing else had arrived, as itself or in place of
    /// another kind.
    pub(crate) fn can_use(&self, item: Item) -> bool {
        self.whole.shortfall(item) > 0
            || self.left.shortfall(item) > 0
            || self
                .plan_with(vec![(item, PLENTY)])
                .is_ok_and(|plan| !plan.stock_used.is_empty())
    }

    /// The stock that the plan has no use for.
    pub(crate) fn surplus(&self) -> Amounts {
        self.request
            .order
            .stock
            .iter()
            .map(|&(item, held)| {
                (
                    item,
                    held.saturating_sub(amount_of(&self.left.stock_used, item)),
                )
            })
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    /// What can be made from the stock now. The steps share the stock, so all of them can be done.
    pub(crate) fn craftable(&self) -> Amounts {
        let mut stock = self.stock();
        let steps = self.left.steps.iter();
        steps
            .filter_map(|step| {
                Some((
                    step.item,
                    craft_from(self.pack(), step, step.needed, &mut stock)?.made,
                ))
            })
            .collect()
    }

    pub(super) fn stock(&self) -> Inventory {
        // Planning has added up the same stock, so it cannot overflow here.
        Inventory::of(&self.request.order.stock).unwrap_or_default()
    }
}
