//! `/craft` and `/materials`: what to gather and craft.

mod message;
mod pages;
mod picture;
mod result;
mod view;

use tablewright_craft::request::Request;
use tablewright_text::i18n::{Text, msg};

use self::message::{Shown, message};
use super::carry::carried;
use super::compiled::built_in_named;
use super::controls::{
    SHOW_DIAGRAM, SWITCH_RECIPE, SWITCH_STONECUTTER, TURN_PAGE, USE_LISTED_STOCK,
};
use super::options::{FILE, FUEL, GAME, HAVE, ITEM, MISSING_ONLY, RAW, STONECUTTER, USE, WOOD};
use super::request::{self, Column, PlanOptions, Targets};
use super::suggest::{
    suggest_fuels, suggest_games, suggest_items, suggest_recipes, suggest_recipes_for,
    suggest_woods,
};
use crate::framework::{
    Answer, Args, CommandError, CommandSpec, Context, Feature, PAGE, Param, Response,
};
use crate::reply::limits::FIELD_VALUE;
use crate::reply::{ChoiceDraft, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CRAFT, MATERIALS],
    controls: &[
        SWITCH_RECIPE.handled_by(switch_recipe),
        TURN_PAGE.handled_by(turn_page),
        SHOW_DIAGRAM.handled_by(show_diagram),
        SWITCH_STONECUTTER.handled_by(switch_stonecutter),
        USE_LISTED_STOCK.handled_by(use_listed_stock),
    ],
    result: &[
        (
            "items raw leftovers stock_used returned",
            "Each item's id with its count",
        ),
        ("unknown", "Each name that is no item's, with its count"),
        (
            "smelts fuel",
            "How much is smelted, and its `coal`, its `seconds` and any other fuel's count",
        ),
        (
            "steps",
            "In working order. Each has `item`, `recipe` (as `use:` takes it), `station`, \
             `place` (a mod's or another game's station), `inputs`, any `by_products`, `needed`, `crafts`, \
             `produced` and `leftover`",
        ),
    ],
    ..Feature::EMPTY
};

const COUNT: Param<u64> = Param::integer("count", 1..=1_000_000_000);

const CRAFT: CommandSpec = CommandSpec::new("craft", craft)
    .options(&[
        ITEM.suggesting(suggest_items).spec,
        COUNT.spec,
        HAVE.suggesting(suggest_items).spec,
        USE.suggesting(suggest_plans_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        STONECUTTER.spec,
        WOOD.suggesting(suggest_woods).spec,
        FUEL.suggesting(suggest_fuels).spec,
        GAME.suggesting(suggest_games).spec,
    ])
    .examples(&[
        "/craft book 2",
        "/craft 2 stacks of glass, hopper 5 have:iron block 1",
        "/craft stick 4 use:stick=bamboo",
    ]);

const MATERIALS: CommandSpec = CommandSpec::new("materials", materials)
    .options(&[
        FILE.required().spec,
        MISSING_ONLY.spec,
        COUNT.spec,
        HAVE.suggesting(suggest_items).spec,
        USE.suggesting(suggest_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        STONECUTTER.spec,
        WOOD.suggesting(suggest_woods).spec,
        FUEL.suggesting(suggest_fuels).spec,
        GAME.suggesting(suggest_games).spec,
    ])
    .examples(&["/materials file:house.csv stonecutter:true"]);

fn craft(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        list: args.get(ITEM),
        times: args.get(COUNT),
        ..Targets::default()
    };
    let request = request::read(context, targets, &PlanOptions::of(args))?;
    message(context, request, Shown::Page(1)).map(Response::Message)
}

fn materials(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        file: Some(Column::of(args)),
        times: args.get(COUNT),
        ..Targets::default()
    };
    let request = request::read(context, targets, &PlanOptions::of(args))?;
    message(context, request, Shown::Page(1)).map(Response::Message)
}

fn carried_request(context: &mut Context, args: &Args) -> Result<Request, CommandError> {
    let (targets, options) = carried(args);
    request::read(context, targets, &options)
}

fn switch_recipe(context: &mut Context, args: &Args) -> Answer {
    let mut request = carried_request(context, args)?;
    request::choose_recipes(&mut request, args.choice()?)?;
    message(context, request, Shown::Page(1)).map(Response::Update)
}

fn turn_page(context: &mut Context, args: &Args) -> Answer {
    let request = carried_request(context, args)?;
    message(context, request, Shown::Page(args.get(PAGE).unwrap_or(1))).map(Response::Update)
}

fn show_diagram(context: &mut Context, args: &Args) -> Answer {
    let request = carried_request(context, args)?;
    message(context, request, Shown::Diagram).map(Response::Update)
}

fn switch_stonecutter(context: &mut Context, args: &Args) -> Answer {
    let mut request = carried_request(context, args)?;
    request.order.stonecutter = !request.order.stonecutter;
    message(context, request, Shown::Page(1)).map(Response::Update)
}

fn use_listed_stock(context: &mut Context, args: &Args) -> Answer {
    let mut request = carried_request(context, args)?;
    request.use_listed_stock(context.limits)?;
    request::require_effort(
        context,
        request.order.targets.len(),
        request.order.stock.len(),
    )?;
    message(context, request, Shown::Page(1)).map(Response::Update)
}

fn suggest_plans_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, args.get(ITEM), &PlanOptions::of(args), typed)
}

/// Adds to the help page of `/craft` the raw items, which only the recipes know.
pub(crate) fn add_help(context: &Context, command: &CommandSpec, reply: &mut Reply) {
    if command.name != CRAFT.name {
        return;
    }
    let Ok(pack) = built_in_named(context) else {
        return;
    };
    let mut heading = msg!("craft-raw-items");
    let mut names = Vec::new();
    let mut bytes = 0;
    for name in pack
        .raw_ingredients()
        .into_iter()
        .map(|item| pack.name(item))
    {
        if bytes + name.len() > FIELD_VALUE {
            reply.field(heading, Text::list(names.drain(..)));
            heading = msg!("craft-raw-items-continued");
            bytes = 0;
        }
        names.push(name);
        bytes += name.len() + ", ".len();
    }
    reply.field(heading, Text::list(names));
}
