//! Making an item from a project's stock, through as many steps as that takes.

use std::collections::HashSet;

use super::fuel::Fuel;
use super::{ProjectError, Status};
use crate::item::{Amounts, Inventory, amount_of};
use crate::{Error, Item, Order, Plan};

pub(super) struct Batch {
    pub made: u64,
    /// What goes into the stock: the item, leftovers and containers.
    pub outputs: Amounts,
    /// What comes out of it, with any fuel that it has.
    pub inputs: Amounts,
    /// What the earlier steps made.
    pub on_the_way: Amounts,
}

/// Without an amount, it makes all that the plan needs and the stock allows.
pub(super) fn make(
    status: &Status,
    item: Item,
    amount: Option<u64>,
) -> Result<Batch, ProjectError> {
    let makes_it = |plan: &&Plan| plan.steps.iter().any(|step| step.item == item);
    let plan = [&status.left, &status.whole]
        .into_iter()
        .find(makes_it)
        .ok_or(ProjectError::NoStepMakes(item))?;
    let wanted = amount.unwrap_or(plan.shortfall(item));
    let all = status.request.order.stock.clone();
    let mut possible = 0;
    // What the plan means for other steps is touched only if nothing else will do.
    for stock in [meant_for(item, plan, &all), all.clone()] {
        let workshop = Workshop {
            status,
            item,
            stock,
        };
        possible = workshop.most(wanted)?;
        if possible >= amount.unwrap_or(1) {
            return Ok(workshop.batch(possible)?);
        }
    }
    let lacking = Workshop {
        status,
        item,
        stock: all,
    }
    .plan(amount.unwrap_or(1))?
    .raw;
    Err(ProjectError::TooLittleStock {
        item,
        possible,
        lacking,
    })
}

/// The stock of the item, and of all that goes into it in this plan.
fn meant_for(item: Item, plan: &Plan, stock: &[(Item, u64)]) -> Amounts {
    let mut upstream = HashSet::from([item]);
    for step in plan.steps.iter().rev() {
        if upstream.contains(&step.item) {
            upstream.extend(step.inputs.iter().map(|&(input, _)| input));
        }
    }
    stock
        .iter()
        .copied()
        .filter(|(held, _)| upstream.contains(held))
        .collect()
}

struct Workshop<'a> {
    status: &'a Status,
    item: Item,
    stock: Amounts,
}

impl Workshop<'_> {
    /// The plan for so many more than there are. Those stay in the stock, where one can be copied.
    fn plan(&self, more: u64) -> Result<Plan, Error> {
        let targets = vec![(
            self.item,
            amount_of(&self.stock, self.item).saturating_add(more),
        )];
        self.status.pack().plan(&Order {
            targets,
            stock: self.stock.clone(),
            ..self.status.request.order.clone()
        })
    }

    /// How many of `wanted` take nothing but stock.
    fn most(&self, wanted: u64) -> Result<u64, Error> {
        let (mut possible, mut most, mut tried) = (0, wanted, wanted);
        while possible < most {
            if self.plan(tried)?.raw.is_empty() {
                possible = tried;
            } else {
                most = tried - 1;
            }
            tried = most - (most - possible) / 2;
        }
        Ok(possible)
    }

    /// A fuel that has burn left for the project's later smelting or brewing stays in the stock.
    fn burnt_out(&self, fuel: Item, batch: &Plan) -> u64 {
        let (pack, left) = (self.status.pack(), &self.status.left);
        let fuels = &pack.game.fuel;
        let needed = |smelts, brews| {
            fuels
                .to_smelt(pack.id(fuel), smelts)
                .unwrap_or_else(|| fuels.to_brew(brews))
        };
        let (smelts, brews) = (
            left.smelts().max(batch.smelts()),
            left.brews().max(batch.brews()),
        );
        needed(smelts, brews) - needed(smelts - batch.smelts(), brews - batch.brews())
    }

    fn batch(&self, count: u64) -> Result<Batch, Error> {
        let plan = self.plan(count)?;
        let mut inputs = plan.stock_used.clone();
        inputs.retain(|&(input, _)| input != self.item);
        // Coal that the build needs for its torches is not burnt.
        let mut spare = Inventory::of(&self.status.spare(&self.status.left))?;
        for &(input, used) in &inputs {
            let held = amount_of(&self.status.request.order.stock, input);
            spare.take(
                input,
                spare.count(input).saturating_sub(held.saturating_sub(used)),
            );
        }
        let fuel = Fuel::for_plan(&self.status.request, &plan, &mut spare).used;
        inputs.extend(
            fuel.into_iter()
                .map(|(fuel, count)| (fuel, count.min(self.burnt_out(fuel, &plan)))),
        );
        let earlier = plan.steps.iter().filter(|step| step.item != self.item);
        Ok(Batch {
            made: count.saturating_add(amount_of(&plan.leftovers, self.item)),
            outputs: [&[(self.item, count)], &plan.leftovers[..], &plan.returned].concat(),
            inputs,
            on_the_way: earlier.map(|step| (step.item, step.produced)).collect(),
        })
    }
}
