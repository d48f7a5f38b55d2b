//! The other recipes that a plan could use.

use super::words::amounts;
use crate::craft::plan::one_craft;
use crate::craft::recipes::choice::{self, RecipeOption};
use crate::craft::{Order, Pack, Plan};
use crate::i18n::{Text, msg};
use crate::reply::ChoiceDraft;
use crate::reply::limits::MENU_CHOICES;

/// The nearest to the targets come first. None of them makes a loop.
pub(super) fn switches(pack: &Pack, order: &Order, plan: &Plan) -> Vec<ChoiceDraft> {
    let made = plan
        .steps
        .iter()
        .rev()
        .map(|step| (step.item, Some(&step.choice)));
    let mut in_plan: Vec<_> = made
        .chain(plan.raw.iter().map(|&(item, _)| (item, None)))
        .collect();
    // Whatever was switched comes first, so that there is always a way back.
    in_plan.sort_by_key(|(item, _)| order.choices.iter().all(|(switched, _)| switched != item));

    let mut switches = Vec::new();
    for (item, current) in in_plan {
        let name = pack.name(item);
        if current.is_some() && pack.default_choice(item).is_none() {
            switches.push(ChoiceDraft::new(
                msg!("craft-switch-gathered", item = name),
                choice::written(pack, item, choice::RAW),
            ));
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
                let value = choice::written(pack, item, &option.key);
                switches.push(
                    ChoiceDraft::new(label(name, option), value).detail(amounts(pack, &inputs)),
                );
            }
        }
        if switches.len() >= MENU_CHOICES {
            break;
        }
    }
    switches
}

fn label(
    item: &str,
    RecipeOption {
        ingredients,
        station,
        ..
    }: RecipeOption,
) -> Text {
    match station {
        Some(station) if ingredients.is_empty() => {
            msg!("craft-switch-at"[station.id()], item = item)
        }
        Some(station) => msg!(
            "craft-switch-from-at"[station.id()],
            item = item,
            inputs = Text::list(ingredients)
        ),
        None => msg!(
            "craft-switch-from",
            item = item,
            inputs = Text::list(ingredients)
        ),
    }
}
