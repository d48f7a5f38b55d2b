//! The recipes that result from a server's setup.

use std::sync::Arc;

use itertools::Itertools;
use tablewright_craft::Pack;
use tablewright_craft::recipes::addition::extend;
use tablewright_text::i18n::{Text, msg};

use super::options::GAME;
use super::setup::{Installed, MINECRAFT, Setup, is_minecraft};
use crate::features::resources::Resources;
use crate::framework::correction::Correction;
use crate::framework::{Code, CommandError, Context, Effort, refuse};

/// Compiling packs that weigh more than this is heavy work, and so is a game with more recipes.
const LIGHT: usize = 2 << 20;
const FEW_RECIPES: usize = 300;

/// The built-in recipes, with their names in the reply's language.
pub(super) fn built_in_named(context: &Context) -> Result<Arc<Pack>, CommandError> {
    Ok(built_in(context)?.in_language(context.language))
}

/// The same in English, which is what packs are added to.
pub(super) fn built_in(context: &Context) -> Result<Arc<Pack>, CommandError> {
    Resources::of(context)
        .packs
        .built_in()
        .map_err(|error| CommandError::Fault(error.to_string()))
}

/// The built-in recipes with the server's data packs.
pub(super) fn minecraft(context: &mut Context, setup: &Setup) -> Result<Arc<Pack>, CommandError> {
    let built_in = built_in(context)?;
    if setup.packs.is_empty() {
        return Ok(built_in.in_language(context.language));
    }
    let key = setup.packs.iter().map(|pack| &pack.id).join(" ");
    let compiled = Resources::of(context).packs.get_or_compile(&key, || {
        if setup.weight.is_none_or(|weight| weight > LIGHT) {
            context.require(Effort::Heavy)?;
        }
        let additions = setup.additions(context)?;
        let most_bytes = context.limits.pack_mib << 20;
        Ok::<_, CommandError>(
            additions.and_then(|additions| extend(&built_in, &additions, most_bytes)),
        )
    })?;
    Ok(compiled
        .ok_or_else(|| too_large(context))?
        .in_language(context.language))
}

pub(super) fn own_game(context: &mut Context, game: &Installed) -> Result<Arc<Pack>, CommandError> {
    let compiled = Resources::of(context).packs.get_or_compile(&game.id, || {
        if game.recipes > FEW_RECIPES {
            context.require(Effort::Heavy)?;
        }
        let recipes = game.load(context)?;
        Ok::<_, CommandError>(extend(
            &Pack::empty(),
            &[recipes],
            context.limits.pack_mib << 20,
        ))
    })?;
    compiled.ok_or_else(|| too_large(context))
}

/// The server's own game that `game:` names. `None` is Minecraft.
pub(super) fn find_game<'a>(
    setup: &'a Setup,
    name: Option<&str>,
) -> Result<Option<&'a Installed>, CommandError> {
    let Some(name) = name.filter(|name| !is_minecraft(name)) else {
        return Ok(None);
    };
    setup.game(name).map(Some).ok_or_else(|| {
        let names = setup
            .games
            .iter()
            .map(|game| game.name.as_str())
            .chain([MINECRAFT]);
        let text = msg!(
            "own-game-unknown",
            typed = Text::quoted(name),
            names = Text::and(names.clone())
        );
        refuse(Code::Pack, text)
            .with_corrections(names.map(|name| Correction::setting(name, GAME.name(), name)))
    })
}

pub(super) fn too_large(context: &Context) -> CommandError {
    refuse(
        Code::Limit,
        msg!("pack-too-large", mib = context.limits.pack_mib).naming_limit("pack_mib"),
    )
}
