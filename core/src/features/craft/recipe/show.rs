//! `/recipe show`: the ways to make an item, and what uses it.

use itertools::Itertools;
use serde::Serialize;
use tablewright_craft::item::ExactCounts;
use tablewright_craft::read::read_item;
use tablewright_craft::recipes::{Recipe, RecipeChoice, Slot, choice};
use tablewright_craft::request::Request;
use tablewright_craft::{Exact, Item, Pack, ReadError, Station};
use tablewright_text::i18n::{Text, msg};

use crate::features::craft::notes::{first_few, notes};
use crate::features::craft::options::{GAME, ITEM};
use crate::features::craft::phrases::named_amount;
use crate::features::craft::refusal::misread;
use crate::features::craft::request::{PlanOptions, offer_games, start_with_any_recipes};
use crate::features::craft::suggest::{suggest_games, suggest_items};
use crate::framework::{Answer, Args, CommandSpec, Context, Response};
use crate::reply::{Family, Reply};

pub(super) const SHOW: CommandSpec = CommandSpec::new("recipe show", show)
    .options(&[
        ITEM.suggesting(suggest_items).spec,
        GAME.suggesting(suggest_games).spec,
    ])
    .examples(&["/recipe show hopper"]);

const MOST_WAYS: usize = 8;
const MOST_USES: usize = 24;
const MOST_ALTERNATIVES: usize = 2;

#[derive(Serialize)]
struct ShowResult {
    item: String,
    recipes: Vec<RecipeResult>,
    used_in: Vec<String>,
}

#[derive(Serialize)]
struct RecipeResult {
    recipe: String,
    station: Station,
    makes: Exact,
    inputs: ExactCounts,
    #[serde(skip_serializing_if = "ExactCounts::is_empty")]
    by_products: ExactCounts,
}

fn show(context: &mut Context, args: &Args) -> Answer {
    let (name, options) = (args.require(ITEM)?, PlanOptions::of(args));
    let mut request = start_with_any_recipes(context, &options)?;

    let item = the_item(context, &mut request, &name)
        .map_err(|error| offer_games(context, &request, Some(&name), misread(error, &name)))?;
    let pack = &request.pack;
    let data = pack.data(item);
    let ways = data
        .default
        .into_iter()
        .chain(0..data.recipes.len())
        .unique()
        .collect_vec();
    let key = |index| choice::key(pack, item, &RecipeChoice::plain(index));

    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("recipe-ways", item = pack.name(item), count = ways.len()),
    );
    reply.lines(notes(&request));
    reply.lines((ways.len() > MOST_WAYS).then(|| msg!("recipe-first-ways", count = MOST_WAYS)));
    for &index in ways.iter().take(MOST_WAYS) {
        let recipe = &data.recipes[index];
        let chosen_by = format!("use:{}", choice::written(pack, item, &key(index)));
        let chosen_by = (data.default != Some(index)).then(|| Text::code(&chosen_by));
        let station = recipe
            .place
            .as_deref()
            .map_or_else(|| msg!("recipe-station"[recipe.station.id()]), Text::from);
        reply.field(
            station,
            Text::lines(way(pack, recipe).into_iter().chain(chosen_by)),
        );
    }
    let takes_it = |recipe: &Recipe| recipe.slots.iter().any(|slot| slot.options.contains(&item));
    let uses = pack
        .items()
        .filter(|&other| pack.data(other).recipes.iter().any(takes_it));
    let uses = uses.sorted_by_key(|&other| pack.name(other)).collect_vec();
    reply.field(
        msg!("recipe-used-in"),
        first_few(uses.iter().map(|&other| pack.name(other).into()), MOST_USES),
    );

    let described = |index: usize| {
        let recipe = &data.recipes[index];
        let inputs = recipe
            .slots
            .iter()
            .map(|slot| (slot.pick(&[]), recipe.exactly(slot.count)));
        RecipeResult {
            recipe: key(index),
            station: recipe.station,
            makes: recipe.exactly(recipe.makes),
            inputs: pack.exact_counts(inputs),
            by_products: pack.exact_counts(
                recipe
                    .by_products
                    .iter()
                    .map(|&(item, count)| (item, recipe.exactly(count))),
            ),
        }
    };
    Ok(Response::Message(
        reply.with_result(ShowResult {
            item: data.id.clone(),
            recipes: ways.into_iter().map(described).collect(),
            used_in: uses
                .into_iter()
                .map(|other| pack.id(other).into())
                .collect(),
        }),
    ))
}

/// People type an amount or a question here too, as they do for a plan.
fn the_item(context: &Context, request: &mut Request, text: &str) -> Result<Item, ReadError> {
    match request.read_list(text, context.limits)?[..] {
        [only] => Ok(only.item),
        _ => read_item(request.reader(), text),
    }
}

/// What a recipe makes from what, and its grid if it has one.
fn way(pack: &Pack, recipe: &Recipe) -> Vec<Text> {
    let ingredient = |(slot, letter): (&Slot, char)| match recipe.shape {
        Some(_) => msg!(
            "recipe-lettered",
            ingredient = ingredient(pack, slot, recipe.exactly(slot.count)),
            letter = letter.to_string()
        ),
        None => ingredient(pack, slot, recipe.exactly(slot.count)),
    };
    let inputs = Text::list(recipe.slots.iter().zip(('A'..='Z').cycle()).map(ingredient));
    let results = [(recipe.result, recipe.makes)]
        .into_iter()
        .chain(recipe.by_products.iter().copied());
    let made = Text::and(
        results.map(|(item, count)| named_amount(pack.name(item), recipe.exactly(count))),
    );
    let line = if recipe.is_copy {
        msg!("craft-step-copy", made = made, inputs = inputs)
    } else {
        msg!("recipe-way", made = made, inputs = inputs)
    };
    let cell = |letter: char| {
        if letter == '.' {
            '·'
        } else {
            letter.to_ascii_uppercase()
        }
    };
    let grid = recipe
        .shape
        .as_ref()
        .map(|shape| Text::code_block(shape.split('/').map(|row| row.chars().map(cell).join(" "))));
    [line].into_iter().chain(grid).collect()
}

fn ingredient(pack: &Pack, slot: &Slot, count: Exact) -> Text {
    let first = slot.pick(&[]);
    let name = choice::slot_name(pack, slot, first);
    if slot.options.len() == 1 || name != pack.name(first) {
        return named_amount(name, count);
    }
    let names = slot
        .options
        .iter()
        .take(MOST_ALTERNATIVES)
        .map(|&option| Text::from(pack.name(option)));
    let others = (slot.options.len() > MOST_ALTERNATIVES).then(|| msg!("recipe-or-the-like"));
    msg!(
        "craft-amount",
        count = count,
        item = Text::or(names.chain(others))
    )
}
