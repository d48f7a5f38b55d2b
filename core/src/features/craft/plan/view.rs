//! What a plan's message says on every page, and on its first.

use itertools::Itertools;
use tablewright_craft::item::amount_of;
use tablewright_craft::note::Note;
use tablewright_craft::plan::compare::gathers_as_by_default;
use tablewright_craft::request::Request;
use tablewright_craft::{Item, Pack, Plan, Station};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use crate::features::craft::notes::{inherited, notes};
use crate::features::craft::phrases::{amount_in_stacks, amounts, fuel, in_stacks, wood_name};

/// The room on each side of the title's colon.
const TITLE_PART: usize = 70;
/// The most items that the title names one by one.
const FEW_ITEMS: usize = 4;
/// Comparing with the default costs a plan for each choice.
const CHOICES_COMPARED: usize = 6;

fn fits_title(language: Language, pack: &Pack, items: &[(Item, u64)]) -> bool {
    items.len() <= FEW_ITEMS && length(&language.markdown(&amounts(pack, items))) <= TITLE_PART
}

/// Whether a list of what to gather would only repeat the title.
pub(super) fn title_says_all(language: Language, pack: &Pack, plan: &Plan) -> bool {
    fits_title(language, pack, &plan.raw)
        && plan
            .raw
            .iter()
            .all(|&entry| in_stacks(pack, entry).is_none())
}

pub(super) fn title(
    language: Language,
    Request { pack, order, .. }: &Request,
    plan: &Plan,
) -> Text {
    let total = |items: &[(Item, u64)]| {
        items
            .iter()
            .map(|&(_, count)| i128::from(count))
            .sum::<i128>()
    };
    let targets = if fits_title(language, pack, &order.targets) {
        amounts(pack, &order.targets)
    } else {
        msg!(
            "craft-many-items",
            count = total(&order.targets),
            kinds = order.targets.len()
        )
    };
    let any_raw = |is: &dyn Fn(Item) -> bool| plan.raw.iter().any(|&(item, _)| is(item));
    if plan.raw.is_empty() {
        msg!("craft-title-nothing-to-gather", targets = targets)
    } else if !plan.steps.is_empty() || !plan.stock_used.is_empty() {
        let raw = if title_says_all(language, pack, plan)
            || (plan.raw.len() == 1 && fits_title(language, pack, &plan.raw))
        {
            amounts(pack, &plan.raw)
        } else {
            msg!(
                "craft-many-raw-items",
                count = total(&plan.raw),
                kinds = plan.raw.len()
            )
        };
        msg!("craft-title", targets = targets, raw = raw)
    } else if any_raw(&|item| !pack.data(item).recipes.is_empty()) {
        msg!("craft-title-left-raw", targets = targets)
    } else if any_raw(&|item| pack.game.is_own() || pack.id(item).contains(':')) {
        msg!("craft-title-no-recipe", targets = targets)
    } else {
        msg!("craft-title-gathered", targets = targets)
    }
}

/// The answer to a question, how the request was read, and the fuel.
pub(super) fn introduction(request: &Request, plan: &Plan) -> Vec<Text> {
    let mut lines: Vec<Text> = request
        .notes
        .iter()
        .filter_map(|note| match note {
            Note::Asked(item) => Some(how_much(request, plan, *item)),
            _ => None,
        })
        .collect();
    lines.extend(notes(request));
    lines.extend(inherited(request, plan));
    lines.extend(idle_choices(request, plan));
    lines.extend(fuel(request, plan));
    lines
}

fn how_much(Request { pack, order, .. }: &Request, plan: &Plan, item: Item) -> Text {
    let burnt = plan.fuels(pack, order);
    let taken = |item| {
        plan.shortfall(item)
            .saturating_add(amount_of(&plan.stock_used, item))
            .saturating_add(amount_of(&burnt, item))
    };
    // The `logs` of a birch fence are birch, and oak for its sticks.
    let kin = pack
        .kin(item, plan.items())
        .into_iter()
        .filter(|&kin| taken(kin) > 0)
        .map(|kin| amount_in_stacks(pack, (kin, taken(kin))))
        .collect_vec();
    if !kin.is_empty() {
        return Text::bold(msg!("craft-takes", amount = Text::and(kin)));
    }
    // A plan for 64 sand smelts nothing, but the question about its fuel is clear.
    let smelts = if plan.steps.is_empty() {
        order
            .targets
            .iter()
            .fold(0, |sum: u64, &(_, count)| sum.saturating_add(count))
    } else {
        plan.smelts()
    };
    let fuels = &pack.game.fuel;
    let is_fuel = fuels.proper.iter().any(|id| id == pack.id(item));
    let count = match taken(item) {
        0 if is_fuel => fuels.to_smelt(pack.id(item), smelts).unwrap_or(0),
        count => count,
    };
    match count {
        0 => msg!("craft-takes-none", item = pack.name(item)),
        count => Text::bold(msg!(
            "craft-takes",
            amount = amount_in_stacks(pack, (item, count))
        )),
    }
}

/// For each choice of recipe that makes no difference to what is gathered, a line that says so.
fn idle_choices(request: &Request, plan: &Plan) -> Vec<Text> {
    let Request { pack, order, .. } = request;
    let seconds = |station| pack.game.smelting_seconds(station);
    let choices = order.choices.iter().zip(request.written_choices());
    let own = choices.filter(|((_, choice), written)| {
        choice.is_some() && !request.inherited.choices.contains(written)
    });
    let mut lines = Vec::new();
    for (&(item, _), _) in own.rev().take(CHOICES_COMPARED) {
        let name = pack.name(item);
        let Some(step) = plan.steps.iter().find(|step| step.item == item) else {
            lines.push(msg!("craft-choice-unused", item = name));
            continue;
        };
        if gathers_as_by_default(pack, order, plan, item) {
            let is_faster = seconds(step.station).is_some()
                && seconds(step.station) < seconds(Station::Furnace);
            lines.push(if is_faster {
                msg!("craft-choice-only-faster", item = name)
            } else {
                msg!("craft-choice-same", item = name)
            });
        }
    }
    lines
}

/// What the plan takes for granted.
pub(super) fn small_print(Request { pack, order, .. }: &Request, plan: &Plan) -> Option<Text> {
    let game = pack.game;
    let mut sentences = Vec::from_iter(
        (!game.title.is_empty()).then(|| Text::from(format!("{} {}", game.title, game.version))),
    );
    if plan.steps.iter().any(|step| step.takes_any_wood) {
        sentences.push(msg!(
            "craft-any-wood",
            wood = wood_name(pack, order.wood.as_deref())
        ));
    }
    if !game.is_own() && plan.steps.iter().any(|step| step.station == Station::Other) {
        sentences.push(msg!("craft-mod-station"));
    }
    for note in game.gather_notes.iter().filter(|note| {
        plan.raw
            .iter()
            .any(|&(item, _)| note.is_about(pack.id(item)))
    }) {
        sentences.push(msg!("craft-gather-note"[&note.note]));
    }
    for note in game.step_notes.iter().filter(|note| {
        order
            .targets
            .iter()
            .any(|&(item, _)| note.is_about(pack.id(item)))
    }) {
        sentences.push(msg!("craft-step-note"[&note.note]));
    }
    (!sentences.is_empty()).then(|| Text::join(" ", sentences))
}
