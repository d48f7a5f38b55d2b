//! `/pack list` and `/pack remove`.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_craft::game::Game;
use tablewright_text::i18n::{Text, msg};

use crate::features::craft::setup::{Installed, MINECRAFT, Setup, take};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Param, Response, refuse,
};
use crate::reply::{ChoiceDraft, Family, Reply};

const NAME: Param<String> = Param::text("name").required();

pub(super) const LIST: CommandSpec = CommandSpec::new("pack list", list).examples(&["/pack list"]);
pub(super) const REMOVE: CommandSpec = CommandSpec::new("pack remove", remove)
    .options(&[NAME.suggesting(suggest).spec])
    .examples(&["/pack remove recipes"])
    .writes();

#[derive(Serialize)]
pub(super) struct PacksResult {
    /// How many recipes each pack and game has, by name.
    packs: BTreeMap<String, usize>,
}

impl PacksResult {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            packs: setup
                .all()
                .map(|pack| (pack.name.clone(), pack.recipes))
                .collect(),
        }
    }
}

/// A game's recipes may have been typed in one by one, so they never go without a copy.
pub(super) fn attach_recipes(
    context: &mut Context,
    game: &Installed,
    reply: &mut Reply,
) -> Result<(), CommandError> {
    let text: String = game
        .load_book(context)?
        .lines()
        .map(|line| format!("{line}\n"))
        .collect();
    reply.attach("recipes.txt", text);
    reply.line(msg!("own-game-old-recipes"));
    Ok(())
}

fn list(context: &mut Context, _: &Args) -> Answer {
    context.require_server(msg!("pack-server-only"))?;
    let setup = Setup::here(context)?;
    let line = |pack: &Installed| msg!("pack-line", name = &pack.name, recipes = pack.recipes);
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("pack-list", count = setup.packs.len()),
    );
    reply.lines(setup.packs.iter().map(line));
    reply.lines(setup.packs.is_empty().then(|| msg!("pack-none")));
    reply.field(
        msg!("own-game-list"),
        Text::lines(setup.games.iter().map(line)),
    );
    let built_in = Game::built_in().map(|game| format!("{} {}", game.title, game.version));
    reply.field(
        msg!("own-game-built-in"),
        Text::list(
            [format!("{MINECRAFT} {}", Game::minecraft().version)]
                .into_iter()
                .chain(built_in),
        ),
    );
    Ok(Response::Message(
        reply.with_result(PacksResult::new(&setup)),
    ))
}

fn remove(context: &mut Context, args: &Args) -> Answer {
    let server = context.require_server(msg!("pack-remove-server-only"))?;
    context.require_manager(msg!("pack-remove-manager-only"))?;
    let typed = args.require(NAME)?;
    let name = [
        ".zip", ".jar", ".txt", ".csv", ".tsv", ".xlsx", ".ods", ".yaml", ".json",
    ]
    .iter()
    .find_map(|ending| typed.strip_suffix(ending))
    .unwrap_or(&typed);
    let mut setup = Setup::here(context)?;
    let pack = take(&mut setup.packs, name);
    let is_game = pack.is_none();
    let Some(removed) = pack.or_else(|| take(&mut setup.games, name)) else {
        let names = Text::and(setup.all().map(|pack| &pack.name));
        return Err(refuse(
            Code::Pack,
            msg!(
                "pack-unknown",
                typed = Text::quoted(&typed),
                count = setup.all().count(),
                names = names
            ),
        ));
    };
    let mut reply = Reply::new(
        context.language,
        Family::Craft,
        msg!("pack-removed", name = &removed.name),
    );
    setup.other_preferences.remove(&removed.name);
    setup.save(context, server)?;
    if is_game {
        attach_recipes(context, &removed, &mut reply)?;
    }
    removed.delete(context)?;
    Ok(Response::Message(
        reply.with_result(PacksResult::new(&setup)),
    ))
}

fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let setup = Setup::here(context).unwrap_or_default();
    ChoiceDraft::matching(typed, setup.all().map(|pack| pack.name.clone()))
}
