//! Uses a step's by-products in the steps after it, so that less has to be made or gathered.

use itertools::Itertools;

use super::Plan;
use super::planner::{Credits, Planner};
use crate::{Error, Exact, Item};

impl Planner<'_> {
    /// The plan with the substitutes and detours settled so far.
    pub(super) fn expand(&self) -> Result<Plan, Error> {
        let targets = self.order.targets.iter().map(|&(item, _)| item);
        let items = self.working_order(targets.clone().collect())?;
        let gives_more = |&item: &Item| {
            self.recipe(item)
                .is_some_and(|(recipe, _)| !recipe.by_products.is_empty())
        };
        let givers = items
            .iter()
            .copied()
            .filter(|_| self.pack.game.is_own())
            .filter(gives_more)
            .collect_vec();
        if givers.is_empty() {
            return self.fill(&items, &Credits::new());
        }

        // The earlier a by-product is there, the more steps can take it.
        let items = self.working_order(givers.into_iter().chain(targets).collect())?;
        let mut credits = self.usable(&self.fill(&items, &Credits::new())?);
        // Using a by-product spares steps, and those may have been the source of one.
        let mut doubtful = Vec::new();
        let mut plan = loop {
            let plan = self.fill(&items, &credits)?;
            let overdrawn = self.overdrawn(&plan);
            if overdrawn.is_empty() {
                break plan;
            }
            credits.retain(|item, _| !overdrawn.contains(item));
            doubtful.extend(overdrawn);
        };
        for item in doubtful {
            plan = self.with_most_of(item, &items, plan)?;
        }
        Ok(plan)
    }

    /// The plan that also uses as much of this by-product as it can, found by halving. That may
    /// leave less of the others.
    fn with_most_of(&self, item: Item, items: &[Item], mut best: Plan) -> Result<Plan, Error> {
        let all = self.usable(&best).remove(&item).unwrap_or_default();

        let (mut possible, mut most) = (0, all.ceil()?);
        let mut tried = most;
        while possible < most {
            let mut credits = best.reused.clone();
            credits.insert(item, all.min(tried.into()));
            let mut plan = self.fill(items, &credits)?;
            let overdrawn = self.overdrawn(&plan);
            if !overdrawn.is_empty() && !overdrawn.contains(&item) {
                let usable = self.usable(&plan);
                credits.extend(
                    overdrawn
                        .into_iter()
                        .map(|other| (other, usable.get(&other).copied().unwrap_or_default())),
                );
                plan = self.fill(items, &credits)?;
            }
            if self.overdrawn(&plan).is_empty() {
                (possible, best) = (tried, plan);
            } else {
                most = tried - 1;
            }
            tried = most - (most - possible) / 2;
        }
        Ok(best)
    }

    /// How much of each by-product a later step, or the order itself, can take.
    fn usable(&self, plan: &Plan) -> Credits {
        let (mut lying, mut used) = (Credits::new(), Credits::new());
        let mut take = |lying: &mut Credits, (item, wanted): (Item, Exact)| {
            if let Some(there) = lying.get_mut(&item) {
                *used.entry(item).or_default() += wanted.min(*there);
                *there = *there - wanted;
            }
        };
        for step in &plan.steps {
            for input in step.takes(self.pack) {
                take(&mut lying, input);
            }
            for (item, amount) in step.by_products(self.pack) {
                *lying.entry(item).or_default() += amount;
            }
        }
        for &(item, count) in &self.order.targets {
            take(&mut lying, (item, count.into()));
        }
        used
    }

    /// The by-products of which the plan counts on more than it has in time.
    fn overdrawn(&self, plan: &Plan) -> Vec<Item> {
        let usable = self.usable(plan);
        let reused = plan.reused.iter();
        reused
            .filter(|&(item, &amount)| amount > usable.get(item).copied().unwrap_or_default())
            .map(|(&item, _)| item)
            .collect()
    }
}
