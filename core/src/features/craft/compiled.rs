//! The recipes that result from a server's setup.

use std::sync::Arc;

use itertools::Itertools;
use tablewright_craft::Pack;
use tablewright_craft::game::Game;
use tablewright_craft::import::recipes;
use tablewright_craft::recipes::addition::extend;
use tablewright_text::Limits;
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
            &Pack::empty(Game::own()),
            &[recipes],
            context.limits.pack_mib << 20,
        ))
    })?;
    compiled.ok_or_else(|| too_large(context))
}

/// A game to plan in.
#[derive(Clone, Copy)]
pub(super) enum Chosen<'a> {
    Minecraft,
    BuiltIn(&'static Game),
    Own(&'a Installed),
}

impl<'a> Chosen<'a> {
    /// A server's own game hides a built-in one of its name.
    pub(super) fn all(setup: &'a Setup) -> impl Iterator<Item = Self> {
        let built_in = Game::built_in().filter(|game| setup.game(&game.title).is_none());
        setup
            .games
            .iter()
            .map(Self::Own)
            .chain([Self::Minecraft])
            .chain(built_in.map(Self::BuiltIn))
    }

    fn called(setup: &'a Setup, name: &str) -> Option<Self> {
        let built_in = Game::built_in_called(name);
        let own = setup.game(name).or_else(|| setup.game(&built_in?.title));
        own.map(Self::Own)
            .or(built_in.map(Self::BuiltIn))
            .or(is_minecraft(name).then_some(Self::Minecraft))
    }

    /// The one that `game:` names, or else the server's usual one.
    pub(super) fn find(setup: &'a Setup, name: Option<&str>) -> Result<Self, CommandError> {
        let Some(name) = name else {
            return Ok(setup
                .usual_game
                .as_ref()
                .and_then(|name| Self::called(setup, name))
                .unwrap_or(Self::Minecraft));
        };
        Self::called(setup, name).ok_or_else(|| {
            let names = || Self::all(setup).map(Self::name);
            let text = msg!(
                "own-game-unknown",
                typed = Text::quoted(name),
                names = Text::and(names())
            );
            refuse(Code::Pack, text)
                .with_corrections(names().map(|name| Correction::setting(name, GAME.name(), name)))
        })
    }

    pub(super) fn name(self) -> &'a str {
        match self {
            Self::Minecraft => MINECRAFT,
            Self::BuiltIn(game) => &game.title,
            Self::Own(game) => &game.name,
        }
    }

    /// What requests and projects call it, which is nothing for Minecraft.
    pub(super) fn stored_name(self) -> Option<String> {
        (!matches!(self, Self::Minecraft)).then(|| self.name().into())
    }

    pub(super) fn recipes(
        self,
        context: &mut Context,
        setup: &Setup,
    ) -> Result<Arc<Pack>, CommandError> {
        let game = match self {
            Self::Minecraft => return minecraft(context, setup),
            Self::Own(game) => return own_game(context, game),
            Self::BuiltIn(game) => game,
        };
        // No pack's id has a capital in it.
        let compiled = Resources::of(context)
            .packs
            .get_or_compile(&game.title, || {
                let book = recipes::read(game.sheet().as_bytes(), &Limits::default())?.book;
                Ok::<_, CommandError>(extend(&Pack::empty(game), &[book.finish()], usize::MAX))
            })?;
        compiled.ok_or_else(|| too_large(context))
    }
}

pub(super) fn too_large(context: &Context) -> CommandError {
    refuse(
        Code::Limit,
        msg!("pack-too-large", mib = context.limits.pack_mib).naming_limit("pack_mib"),
    )
}
