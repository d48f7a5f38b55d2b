//! The other recipes that a plan could use.

use std::cmp::Reverse;

use indexmap::IndexMap;
use tablewright_craft::plan::compare::saving;
use tablewright_craft::plan::one_craft;
use tablewright_craft::recipes::RecipeChoice;
use tablewright_craft::recipes::choice::{self, RecipeOption};
use tablewright_craft::{Item, Order, Pack, Plan, Station};
use tablewright_text::i18n::{Text, msg};

use super::phrases::exact_amounts;
use crate::reply::ChoiceDraft;
use crate::reply::limits::MENU_CHOICES;

/// Each recipe costs a plan to compare, so a larger plan has fewer compared.
const MOST_STEPS_PLANNED: usize = 12_000;

struct Switch {
    item: Item,
    choice: Option<RecipeChoice>,
    draft: ChoiceDraft,
    detail: Option<Text>,
}

/// The way back from a switch comes first, and then what would save most. None makes a loop.
pub(super) fn switches(pack: &Pack, order: &Order, plan: &Plan) -> Vec<ChoiceDraft> {
    let is_switched = |item: Item| order.choices.iter().any(|(switched, _)| *switched == item);
    let made = plan
        .steps
        .iter()
        .rev()
        .map(|step| (step.item, step.needed, Some(&step.choice)));
    let mut in_plan: Vec<_> = made
        .chain(plan.raw.iter().map(|&(item, count)| (item, count, None)))
        .collect();
    let mut candidates = IndexMap::new();
    // Those nearest the targets are what people look for, and those with the most can save most.
    for by_amount in [false, true] {
        in_plan.sort_by_key(|&(item, count, _)| {
            (!is_switched(item), by_amount.then_some(Reverse(count)))
        });
        let switches = in_plan
            .iter()
            .flat_map(|&(item, _, current)| others(pack, order, item, current));
        candidates.extend(
            switches
                .take(MENU_CHOICES)
                .map(|switch| (switch.draft.value.clone(), switch)),
        );
        if candidates.len() < MENU_CHOICES {
            break;
        }
    }
    let affordable = MOST_STEPS_PLANNED / (plan.steps.len() * (1 + order.stock.len() / 8)).max(1);
    let first_compared = candidates.len().saturating_sub(affordable);

    let mut ranked = Vec::new();
    for (index, switch) in candidates.into_values().enumerate() {
        let saved = (index >= first_compared)
            .then(|| saving(pack, order, plan, switch.item, switch.choice))
            .flatten()
            .unwrap_or(0);
        let saves = (saved > 0).then(|| msg!("craft-switch-saves", count = saved));
        let draft = switch
            .draft
            .detail(Text::join(" · ", saves.into_iter().chain(switch.detail)));
        ranked.push(((!is_switched(switch.item), Reverse(saved.max(0))), draft));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, draft)| draft).collect()
}

fn others(pack: &Pack, order: &Order, item: Item, current: Option<&RecipeChoice>) -> Vec<Switch> {
    let mut switches = Vec::new();
    if current.is_some() && pack.default_choice(item).is_none() {
        let label = msg!("craft-switch-gathered", item = pack.name(item));
        let draft = ChoiceDraft::new(label, choice::written(pack, item, choice::RAW));
        switches.push(Switch {
            item,
            choice: None,
            draft,
            detail: None,
        });
    }
    for option in choice::options(pack, item) {
        let is_minor = pack
            .game
            .minor_recipes
            .iter()
            .any(|pattern| pattern.matches(&option.key));
        if !is_minor
            && current != Some(&option.choice)
            && let Some(inputs) = one_craft(pack, order, item, &option.choice)
        {
            let draft = ChoiceDraft::new(
                label(pack, item, &option),
                choice::written(pack, item, &option.key),
            );
            switches.push(Switch {
                item,
                choice: Some(option.choice),
                draft,
                detail: Some(Text::list(exact_amounts(pack, inputs))),
            });
        }
    }
    switches
}

fn label(pack: &Pack, item: Item, option: &RecipeOption) -> Text {
    let recipe = &pack.data(item).recipes[option.choice.recipe];
    let name = pack.name(item);
    let station = recipe
        .place
        .as_ref()
        .map_or(recipe.station, |_| Station::Other)
        .id();
    let inputs = Text::list(&option.ingredients);
    let label = match (option.names_station, option.ingredients.is_empty()) {
        (true, true) => msg!("craft-switch-at"[station], item = name),
        (true, false) => msg!(
            "craft-switch-from-at"[station],
            item = name,
            inputs = inputs
        ),
        (false, _) => msg!("craft-switch-from", item = name, inputs = inputs),
    };
    match &recipe.place {
        Some(place) => msg!("craft-at-place", what = label, place = &place[..]),
        None => label,
    }
}
