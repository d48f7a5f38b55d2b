//! The phrases that plans and projects share.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::craft::item::Counts;
use crate::craft::names::name_from_id;
use crate::craft::request::{Note, Request};
use crate::craft::{Item, Pack, Plan};
use crate::i18n::{Text, msg};

/// `6 Sugar Cane`.
pub(super) fn amount(pack: &Pack, (item, count): (Item, u64)) -> Text {
    named_amount(pack.name(item), count)
}

fn named_amount(name: &str, count: u64) -> Text {
    msg!("craft-amount", count = count, item = name)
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

/// How the request was read.
pub(super) fn notes(request: &Request) -> impl Iterator<Item = Text> {
    request.notes.iter().map(|note| match note {
        Note::ColourAssumed(item) => msg!("craft-colour-assumed", item = request.pack.name(*item)),
        Note::LinesSkipped { count, first } => msg!(
            "craft-lines-skipped",
            count = *count,
            first = Text::quoted(first)
        ),
        Note::PacksUnavailable => msg!("craft-packs-unavailable"),
        Note::PacksTooLarge => msg!("craft-packs-too-large").naming_limit("pack_mib"),
        Note::ChoiceLost(choice) => msg!("craft-choice-lost", choice = choice),
    })
}

/// The fuel and the time that the plan's smelting takes, if it smelts anything.
pub(super) fn fuel(pack: &Pack, plan: &Plan) -> Option<Text> {
    let seconds = plan.smelting_seconds();
    let time = match seconds {
        0 => return None,
        1..120 => msg!("craft-seconds", count = seconds),
        120..7_200 => msg!("craft-minutes", count = seconds.div_ceil(60)),
        _ => msg!(
            "craft-hours",
            count = Text::decimal(seconds as f64 / 3_600.0, 1)
        ),
    };
    let id = &pack.game.fuel.item;
    let name = pack
        .item(id)
        .map_or_else(|| name_from_id(id), |item| pack.name(item).to_owned());
    Some(msg!(
        "craft-fuel-line",
        fuel = named_amount(&name, plan.coal()),
        smelts = plan.smelts(),
        time = time
    ))
}
