//! The phrases that plans and projects share.

use std::cmp::Reverse;

use itertools::Itertools;
use tablewright_craft::item::Counts;
use tablewright_craft::names::name_from_id;
use tablewright_craft::request::Request;
use tablewright_craft::{Exact, Item, Pack, Plan};
use tablewright_text::i18n::{Text, msg};

/// `6 Sugar Cane`.
pub(super) fn amount(pack: &Pack, (item, count): (Item, u64)) -> Text {
    named_amount(pack.name(item), count)
}

pub(super) fn named_amount(name: &str, count: impl Into<Text>) -> Text {
    msg!("craft-amount", count = count.into(), item = name)
}

/// Each with its fraction, if it has one.
pub(super) fn exact_amounts(
    pack: &Pack,
    items: impl IntoIterator<Item = (Item, Exact)>,
) -> impl Iterator<Item = Text> {
    items
        .into_iter()
        .map(|(item, count)| named_amount(pack.name(item), count))
}

pub(super) fn amounts(pack: &Pack, items: &[(Item, u64)]) -> Text {
    Text::list(items.iter().map(|&entry| amount(pack, entry)))
}

/// The same for stored counts, whose items the pack may no longer know.
pub(super) fn stored_amounts(pack: &Pack, counts: &Counts) -> Text {
    Text::list(
        counts
            .iter()
            .map(|(id, &count)| named_amount(pack.name_or_id(id), count)),
    )
}

/// `6 Sugar Cane` with no marks between thousands, for programs that read it out or add it up.
pub(super) fn bare_amount(pack: &Pack, (item, count): (Item, u64)) -> Text {
    msg!(
        "craft-amount",
        count = Text::ungrouped(count),
        item = pack.name(item)
    )
}

/// `2 stacks + 7`, if the amount is at least a stack.
pub(super) fn in_stacks(pack: &Pack, (item, count): (Item, u64)) -> Option<Text> {
    pack.game.units.write(count, pack.data(item).stack)
}

/// `135 Sugar Cane (2 stacks + 7)`.
pub(super) fn amount_in_stacks(pack: &Pack, entry: (Item, u64)) -> Text {
    match in_stacks(pack, entry) {
        Some(stacks) => msg!(
            "craft-amount-in-stacks",
            amount = amount(pack, entry),
            stacks = stacks
        ),
        None => amount(pack, entry),
    }
}

/// The names in the request's file that were no item's, the most first.
pub(super) fn unknown_lines(request: &Request) -> Vec<Text> {
    let unknown = request
        .unknown
        .iter()
        .flatten()
        .sorted_by_key(|&(_, count)| Reverse(count));
    unknown
        .map(|(name, &count)| named_amount(name, count))
        .collect()
}

/// A line for the fuel that the plan's smelting takes, and one for its brewing.
pub(super) fn fuel(Request { pack, order, .. }: &Request, plan: &Plan) -> Vec<Text> {
    let smelting = plan.furnace_fuel(pack, order).map(|fuel| {
        msg!(
            "craft-fuel-line",
            fuel = amount(pack, fuel),
            smelts = plan.smelts(),
            time = duration(plan.smelting_seconds())
        )
    });
    let brewing = plan.brewing_fuel(pack).map(|fuel| {
        msg!(
            "craft-brewing-line",
            fuel = amount(pack, fuel),
            brews = plan.brews()
        )
    });
    smelting.into_iter().chain(brewing).collect()
}

fn duration(seconds: u64) -> Text {
    match seconds {
        0..120 => msg!("craft-seconds", count = seconds),
        120..7_200 => msg!("craft-minutes", count = seconds.div_ceil(60)),
        _ => msg!(
            "craft-hours",
            count = Text::decimal(seconds as f64 / 3_600.0, 1)
        ),
    }
}

/// "Oak". The game has no such word in its other languages, where the planks stand for the wood.
pub(super) fn wood_name(pack: &Pack, wood: Option<&str>) -> String {
    let wood = wood.unwrap_or(&pack.game.usual_wood);
    let planks = pack.item(&pack.game.woods.0.replace('*', wood));
    let translated = planks.filter(|&planks| pack.name(planks) != pack.data(planks).name);
    translated.map_or_else(|| name_from_id(wood), |planks| pack.name(planks).into())
}
