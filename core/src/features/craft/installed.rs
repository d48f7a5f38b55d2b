//! A server's data packs as they are stored, and the recipes that result.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::craft::Pack;
use crate::craft::recipes::addition::{Addition, extend};
use crate::framework::{Bound, Code, CommandError, Context, Document, Effort, Key, refuse};
use crate::i18n::msg;
use crate::text::name_key;

/// Compiling packs that weigh more than this is heavy work.
const LIGHT: usize = 2 << 20;

/// A server's packs, in the order they apply. It is small, because every plan reads it.
#[derive(Serialize, Deserialize, Default)]
pub(super) struct InstalledPacks {
    pub packs: Vec<InstalledPack>,
    /// No less than they weigh together once compiled. The first release did not record it.
    #[serde(default)]
    pub weight: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct InstalledPack {
    /// The id of its [`Addition`], which never changes, so compiled packs are cached by it.
    pub id: String,
    pub name: String,
    pub recipes: usize,
}

/// It does not record who added a pack.
impl Document for InstalledPacks {
    const KIND: &str = "packs";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

/// It holds only what was in the pack's file.
impl Document for Addition {
    const KIND: &str = "pack";
    const BOUND: Bound = Bound::Feature;

    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {}

    fn without(self, _: u64) -> Option<Self> {
        Some(self)
    }
}

impl InstalledPack {
    pub(super) fn key(&self) -> Key<Addition> {
        Key::root().join(&self.id)
    }

    pub(super) fn delete(&self, context: &mut Context) -> Result<(), CommandError> {
        context.store.load(&self.key())?;
        context.store.delete(&self.key())
    }
}

impl InstalledPacks {
    pub(super) fn load(context: &mut Context, server: u64) -> Result<Self, CommandError> {
        Ok(context
            .store
            .load(&Key::root().join(server))?
            .unwrap_or_default())
    }

    pub(super) fn save(&self, context: &mut Context, server: u64) -> Result<(), CommandError> {
        context.store.save(&Key::root().join(server), self)
    }

    /// Loads the packs. `None` if they are already too large to compile.
    pub(super) fn additions(
        &self,
        context: &mut Context,
    ) -> Result<Option<Vec<Addition>>, CommandError> {
        let has_changed = || refuse(Code::Unavailable, msg!("pack-just-changed"));
        let mut additions = Vec::new();
        let mut weight = 0;
        for pack in &self.packs {
            let addition = context.store.load(&pack.key())?.ok_or_else(has_changed)?;
            weight += addition.weight();
            if weight > context.limits.pack_mib << 20 {
                return Ok(None);
            }
            additions.push(addition);
        }
        Ok(Some(additions))
    }

    /// Takes the pack with this name off the list.
    pub(super) fn remove(&mut self, name: &str) -> Option<InstalledPack> {
        let index = self
            .packs
            .iter()
            .position(|pack| name_key(&pack.name) == name_key(name))?;
        Some(self.packs.remove(index))
    }
}

pub(super) fn built_in(context: &Context) -> Result<Arc<Pack>, CommandError> {
    context
        .packs
        .built_in()
        .map_err(|error| CommandError::Fault(error.to_string()))
}

/// The recipes that apply where the caller is.
pub(super) fn in_force(context: &mut Context) -> Result<Arc<Pack>, CommandError> {
    context.require(Effort::Ordinary)?;
    let built_in = built_in(context)?;
    let Some(server) = context.caller.server else {
        return Ok(built_in);
    };
    let installed = InstalledPacks::load(context, server)?;
    if installed.packs.is_empty() {
        return Ok(built_in);
    }
    let key = installed.packs.iter().map(|pack| &pack.id).join(" ");
    let compiled = context.packs.get_or_compile(&key, || {
        if installed.weight.is_none_or(|weight| weight > LIGHT) {
            context.require(Effort::Heavy)?;
        }
        let additions = installed.additions(context)?;
        let most_bytes = context.limits.pack_mib << 20;
        Ok::<_, CommandError>(
            additions.and_then(|additions| extend(&built_in, &additions, most_bytes)),
        )
    })?;
    compiled.ok_or_else(|| too_large(context))
}

pub(super) fn too_large(context: &Context) -> CommandError {
    refuse(
        Code::Limit,
        msg!("pack-too-large", mib = context.limits.pack_mib).naming_limit("pack_mib"),
    )
}
