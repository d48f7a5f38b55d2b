//! Autocomplete for lists of items and of recipes.

use super::request::{self, Settings, Targets, with_recipes_at_hand};
use super::switches::switches;
use crate::craft::read::{complete_list, completions, entry_spans};
use crate::craft::recipes::choice;
use crate::craft::{Item, Pack};
use crate::framework::{Args, Context};
use crate::reply::ChoiceDraft;
use crate::reply::limits::MENU_CHOICES;
use crate::text::name_key;

pub(super) fn suggest_items(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let Ok(request) = with_recipes_at_hand(context) else {
        return Vec::new();
    };
    let pack = &request.pack;
    completed_lists(pack, typed, |name| {
        if name.is_empty() {
            pack.game
                .favourites
                .iter()
                .filter_map(|id| pack.item(id))
                .collect()
        } else {
            completions(pack, name)
        }
    })
}

/// A suggestion replaces all that was typed, so each is the whole list.
pub(super) fn completed_lists(
    pack: &Pack,
    typed: &str,
    candidates: impl FnOnce(&str) -> Vec<Item>,
) -> Vec<ChoiceDraft> {
    complete_list(pack, typed, candidates)
        .take(MENU_CHOICES)
        .map(ChoiceDraft::of)
        .collect()
}

/// For a command whose targets are not typed: the recipes of the item that is being named.
pub(super) fn suggest_recipes(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, None, &Settings::default(), typed)
}

/// The same, after the other recipes that a plan for `list` could use.
pub(super) fn suggest_recipes_for(
    context: &mut Context,
    list: Option<String>,
    settings: &Settings,
    typed: &str,
) -> Vec<ChoiceDraft> {
    let planned = request::read(
        context,
        Targets {
            list,
            ..Targets::default()
        },
        settings,
    );
    let Ok(request) = planned.or_else(|_| with_recipes_at_hand(context)) else {
        return Vec::new();
    };
    let pack = &request.pack;
    let mut choices = Vec::new();
    if let Ok(plan) = pack.plan(&request.order) {
        choices.extend(
            switches(pack, &request.order, &plan)
                .into_iter()
                .map(|switch| switch.value),
        );
    }
    let (earlier, last) = typed.split_at(entry_spans(typed).pop().map_or(0, |span| span.start));
    if let Some(found) = pack.recognise(last.split('=').next().unwrap_or_default()) {
        let options = choice::options(pack, found.item);
        choices.extend(
            options
                .iter()
                .map(|option| choice::written(pack, found.item, &option.key)),
        );
    }
    choices.retain(|choice| name_key(choice).contains(&name_key(last)));
    choices
        .iter()
        .map(|choice| ChoiceDraft::of(format!("{earlier}{choice}")))
        .collect()
}
