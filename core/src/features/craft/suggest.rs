//! Autocomplete for lists of items and of recipes, and for woods, fuels and games.

use tablewright_craft::names::name_from_id;
use tablewright_craft::read::{complete_list, completions};
use tablewright_craft::recipes::choice;
use tablewright_craft::request::Request;
use tablewright_craft::{Item, Pack};
use tablewright_text::list::entry_spans;
use tablewright_text::name_key;

use super::compiled::{Chosen, built_in_named};
use super::request::{self, PlanOptions, Targets, start_with_any_recipes};
use super::setup::Setup;
use super::switches::switches;
use crate::framework::{Args, CommandError, Context};
use crate::reply::ChoiceDraft;
use crate::reply::limits::MENU_CHOICES;

/// Suggestions never wait for large packs to be compiled.
fn with_recipes_at_hand(
    context: &mut Context,
    options: &PlanOptions,
) -> Result<Request, CommandError> {
    start_with_any_recipes(context, options).or_else(|error| match options.game {
        Some(_) => Err(error),
        None => built_in_named(context).map(Request::new),
    })
}

pub(super) fn suggest_own_games(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let games = Setup::here(context).unwrap_or_default().games;
    ChoiceDraft::matching(typed, games.into_iter().map(|game| game.name))
}

pub(super) fn suggest_games(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let setup = Setup::here(context).unwrap_or_default();
    ChoiceDraft::matching(typed, Chosen::all(&setup).map(|game| game.name().into()))
}

pub(super) fn suggest_woods(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let request = with_recipes_at_hand(context, &PlanOptions::of(args));
    ChoiceDraft::matching(
        typed,
        request
            .iter()
            .flat_map(|request| request.pack.woods())
            .map(name_from_id),
    )
}

pub(super) fn suggest_fuels(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let Ok(Request { pack, .. }) = with_recipes_at_hand(context, &PlanOptions::of(args)) else {
        return Vec::new();
    };
    let mut fuels: Vec<_> = pack
        .items()
        .filter_map(|item| Some((pack.game.fuel.to_smelt(pack.id(item), 1_000)?, item)))
        .collect();
    fuels.sort();
    ChoiceDraft::matching(
        typed,
        fuels.into_iter().map(|(_, item)| pack.name(item).into()),
    )
}

pub(super) fn suggest_items(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let Ok(request) = with_recipes_at_hand(context, &PlanOptions::of(args)) else {
        return Vec::new();
    };
    let pack = &request.pack;
    completed_lists(pack, typed, |name| {
        if name.is_empty() && pack.game.favourites.is_empty() {
            pack.items()
                .filter(|&item| pack.data(item).default.is_some())
                .collect()
        } else if name.is_empty() {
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
pub(super) fn suggest_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, None, &PlanOptions::of(args), typed)
}

/// The same, after the other recipes that a plan for `list` could use.
pub(super) fn suggest_recipes_for(
    context: &mut Context,
    list: Option<String>,
    options: &PlanOptions,
    typed: &str,
) -> Vec<ChoiceDraft> {
    let planned = request::read(
        context,
        Targets {
            list,
            ..Targets::default()
        },
        options,
    );
    let Ok(request) = planned.or_else(|_| with_recipes_at_hand(context, options)) else {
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
    if let Some(found) = pack.recognise(choice::written_item(last)) {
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
