//! From a command's options to a request for a plan.

use itertools::Itertools;
use tablewright_craft::game::Game;
use tablewright_craft::import::read_materials;
use tablewright_craft::item::{Amounts, Counts};
use tablewright_craft::note::{FileNote, Note};
use tablewright_craft::read::{Means, Reader, means_in_words, totals};
use tablewright_craft::request::Request;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::msg;

use super::compiled::{Chosen, built_in_named};
use super::options::{FUEL, GAME, HAVE, MISSING_ONLY, RAW, STONECUTTER, USE, WOOD};
use super::refusal::misread;
use super::setup::{MINECRAFT, Setup, is_minecraft};
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, Effort};

/// Past this many targets times kinds of stock, finding uses for the stock is heavy work.
const HEAVY_STOCK: usize = 30_000;
/// A longer list, in bytes, is not tried in other games.
const LONGEST_LIST_TRIED: usize = 400;

/// What is to be made, as a command was given it.
#[derive(Default, Clone)]
pub(super) struct Targets {
    pub list: Option<String>,
    /// Which column of the command's file to read, if it has a file.
    pub file: Option<Column>,
    /// Multiplies all of it.
    pub times: Option<u64>,
    /// What a control has carried over from a file.
    pub unknown: Option<Counts>,
    pub notes: Vec<FileNote>,
    pub listed_stock: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Total,
    Missing,
}

impl Column {
    pub(super) fn of(args: &Args) -> Self {
        if args.flag(MISSING_ONLY) {
            Self::Missing
        } else {
            Self::Total
        }
    }
}

/// How it is to be made, as a command was given it.
#[derive(Default, Clone, PartialEq, Eq)]
pub(super) struct PlanOptions {
    pub have: Option<String>,
    pub recipes: Option<String>,
    pub raw: Option<String>,
    pub stonecutter: Option<bool>,
    pub wood: Option<String>,
    pub fuel: Option<String>,
    pub game: Option<String>,
    /// They say everything, as a control's do, so the server's settings add nothing.
    pub are_complete: bool,
}

impl PlanOptions {
    /// Reads those of the options that the command has.
    pub(super) fn of(args: &Args) -> Self {
        Self {
            have: args.get_if_declared(HAVE),
            recipes: args.get_if_declared(USE),
            raw: args.get_if_declared(RAW),
            stonecutter: args.get_if_declared(STONECUTTER),
            wood: args.get_if_declared(WOOD),
            fuel: args.get_if_declared(FUEL),
            game: args.get_if_declared(GAME),
            are_complete: false,
        }
    }
}

/// An empty request in the game that the options name, with the server's recipes and settings.
pub(super) fn start(context: &mut Context, options: &PlanOptions) -> Result<Request, CommandError> {
    let mut setup = Setup::here(context)?;
    let named = options
        .game
        .as_deref()
        .or(options.are_complete.then_some(MINECRAFT));
    let game = Chosen::find(&setup, named)?;
    let mut request = Request::new(game.recipes(context, &setup)?);
    request.game = game.stored_name();
    request.has_other_games = named.is_none();
    if !options.are_complete {
        let preferences = std::mem::take(setup.preferences_for(request.game.as_deref()));
        request.prefer(&preferences);
        request.inherited = preferences;
    }
    Ok(request)
}

/// The same, or one with the built-in recipes and a note if the server's cannot be read.
pub(super) fn start_with_any_recipes(
    context: &mut Context,
    options: &PlanOptions,
) -> Result<Request, CommandError> {
    match start(context, options) {
        Err(CommandError::Refused(refusal)) if options.game.is_none() => {
            let note = if refusal.code() == Code::Limit {
                Note::PacksTooLarge
            } else {
                Note::PacksUnavailable
            };
            Ok(Request {
                notes: vec![note],
                ..Request::new(built_in_named(context)?)
            })
        }
        request => request,
    }
}

pub(super) fn read(
    context: &mut Context,
    targets: Targets,
    options: &PlanOptions,
) -> Result<Request, CommandError> {
    let read_as = |context: &mut Context, targets, options: &PlanOptions| {
        let mut request = start_with_any_recipes(context, options)?;
        fill(context, &mut request, targets, options).map(|()| request)
    };
    let list = targets
        .list
        .clone()
        .filter(|list| list.len() <= LONGEST_LIST_TRIED);
    // It is tried whole first, because an item may have a game's name or a wood's in its own.
    read_as(context, targets.clone(), options).or_else(|error| {
        let Some((list, options)) = list.and_then(|list| option_in_words(context, &list, options))
        else {
            return Err(error);
        };
        read_as(
            context,
            Targets {
                list: Some(list),
                ..targets
            },
            &options,
        )
        .map_err(|_| error)
    })
}

/// The items of a list that names its game, wood or fuel, and the options with that among them.
fn option_in_words(
    context: &mut Context,
    list: &str,
    given: &PlanOptions,
) -> Option<(String, PlanOptions)> {
    let mut options = given.clone();
    if let Some((game, items)) = game_in_words(list).filter(|_| given.game.is_none()) {
        options.game = Some(game);
        return Some((items, options));
    }
    let (items, means) = means_in_words(&start(context, given).ok()?.pack, list)?;
    let earlier = match means {
        Means::Wood(wood) => options.wood.replace(wood.into()),
        Means::Choice(choice) => options.recipes.replace(choice),
        Means::Fuel(fuel) => options.fuel.replace(fuel.into()),
    };
    earlier.is_none().then(|| (items.into(), options))
}

/// The built-in game and the items of `2 portals in valheim` or `valheim: 2 portals`.
fn game_in_words(list: &str) -> Option<(String, String)> {
    let words = list
        .split([' ', ':'])
        .filter(|word| !word.is_empty())
        .collect_vec();
    let game = |words: &[&str]| {
        let name = words.join(" ");
        (Game::built_in_called(&name).is_some() || is_minecraft(&name)).then_some(name)
    };
    (1..words.len().min(3)).rev().find_map(|length| {
        let (start, end) = words.split_at(words.len() - length);
        let last = game(end).map(|game| (game, start.join(" ")));
        last.or_else(|| Some((game(&words[..length])?, words[length..].join(" "))))
    })
}

/// Gives an empty request its options and targets.
pub(super) fn fill(
    context: &mut Context,
    request: &mut Request,
    targets: Targets,
    options: &PlanOptions,
) -> Result<(), CommandError> {
    // The wood comes first, because it decides what "planks" are.
    read_wood_and_fuel(request, options)?;
    let list = targets.list.clone();
    request.in_words = Some(Default::default());
    read_targets(context, request, targets)
        .map_err(|error| offer_games(context, request, list.as_deref(), error))?;
    let said = request.in_words.take().unwrap_or_default();
    if request.game.is_none() {
        let own = games_that_know(context, request, list.as_deref(), |game| {
            matches!(game, Chosen::Own(_))
        });
        request.note(own.into_iter().map(Note::AlsoInGame));
    }
    read_stock_and_choices(context, request, options)?;
    request.apply(said, context.limits)?;
    require_effort(
        context,
        request.order.targets.len(),
        request.order.stock.len(),
    )
}

/// The names of the other games of some kind in which the list could have been meant.
fn games_that_know(
    context: &mut Context,
    request: &Request,
    list: Option<&str>,
    is_wanted: fn(&Chosen) -> bool,
) -> Vec<String> {
    let Some(list) =
        list.filter(|list| request.has_other_games && list.len() <= LONGEST_LIST_TRIED)
    else {
        return Vec::new();
    };
    let (setup, limits) = (Setup::here(context).unwrap_or_default(), context.limits);
    let others =
        Chosen::all(&setup).filter(|game| is_wanted(game) && game.stored_name() != request.game);
    let knowing = others.filter(|game| {
        game.recipes(context, &setup)
            .is_ok_and(|pack| Reader::new(&pack).read_list(list, limits).is_ok())
    });
    knowing.map(|game| game.name().into()).collect()
}

/// Gives the refusal of a list a button for each game that knows it.
pub(super) fn offer_games(
    context: &mut Context,
    request: &Request,
    list: Option<&str>,
    error: CommandError,
) -> CommandError {
    let is_unknown =
        matches!(&error, CommandError::Refused(refusal) if refusal.code() == Code::Item);
    let games = games_that_know(context, request, list.filter(|_| is_unknown), |_| true);
    error.with_corrections(
        games.iter().map(|name| {
            Correction::setting(msg!("own-game-plan-in", name = name), GAME.name(), name)
        }),
    )
}

/// Replaces the request's targets.
pub(super) fn read_targets(
    context: &Context,
    request: &mut Request,
    targets: Targets,
) -> Result<(), CommandError> {
    let mut items = read_items(context, request, targets.list.as_deref())?;
    request.unknown = targets.unknown;
    request.note(targets.notes.into_iter().map(Note::File));
    request.listed_stock = read_items(context, request, targets.listed_stock.as_deref())?;
    if let Some(column) = targets.file {
        let found = read_materials(
            request.reader(),
            context.file()?,
            column == Column::Missing,
            context.limits,
        )?;
        items.extend(found.items);
        request.unknown = Some(found.unknown);
        request.listed_stock = totals(found.stock, context.limits)?;
        request.note(found.notes);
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

fn read_wood_and_fuel(request: &mut Request, options: &PlanOptions) -> Result<(), CommandError> {
    match options.wood.as_deref() {
        Some(wood) if Keyword::None.is(wood) => request.order.wood = None,
        Some(wood) => request
            .choose_wood(wood)
            .map_err(|error| misread(error, wood))?,
        None => {}
    }
    match options.fuel.as_deref() {
        Some(fuel) if Keyword::None.is(fuel) => request.order.fuel = None,
        Some(fuel) => request
            .choose_fuel(fuel)
            .map_err(|error| misread(error, fuel))?,
        None => {}
    }
    Ok(())
}

/// Gives a request that has its targets all of the options.
pub(super) fn read_options(
    context: &Context,
    request: &mut Request,
    options: &PlanOptions,
) -> Result<(), CommandError> {
    read_wood_and_fuel(request, options)?;
    read_stock_and_choices(context, request, options)
}

/// Replaces the request's stock, and adds to its choices. The word `none` clears the choices of its
/// kind.
fn read_stock_and_choices(
    context: &Context,
    request: &mut Request,
    options: &PlanOptions,
) -> Result<(), CommandError> {
    request.order.stock = read_items(context, request, options.have.as_deref())?;
    require_effort(
        context,
        request.order.targets.len(),
        request.order.stock.len(),
    )?;
    if let Some(stonecutter) = options.stonecutter {
        request.order.stonecutter = stonecutter;
    }
    let mut raw = options.raw.as_deref();
    let mut recipes = options.recipes.as_deref();
    if raw.take_if(|text| Keyword::None.is(text)).is_some() {
        request.clear_choices(true);
    }
    if recipes.take_if(|text| Keyword::None.is(text)).is_some() {
        request.clear_choices(false);
    }
    for (item, _) in read_items(context, request, raw)? {
        request.order.choose(item, None);
    }
    let recipes = recipes.unwrap_or_default();
    if !request.inherited.choices.is_empty() && request.choose_recipes(recipes).is_err() {
        // The two may loop together, and then the server's recipes give way.
        request.clear_choices(false);
    }
    choose_recipes(request, recipes)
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
