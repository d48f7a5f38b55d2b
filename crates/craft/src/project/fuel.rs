//! The fuel that a plan burns, and how much of it the stock has.

use crate::item::{Amounts, Inventory};
use crate::request::Request;
use crate::{Item, Plan};

#[derive(Debug, Clone, Copy)]
pub struct FuelNeed {
    pub item: Item,
    pub needed: u64,
    pub missing: u64,
}

#[derive(Default, Clone)]
pub struct Fuel {
    pub furnace: Option<FuelNeed>,
    pub brewing: Option<FuelNeed>,
    /// What it takes from the stock.
    pub used: Amounts,
}

impl Fuel {
    /// Takes the fuel out of `spare`. Any proper fuel will do for the furnace, after the chosen one.
    pub(super) fn for_plan(
        Request { pack, order, .. }: &Request,
        plan: &Plan,
        spare: &mut Inventory,
    ) -> Self {
        let fuels = &pack.game.fuel;
        let mut fuel = Self::default();
        if let Some((item, needed)) = plan.furnace_fuel(pack, order) {
            let mut ticks = fuels.ticks_for(plan.smelts());
            let burning = |item: Item| fuels.ticks_of(pack.id(item)).map_or(1, u128::from);
            let count = |ticks: u128, item| {
                u64::try_from(ticks.div_ceil(burning(item))).unwrap_or(u64::MAX)
            };
            for held in [item]
                .into_iter()
                .chain(fuels.proper.iter().filter_map(|id| pack.item(id)))
            {
                let taken = spare.take(held, count(ticks, held));
                ticks = ticks.saturating_sub(u128::from(taken) * burning(held));
                fuel.used.push((held, taken));
            }
            fuel.furnace = Some(FuelNeed {
                item,
                needed,
                missing: count(ticks, item),
            });
        }
        if let Some((item, needed)) = plan.brewing_fuel(pack) {
            let taken = spare.take(item, needed);
            fuel.used.push((item, taken));
            fuel.brewing = Some(FuelNeed {
                item,
                needed,
                missing: needed - taken,
            });
        }
        fuel.used.retain(|&(_, taken)| taken > 0);
        fuel
    }

    pub fn needs(&self) -> impl Iterator<Item = FuelNeed> + use<> {
        self.furnace.into_iter().chain(self.brewing)
    }

    pub(crate) fn missing(&self, item: Item) -> u64 {
        self.needs()
            .filter(|need| need.item == item)
            .map(|need| need.missing)
            .sum()
    }
}
