//! Where a project stands. It is planned afresh every time, from its targets and its stock.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use itertools::Itertools;

use super::counts::{decrease, increase};
use super::fuel::Fuel;
use super::state::{Member, Project};
use crate::item::{Amounts, Counts, Inventory, add_amount, amount_of};
use crate::plan::craft_from;
use crate::request::Request;
use crate::{Error, Item, Order, Pack, Plan};

/// More of an item than any step could fail to notice.
const PLENTY: u64 = 1 << 20;

pub struct Status {
    pub request: Request,
    /// The plan as if nothing had arrived.
    pub whole: Plan,
    /// The plan with what has arrived, and its fuel.
    pub left: Plan,
    pub fuel: Fuel,
    /// The same as if every claim had arrived too.
    pub unclaimed: Plan,
    pub(crate) unclaimed_fuel: Fuel,
    /// How many targets the recipes no longer know.
    pub lost_targets: usize,
    /// What the earlier steps of a craft that has just been recorded made.
    pub made_on_the_way: Amounts,
}

impl Project {
    /// The project as a request for a plan. What the pack no longer knows is reported, and stays in
    /// the project.
    pub fn request(&self, pack: Arc<Pack>) -> Request {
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
    pub fn new(pack: Arc<Pack>, project: &Project) -> Result<Self, Error> {
        let request = project.request(pack);
        let mut status = Self {
            whole: request.pack.plan(&Order {
                stock: Vec::new(),
                ..request.order.clone()
            })?,
            left: Plan::default(),
            fuel: Fuel::default(),
            unclaimed: Plan::default(),
            unclaimed_fuel: Fuel::default(),
            lost_targets: project.targets.len() - request.order.targets.len(),
            made_on_the_way: Amounts::new(),
            request,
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
            let brought = self
                .plan_of(&member.claims, &member.toward_claims, &project.stock)?
                .stock_used;
            decrease(&mut promised, &self.pack().counts(&brought));
        }
        for member in project.members.values() {
            increase(&mut promised, &member.claims);
        }
        self.request.order.stock = self.pack().amounts(&project.stock);
        (self.left, self.fuel) = self.with_fuel(&self.request.order.stock)?;
        (self.unclaimed, self.unclaimed_fuel) = if promised == project.stock {
            (self.left.clone(), self.fuel.clone())
        } else {
            self.with_fuel(&self.pack().amounts(&promised))?
        };
        Ok(())
    }

    pub(super) fn with_fuel(&self, stock: &[(Item, u64)]) -> Result<(Plan, Fuel), Error> {
        let plan = self.plan_with(stock.to_vec())?;
        let fuel = Fuel::for_plan(
            &self.request,
            &plan,
            &mut Inventory::of(&less(stock, &plan.stock_used))?,
        );
        Ok((plan, fuel))
    }

    fn plan_with(&self, stock: Amounts) -> Result<Plan, Error> {
        self.pack().plan(&Order {
            stock,
            ..self.request.order.clone()
        })
    }

    /// The plan for some claims, given what was brought for them and is still in the stock.
    pub(super) fn plan_of(
        &self,
        claims: &Counts,
        brought: &Counts,
        stock: &Counts,
    ) -> Result<Plan, Error> {
        let still_there = brought
            .iter()
            .map(|(id, &count)| (id.clone(), count.min(stock.get(id).copied().unwrap_or(0))));
        let pack = self.pack();
        pack.plan(&Order {
            targets: pack.amounts(claims),
            stock: pack.amounts(&still_there.collect()),
            ..self.request.order.clone()
        })
    }

    /// Each member's claims, cut so that together they are no more than the project still needs.
    pub fn useful_claims(&self, project: &Project) -> BTreeMap<u64, Amounts> {
        let mut open = HashMap::new();
        let mut share = |(item, count): (Item, u64)| {
            let open = open.entry(item).or_insert_with(|| self.to_bring(item));
            let share = count.min(*open);
            *open -= share;
            (share > 0).then_some((item, share))
        };
        let members = project
            .members
            .iter()
            .filter(|(_, member)| !member.claims.is_empty());
        members
            .map(|(&user, member)| {
                (
                    user,
                    self.pack()
                        .amounts(&member.claims)
                        .into_iter()
                        .filter_map(&mut share)
                        .collect(),
                )
            })
            .collect()
    }

    /// What a member has yet to gather for those of these claims that are crafted, with the fuel.
    pub fn to_gather_for(
        &self,
        project: &Project,
        member: &Member,
        claims: &[(Item, u64)],
    ) -> Result<Amounts, Error> {
        // The rest of a claim on coal is fuel, which is brought as it is.
        let step_for = |item| self.left.steps.iter().find(|step| step.item == item);
        let crafted = claims.iter().filter_map(|&(item, count)| {
            Some((
                item,
                count.min(step_for(item).map(|_| self.left.lacking(item))?),
            ))
        });
        let claims = self.pack().counts(&crafted.collect_vec());
        let plan = self.plan_of(&claims, &member.toward_claims, &project.stock)?;
        let mut needs = plan.raw.clone();
        for (fuel, count) in plan.fuels(self.pack(), &self.request.order) {
            add_amount(&mut needs, fuel, count)?;
        }
        // Others may have brought the ingredients.
        let raw = needs
            .iter()
            .map(|&(item, count)| (item, count.min(self.to_bring(item))));
        Ok(raw.filter(|&(_, count)| count > 0).collect())
    }

    pub fn pack(&self) -> &Pack {
        &self.request.pack
    }

    /// How many of the item the project takes from start to finish, as an ingredient and as fuel.
    pub fn in_all(&self, item: Item) -> u64 {
        self.whole.shortfall(item).saturating_add(amount_of(
            &self.whole.fuels(self.pack(), &self.request.order),
            item,
        ))
    }

    /// How many of those are still missing.
    pub fn to_bring(&self, item: Item) -> u64 {
        self.left
            .lacking(item)
            .saturating_add(self.fuel.missing(item))
    }

    /// How many of those nobody has claimed.
    pub fn to_claim(&self, item: Item) -> u64 {
        self.unclaimed
            .lacking(item)
            .saturating_add(self.unclaimed_fuel.missing(item))
    }

    /// Fuel does not count, because a furnace burns whatever is at hand.
    pub fn is_complete(&self) -> bool {
        self.left.raw.is_empty() && !self.request.order.targets.is_empty() && self.lost_targets == 0
    }

    /// Each raw item, with how many it takes and how many of them are missing.
    pub fn raw_items(&self) -> impl Iterator<Item = (Item, u64, u64)> {
        let items = self
            .whole
            .raw
            .iter()
            .chain(&self.left.raw)
            .map(|&(item, _)| item)
            .unique();
        items.map(|item| {
            let missing = amount_of(&self.left.raw, item);
            (item, amount_of(&self.whole.raw, item).max(missing), missing)
        })
    }

    /// The average share that has arrived of each kind of raw item, however many there are of it.
    pub fn progress(&self) -> f64 {
        let shares = self
            .raw_items()
            .map(|(_, needed, missing)| 1.0 - missing as f64 / needed as f64)
            .collect_vec();
        shares.iter().sum::<f64>() / (shares.len() + self.lost_targets).max(1) as f64
    }

    /// Whether the item would be of use if nothing else had arrived: as itself, in place of another,
    /// or as fuel.
    pub(crate) fn can_use(&self, item: Item) -> bool {
        let is_used =
            |(plan, fuel): (Plan, Fuel)| !plan.stock_used.is_empty() || !fuel.used.is_empty();
        self.in_all(item) > 0
            || self.to_bring(item) > 0
            || self.with_fuel(&[(item, PLENTY)]).is_ok_and(is_used)
    }

    /// The raw items that would be missing too, with so many fewer of the item in the stock.
    pub fn spared_by(&self, item: Item, count: u64) -> Amounts {
        let without = self.plan_with(less(&self.request.order.stock, &[(item, count)]));
        without
            .map(|plan| less(&plan.raw, &self.left.raw))
            .unwrap_or_default()
    }

    /// The raw items that these deliveries cover on their own.
    pub fn covered_by(&self, delivered: &Counts) -> Amounts {
        let plan = self.plan_with(self.pack().amounts(delivered));
        plan.map(|plan| less(&self.whole.raw, &plan.raw))
            .unwrap_or_default()
    }

    /// The stock that is no ingredient of this plan.
    pub(super) fn spare(&self, plan: &Plan) -> Amounts {
        less(&self.request.order.stock, &plan.stock_used)
    }

    /// The stock that the project has no use for.
    pub fn surplus(&self) -> Amounts {
        less(&self.spare(&self.left), &self.fuel.used)
    }

    /// What can be made from the stock in one step. The steps share it, so all of them can be done.
    pub fn craftable(&self) -> Amounts {
        // Planning has added up the same stock, so it cannot overflow here.
        let mut stock = Inventory::of(&self.request.order.stock).unwrap_or_default();
        let steps = self.left.steps.iter();
        steps
            .filter_map(|step| Some((step.item, craft_from(self.pack(), step, &mut stock)?)))
            .collect()
    }
}

fn less(amounts: &[(Item, u64)], taken: &[(Item, u64)]) -> Amounts {
    let left = amounts
        .iter()
        .map(|&(item, count)| (item, count.saturating_sub(amount_of(taken, item))));
    left.filter(|&(_, count)| count > 0).collect()
}
