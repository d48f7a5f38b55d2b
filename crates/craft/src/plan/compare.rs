//! What a slightly different order would come to.

use super::order::{Order, Plan};
use crate::item::{Amounts, amount_of};
use crate::recipes::RecipeChoice;
use crate::{Item, Pack};

/// The targets of which more could be had for nothing, each with the amount that the plan would
/// cover.
pub fn same_cost(pack: &Pack, order: &Order, plan: &Plan) -> Amounts {
    if let [(item, asked)] = order.targets[..] {
        let most = most_for_same_cost(pack, order, plan, item, asked);
        return if most > asked {
            vec![(item, most)]
        } else {
            Vec::new()
        };
    }
    let with_spares = |&(item, spare): &(Item, u64)| {
        let (_, asked) = order.targets.iter().find(|(target, _)| *target == item)?;
        Some((item, asked.saturating_add(spare)))
    };
    plan.leftovers.iter().filter_map(with_spares).collect()
}

/// Searches with strides that double until one is too long, and then halve.
fn most_for_same_cost(pack: &Pack, order: &Order, plan: &Plan, item: Item, asked: u64) -> u64 {
    let costs_the_same = |amount: u64| {
        pack.plan(&Order {
            targets: vec![(item, amount)],
            ..order.clone()
        })
        .is_ok_and(|other| other.raw == plan.raw && other.stock_used == plan.stock_used)
    };
    let mut most = asked;
    let mut stride = u64::from(!plan.leftovers.is_empty());
    let mut growing = true;
    while stride > 0 {
        match most.checked_add(stride) {
            Some(larger) if costs_the_same(larger) => most = larger,
            _ => growing = false,
        }
        stride = if growing {
            stride.saturating_mul(2)
        } else {
            stride / 2
        };
    }
    most
}

/// What would not need gathering if the order used the stonecutter.
pub fn stonecutter_saving(pack: &Pack, order: &Order, plan: &Plan) -> Amounts {
    if order.stonecutter
        || plan
            .steps
            .iter()
            .all(|step| pack.data(step.item).cut.is_none())
    {
        return Vec::new();
    }
    let Ok(cut) = pack.plan(&Order {
        stonecutter: true,
        ..order.clone()
    }) else {
        return Vec::new();
    };
    plan.raw
        .iter()
        .map(|&(item, count)| (item, count.saturating_sub(amount_of(&cut.raw, item))))
        .filter(|&(_, saved)| saved > 0)
        .collect()
}

/// How many fewer raw items there would be to gather with another recipe for `item`. It is below 0
/// for a dearer one.
pub fn saving(
    pack: &Pack,
    order: &Order,
    plan: &Plan,
    item: Item,
    choice: Option<RecipeChoice>,
) -> Option<i128> {
    let total = |plan: &Plan| {
        plan.raw
            .iter()
            .map(|&(_, count)| i128::from(count))
            .sum::<i128>()
    };
    let mut other = order.clone();
    other.choose(item, choice);
    Some(total(plan) - total(&pack.plan(&other).ok()?))
}

/// Whether the order's choice of recipe for `item` leaves the same to gather as its default would.
pub fn gathers_as_by_default(pack: &Pack, order: &Order, plan: &Plan, item: Item) -> bool {
    let mut without = order.clone();
    without.choices.retain(|(other, _)| *other != item);
    pack.plan(&without).is_ok_and(|usual| usual.raw == plan.raw)
}
