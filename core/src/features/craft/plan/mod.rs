//! `/craft` and `/materials`: what to gather and craft.

mod picture;
mod result;
mod tree;
mod view;

use self::result::PlanResult;
use super::controls::{ASK_PROJECT_NAME, START_PROJECT, SWITCH_RECIPE};
use super::installed::built_in;
use super::options::{FILE, HAVE, ITEM, RAW, STONECUTTER, USE};
use super::request::{self, Column, Settings, Targets};
use super::suggest::{suggest_items, suggest_recipes, suggest_recipes_for};
use super::switches::switches;
use crate::craft::request::Request;
use crate::framework::{
    Answer, Args, Command, CommandError, CommandSpec, Context, Feature, Param, Response,
};
use crate::i18n::{Text, msg};
use crate::reply::limits::FIELD_VALUE;
use crate::reply::{ChoiceDraft, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[CRAFT, MATERIALS],
    controls: &[SWITCH_RECIPE.handled_by(switch_recipe)],
    ..Feature::EMPTY
};

const COUNT: Param<u64> = Param::integer("count", 1..=1_000_000_000);
const MISSING_ONLY: Param<bool> = Param::boolean("missing_only");

const CRAFT: CommandSpec = CommandSpec::new("craft", craft)
    .options(&[
        ITEM.suggesting(suggest_items).spec,
        COUNT.spec,
        HAVE.suggesting(suggest_items).spec,
        USE.suggesting(suggest_plans_recipes).spec,
        RAW.suggesting(suggest_items).spec,
        STONECUTTER.spec,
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
    ])
    .examples(&["/materials file:house.csv stonecutter:true"]);

fn craft(context: &mut Context, args: &Args) -> Answer {
    let targets = Targets {
        list: args.get(ITEM),
        times: args.get(COUNT),
        ..Targets::default()
    };
    let request = request::read(context, targets, &Settings::of(args))?;
    plan(context, request).map(Response::Message)
}

fn materials(context: &mut Context, args: &Args) -> Answer {
    let column = if args.flag(MISSING_ONLY) {
        Column::Missing
    } else {
        Column::Total
    };
    let targets = Targets {
        file: Some(column),
        times: args.get(COUNT),
        ..Targets::default()
    };
    let request = request::read(context, targets, &Settings::of(args))?;
    plan(context, request).map(Response::Message)
}

fn switch_recipe(context: &mut Context, args: &Args) -> Answer {
    let (targets, settings) = request::carried(args);
    let mut request = request::read(context, targets, &settings)?;
    request::choose_recipes(&mut request, args.choice()?)?;
    plan(context, request).map(Response::Update)
}

fn plan(context: &Context, request: Request) -> Result<Reply, CommandError> {
    let plan = request.pack.plan(&request.order)?;
    let mut reply = view::plan(context.language, &request, &plan)?;
    reply.picture = picture::diagram(
        context.language,
        &request,
        &plan,
        context.limits.pictured_items,
    );

    let switches = switches(&request.pack, &request.order, &plan);
    let is_in_server = context.caller.server.is_some();
    if is_in_server || !switches.is_empty() {
        let menu = request::carry(&request)?.fitted(&mut reply, CRAFT.name);
        let start = ASK_PROJECT_NAME
            .id()
            .opening(&menu.for_control(START_PROJECT));
        reply.menu(menu, &msg!("craft-switch-menu"), switches);
        if is_in_server {
            reply.buttons([start.button(msg!("project-start"))]);
        }
    }
    Ok(reply.with_lazy_result(move || PlanResult::new(&request, &plan)))
}

fn suggest_plans_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    suggest_recipes_for(context, args.get(ITEM), &Settings::of(args), typed)
}

/// Adds to the help page of `/craft` the raw items, which only the recipes know.
pub(crate) fn add_help(context: &Context, command: &Command, reply: &mut Reply) {
    if command.name != CRAFT.name {
        return;
    }
    let Ok(pack) = built_in(context) else { return };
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
