//! From a command's options to a request for a plan, and back to the arguments that its controls
//! carry.

use itertools::Itertools;

use super::controls::SWITCH_RECIPE;
use super::installed::{built_in, in_force};
use super::options::{HAVE, ITEM, RAW, STONECUTTER, UNKNOWN, USE};
use super::refusal::misread;
use crate::craft::Item;
use crate::craft::import::read_materials;
use crate::craft::item::{Amounts, Counts};
use crate::craft::read::totals;
use crate::craft::request::{Note, Request};
use crate::framework::{Args, Code, CommandError, Context, ControlId, Effort};
use crate::text::fold;

/// Past this many targets times kinds of stock, finding uses for the stock is heavy work.
const HEAVY_STOCK: usize = 30_000;

/// What is to be made, as a command was given it.
#[derive(Default)]
pub(super) struct Targets {
    pub list: Option<String>,
    /// Which column of the command's file to read, if it has a file.
    pub file: Option<Column>,
    /// Multiplies all of it.
    pub times: Option<u64>,
    /// The unknown names that a control has carried over from a file.
    pub unknown: Option<Counts>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Total,
    Missing,
}

/// How it is to be made, as a command was given it.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Settings {
    pub have: Option<String>,
    pub recipes: Option<String>,
    pub raw: Option<String>,
    pub stonecutter: Option<bool>,
}

impl Settings {
    /// Reads `have:`, `use:`, `raw:` and `stonecutter:`, which the command must all have.
    pub(super) fn of(args: &Args) -> Self {
        Self {
            have: args.get(HAVE),
            recipes: args.get(USE),
            raw: args.get(RAW),
            stonecutter: args.get(STONECUTTER),
        }
    }
}

/// The menu that switches a plan's recipes, with the arguments that ask for the same plan.
pub(super) fn carry(request: &Request) -> Result<ControlId, CommandError> {
    let Request {
        pack,
        order,
        unknown,
        ..
    } = request;
    let list = |items: &[(Item, u64)]| {
        items
            .iter()
            .map(|&(item, count)| format!("{} {count}", pack.id(item)))
            .join(", ")
    };
    Ok(SWITCH_RECIPE
        .id()
        .with(ITEM, list(&order.targets))
        .with_some(HAVE, (!order.stock.is_empty()).then(|| list(&order.stock)))
        .with_some(
            USE,
            (!order.choices.is_empty()).then(|| request.written_choices().join(", ")),
        )
        .with_some(STONECUTTER, order.stonecutter.then_some(true))
        .with_some(
            UNKNOWN,
            unknown.as_ref().map(serde_json::to_string).transpose()?,
        ))
}

/// Reads what [`carry`] has written.
pub(super) fn carried(args: &Args) -> (Targets, Settings) {
    let unknown = args
        .get(UNKNOWN)
        .and_then(|json| serde_json::from_str(&json).ok());
    let targets = Targets {
        list: args.get(ITEM),
        unknown,
        ..Targets::default()
    };
    let settings = Settings {
        have: args.get(HAVE),
        recipes: args.get(USE),
        raw: None,
        stonecutter: args.get(STONECUTTER),
    };
    (targets, settings)
}

/// An empty request with the server's recipes, or with the built-in ones and a note if those cannot
/// be read.
pub(super) fn with_any_recipes(context: &mut Context) -> Result<Request, CommandError> {
    match in_force(context) {
        Err(CommandError::Refused(refusal)) => {
            let note = if refusal.is(Code::Limit) {
                Note::PacksTooLarge
            } else {
                Note::PacksUnavailable
            };
            Ok(Request {
                notes: vec![note],
                ..Request::new(built_in(context)?)
            })
        }
        pack => Ok(Request::new(pack?)),
    }
}

/// The same for suggestions, which never wait for large packs to be compiled.
pub(super) fn with_recipes_at_hand(context: &mut Context) -> Result<Request, CommandError> {
    with_any_recipes(context).or_else(|_| Ok(Request::new(built_in(context)?)))
}

pub(super) fn read(
    context: &mut Context,
    targets: Targets,
    settings: &Settings,
) -> Result<Request, CommandError> {
    let mut request = with_any_recipes(context)?;
    read_targets(context, &mut request, targets)?;
    read_settings(context, &mut request, settings)?;
    Ok(request)
}

/// Replaces the request's targets.
pub(super) fn read_targets(
    context: &Context,
    request: &mut Request,
    targets: Targets,
) -> Result<(), CommandError> {
    let mut items = read_items(context, request, targets.list.as_deref())?;
    request.unknown = targets.unknown;
    if let Some(column) = targets.file {
        let found = read_materials(
            &request.pack,
            context.file()?,
            column == Column::Missing,
            context.limits,
        )?;
        items.extend(found.items);
        request.unknown = Some(found.unknown);
        if let Some(first) = found.skipped.first() {
            request.notes.push(Note::LinesSkipped {
                count: found.skipped.len(),
                first: first.clone(),
            });
        }
    }
    let times = targets.times.unwrap_or(1);
    for (_, count) in request.unknown.iter_mut().flatten() {
        *count = count.saturating_mul(times);
    }
    let items = items
        .into_iter()
        .map(|(item, count)| (item, count.saturating_mul(times)));
    request.order.targets = totals(items, context.limits)?;
    Ok(())
}

/// Replaces the request's stock, and adds to its choices. The word `none` clears the choices of its
/// kind.
pub(super) fn read_settings(
    context: &Context,
    request: &mut Request,
    settings: &Settings,
) -> Result<(), CommandError> {
    request.order.stock = read_items(context, request, settings.have.as_deref())?;
    require_effort(
        context,
        request.order.targets.len(),
        request.order.stock.len(),
    )?;
    if let Some(stonecutter) = settings.stonecutter {
        request.order.stonecutter = stonecutter;
    }
    let mut raw = settings.raw.as_deref();
    let mut recipes = settings.recipes.as_deref();
    if raw.take_if(|text| fold(text) == "none").is_some() {
        request.order.choices.retain(|(_, recipe)| recipe.is_some());
    }
    if recipes.take_if(|text| fold(text) == "none").is_some() {
        request.order.choices.retain(|(_, recipe)| recipe.is_none());
    }
    for (item, _) in read_items(context, request, raw)? {
        request.order.choose(item, None);
    }
    choose_recipes(request, recipes.unwrap_or_default())
}

pub(super) fn choose_recipes(request: &mut Request, text: &str) -> Result<(), CommandError> {
    request
        .choose_recipes(text)
        .map_err(|error| misread(error, text))
}

pub(super) fn read_items(
    context: &Context,
    request: &mut Request,
    list: Option<&str>,
) -> Result<Amounts, CommandError> {
    let Some(list) = list else {
        return Ok(Vec::new());
    };
    request
        .read_items(list, context.limits)
        .map_err(|error| misread(error, list))
}

/// Asks for the effort that a plan with so many kinds of target and of stock takes.
pub(super) fn require_effort(
    context: &Context,
    targets: usize,
    stock: usize,
) -> Result<(), CommandError> {
    context.require(if targets * stock > HEAVY_STOCK {
        Effort::Heavy
    } else {
        Effort::Ordinary
    })
}
