//! `/recipe add` and `/recipe remove`, which change a server's own game.

use serde::Serialize;
use tablewright_craft::game::Game;
use tablewright_craft::own::{Line, MOST_RECIPES, RecipeBook};
use tablewright_craft::read::{Reader, read_item};
use tablewright_craft::recipes::addition::extend;
use tablewright_craft::{Pack, ReadError, own};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{length, list, name_id};

use crate::features::craft::compiled::{Chosen, own_game, too_large};
use crate::features::craft::options::{GAME, ITEM};
use crate::features::craft::refusal::misread;
use crate::features::craft::setup::{Installed, Setup, is_minecraft, take};
use crate::features::craft::suggest::{suggest_items, suggest_own_games};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, Param, Response, refuse,
};
use crate::reply::{Family, Reply};

const RECIPE: Param<String> = Param::text("recipe").required();

pub(super) const ADD: CommandSpec = CommandSpec::new("recipe add", add)
    .options(&[RECIPE.spec, GAME.suggesting(suggest_own_games).spec])
    .examples(&["/recipe add 20 Bronze Nails = Bronze + 2 Wood @ Forge game:Norse"])
    .writes();
pub(super) const REMOVE: CommandSpec = CommandSpec::new("recipe remove", remove)
    .options(&[
        ITEM.suggesting(suggest_items).spec,
        GAME.suggesting(suggest_own_games).spec,
    ])
    .examples(&["/recipe remove bronze nails game:Norse"])
    .writes();

const LONGEST_NAME: usize = 60;

#[derive(Serialize)]
struct EditResult {
    game: String,
    added: usize,
    removed: usize,
    recipes: usize,
}

/// The caller's server with its setup, and the name of the game that is to change.
fn begin(context: &mut Context, args: &Args) -> Result<(u64, Setup, String), CommandError> {
    let server = context.require_server(msg!("recipe-server-only"))?;
    context.require_manager(msg!("recipe-manager-only"))?;
    context.require(Effort::Heavy)?;
    let setup = Setup::here(context)?;
    let usual = setup
        .usual_game
        .clone()
        .filter(|name| setup.game(name).is_some());
    let name = match (args.get(GAME).or(usual), &setup.games[..]) {
        (Some(name), _) => setup.game(&name).map_or(name, |game| game.name.clone()),
        (None, [only]) => only.name.clone(),
        (None, games) => {
            let choices = games
                .iter()
                .map(|game| Correction::setting(&game.name, GAME.name(), &game.name));
            return Err(refuse(Code::Ambiguous, msg!("own-game-which")).with_corrections(choices));
        }
    };
    check_name(&name)?;
    Ok((server, setup, name))
}

fn check_name(name: &str) -> Result<(), CommandError> {
    if is_minecraft(name) {
        return Err(refuse(Code::Pack, msg!("own-game-is-minecraft")));
    }
    if name_id(name).is_empty() || length(name) > LONGEST_NAME || name.contains(char::is_control) {
        return Err(refuse(
            Code::Pack,
            msg!("own-game-bad-name", most = LONGEST_NAME),
        ));
    }
    Ok(())
}

/// Puts the book in the place of the game with that name, and saves the setup. An empty book
/// leaves no game.
pub(crate) fn save_game(
    context: &mut Context,
    server: u64,
    setup: &mut Setup,
    name: &str,
    book: RecipeBook,
    title: Option<String>,
) -> Result<(), CommandError> {
    check_name(name)?;
    let recipes = book.count();
    if recipes > MOST_RECIPES {
        return Err(refuse(
            Code::Limit,
            msg!("recipe-no-room", most = MOST_RECIPES),
        ));
    }
    let additions = [book.finish()];
    let replaced = take(&mut setup.games, name);
    let mut game = None;
    if recipes > 0 {
        setup.require_room(context, recipes)?;
        extend(
            &Pack::empty(Game::own()),
            &additions,
            context.limits.pack_mib << 20,
        )
        .ok_or_else(|| too_large(context))?;
        let title = title.or_else(|| replaced.as_ref()?.title.clone());
        game = Some(Installed {
            title,
            ..Installed::new(context, name.into(), recipes)?
        });
    }
    setup.games.extend(game.clone());
    setup.save(context, server)?;
    replaced
        .map(|replaced| replaced.delete(context))
        .transpose()?;
    game.map_or(Ok(()), |game| game.save(context, &additions[0]))
}

fn read_line(context: &Context, book: &RecipeBook, text: &str) -> Result<Line, ReadError> {
    Line::read(
        text,
        own::Reader {
            limits: context.limits,
            is_known: &|name| book.has_item(name),
        },
    )
}

/// Says so if a new game takes the place of a built-in one, and hands over that one's recipes.
pub(crate) fn note_hidden_game(name: &str, reply: &mut Reply) {
    if let Some(game) = Game::built_in_called(name) {
        reply.line(msg!("own-game-hides", name = &game.title));
        reply.attach(format!("{}.tsv", game.title), game.sheet());
    }
}

fn add(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(RECIPE)?;
    let (server, mut setup, name) = begin(context, args)?;
    let existing = setup
        .game(&name)
        .map(|game| game.load_book(context))
        .transpose()?;
    let is_new = existing.is_none();
    let mut book = existing.unwrap_or_default();
    // The loops that a file brought have given way already.
    let had_loops = book.require_no_loop().is_err();
    let (mut added, mut replaced) = (Vec::new(), Vec::new());
    for typed in list::lines(&text) {
        let line = read_line(context, &book, typed)
            .map_err(|error| CommandError::from(error).in_line(typed))?;
        let (line, old) = book.add(&line);
        replaced.extend(old.filter(|old| *old != line));
        added.push(line);
    }
    if added.is_empty() || book.count() == 0 {
        return Err(refuse(Code::Recipe, msg!("recipe-line-form")));
    }
    if !had_loops {
        book.require_no_loop()?;
    }
    let result = EditResult {
        game: name.clone(),
        added: added.len(),
        removed: replaced.len(),
        recipes: book.count(),
    };
    save_game(context, server, &mut setup, &name, book, None)?;
    let title = if is_new {
        msg!("own-game-started", name = &name)
    } else {
        msg!("recipe-added", name = &name, count = added.len())
    };
    let mut reply = Reply::new(context.language, Family::Craft, title);
    reply.lines(written(&added));
    if is_new {
        note_hidden_game(&name, &mut reply);
    }
    reply.field(msg!("recipe-replaced"), Text::lines(written(&replaced)));
    reply.footnote(msg!("own-game-how", name = &name));
    Ok(Response::Message(reply.with_result(result)))
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let text = args.require(ITEM)?;
    let (server, mut setup, name) = begin(context, args)?;
    let Chosen::Own(game) = Chosen::find(&setup, Some(&name))? else {
        return Err(refuse(
            Code::Pack,
            msg!("own-game-is-built-in", name = &name),
        ));
    };
    let mut book = game.load_book(context)?;
    let removed = if Line::is_attempted(&text) {
        book.remove_line(&read_line(context, &book, &text)?)
    } else {
        let pack = own_game(context, game)?;
        let item = read_item(Reader::new(&pack), &text).map_err(|error| misread(error, &text))?;
        book.remove_recipes_of(pack.id(item))
    };
    if removed.is_empty() {
        return Err(refuse(
            Code::Recipe,
            msg!(
                "recipe-none-to-remove",
                name = &name,
                typed = Text::quoted(&text)
            ),
        ));
    }
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("recipe-removed", name = &name, count = removed.len()),
    );
    reply.lines(written(&removed));
    reply.lines((book.count() == 0).then(|| msg!("own-game-gone", name = &name)));
    let result = EditResult {
        game: name.clone(),
        added: 0,
        removed: removed.len(),
        recipes: book.count(),
    };
    save_game(context, server, &mut setup, &name, book, None)?;
    Ok(Response::Message(reply.with_result(result)))
}

fn written(lines: &[Line]) -> impl Iterator<Item = Text> {
    lines.iter().map(|line| line.to_string().into())
}
