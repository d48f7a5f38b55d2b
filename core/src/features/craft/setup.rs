//! What a server has set up for crafting, as it is stored: data packs, games of its own, and
//! settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_craft::own::RecipeBook;
use tablewright_craft::recipes::addition::Addition;
use tablewright_craft::request::Preferences;
use tablewright_text::i18n::msg;
use tablewright_text::name_id;

use crate::framework::{Bound, Code, CommandError, Context, Document, Effort, Key, refuse};

/// What `game:` calls the built-in game.
pub(super) const MINECRAFT: &str = "Minecraft";

/// It is small, because every plan reads it.
#[derive(Serialize, Deserialize, Default)]
pub(super) struct Setup {
    /// In the order they apply.
    pub packs: Vec<Installed>,
    /// No less than the packs weigh together once compiled. Format 1 does not have it.
    #[serde(default)]
    pub weight: Option<usize>,
    #[serde(default)]
    pub games: Vec<Installed>,
    /// For Minecraft.
    #[serde(default)]
    pub preferences: Preferences,
    /// For the other games, by their names.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_preferences: BTreeMap<String, Preferences>,
    /// What plans are in when they name no game, unless it is Minecraft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_game: Option<String>,
}

/// A data pack or a game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Installed {
    /// The id of its [`Addition`], which never changes, so compiled packs are cached by it.
    pub id: String,
    pub name: String,
    pub recipes: usize,
    /// What its file calls the game, which it answers to as well.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

/// It does not record who set anything up.
impl Document for Setup {
    const KIND: &str = "packs";
    const FORMAT: i64 = 2;
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

/// It holds only recipes.
impl Document for Addition {
    const KIND: &str = "pack";
    const FORMAT: i64 = 3;
    const BOUND: Bound = Bound::Feature;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

impl Installed {
    pub(super) fn new(
        context: &mut Context,
        name: String,
        recipes: usize,
    ) -> Result<Self, CommandError> {
        Ok(Self {
            id: context.new_id::<Addition>(&[Key::root()])?,
            name,
            recipes,
            title: None,
        })
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        name_id(&self.name) == name_id(name)
    }

    pub(super) fn load(&self, context: &mut Context) -> Result<Addition, CommandError> {
        let addition = context.store.load(&self.key())?;
        addition.ok_or_else(|| refuse(Code::Unavailable, msg!("pack-just-changed")))
    }

    pub(super) fn load_book(&self, context: &mut Context) -> Result<RecipeBook, CommandError> {
        self.load(context).map(RecipeBook::from)
    }

    pub(super) fn save(
        &self,
        context: &mut Context,
        addition: &Addition,
    ) -> Result<(), CommandError> {
        context.store.save(&self.key(), addition)
    }

    pub(super) fn delete(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.load(&self.key())?;
        context.store.delete(&self.key())
    }

    fn key(&self) -> Key<Addition> {
        Key::root().join(&self.id)
    }
}

impl Setup {
    /// Outside a server nothing is set up.
    pub(super) fn here(context: &mut Context) -> Result<Self, CommandError> {
        context.require(Effort::Ordinary)?;
        context.of_server()
    }

    pub(super) fn save(&self, context: &mut Context, server: u64) -> Result<(), CommandError> {
        context.store.save(&Key::root().join(server), self)
    }

    /// Loads the packs. `None` if they are already too large to compile.
    pub(super) fn additions(
        &self,
        context: &mut Context,
    ) -> Result<Option<Vec<Addition>>, CommandError> {
        let mut additions = Vec::new();
        let mut weight = 0;
        for pack in &self.packs {
            let addition = pack.load(context)?;
            weight += addition.weight();
            if weight > context.limits.pack_mib << 20 {
                return Ok(None);
            }
            additions.push(addition);
        }
        Ok(Some(additions))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Installed> {
        self.packs.iter().chain(&self.games)
    }

    pub(super) fn game(&self, name: &str) -> Option<&Installed> {
        let has_title = |game: &&Installed| {
            game.title
                .as_ref()
                .is_some_and(|title| name_id(title) == name_id(name))
                && !is_minecraft(name)
        };
        self.games
            .iter()
            .find(|game| game.is_called(name))
            .or_else(|| self.games.iter().find(has_title))
    }

    /// `game` is a request's.
    pub(super) fn preferences_for(&mut self, game: Option<&str>) -> &mut Preferences {
        match game {
            Some(name) => self.other_preferences.entry(name.into()).or_default(),
            None => &mut self.preferences,
        }
    }

    /// Refuses a setup that has no room for one more pack or game with so many recipes.
    pub(super) fn require_room(
        &self,
        context: &Context,
        recipes: usize,
    ) -> Result<(), CommandError> {
        let limits = context.limits;
        let limit = if self.all().count() >= limits.packs {
            "packs"
        } else if self.all().map(|installed| installed.recipes).sum::<usize>() + recipes
            > limits.pack_recipes
        {
            "pack_recipes"
        } else {
            return Ok(());
        };
        let no_room = msg!(
            "pack-no-room",
            packs = limits.packs,
            recipes = limits.pack_recipes
        );
        Err(refuse(Code::Limit, no_room.naming_limit(limit)))
    }
}

/// Takes the one with this name off a list of packs or games.
pub(super) fn take(list: &mut Vec<Installed>, name: &str) -> Option<Installed> {
    let index = list
        .iter()
        .position(|installed| installed.is_called(name))?;
    Some(list.remove(index))
}

pub(super) fn is_minecraft(name: &str) -> bool {
    name_id(name) == name_id(MINECRAFT)
}
