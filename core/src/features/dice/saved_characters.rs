//! Characters as they are stored.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tablewright_text::{fold, refolded};

use crate::framework::{Bound, CommandError, Context, Document, Key};

/// One person's characters.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct CharacterSet {
    owner: u64,
    /// By the ids of their names.
    pub characters: BTreeMap<String, Character>,
    /// The id of the one in use in each [`Caller::place`](crate::framework::Caller).
    pub in_use: BTreeMap<u64, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Character {
    pub name: String,
    /// Each macro's text by its name, in the order that they were typed.
    pub rolls: IndexMap<String, String>,
}

impl Document for CharacterSet {
    const KIND: &str = "characters";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        vec![self.owner]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        self
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl CharacterSet {
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        let owner = context.caller.user;
        let stored = context.store.load(&Key::root().join(owner))?;
        let Self {
            characters,
            mut in_use,
            ..
        } = stored.unwrap_or_default();
        let with_rolls = |(id, character): (String, Character)| {
            (
                id,
                Character {
                    rolls: refolded(character.rolls),
                    ..character
                },
            )
        };
        let characters: BTreeMap<_, _> = refolded(characters.into_iter().map(with_rolls));
        for id in in_use
            .values_mut()
            .filter(|id| !characters.contains_key(*id))
        {
            *id = fold(id);
        }
        Ok(Self {
            owner,
            characters,
            in_use,
        })
    }

    pub(super) fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        let key = Key::root().join(self.owner);
        if self.characters.is_empty() {
            context.store.delete(&key)
        } else {
            context.store.save(&key, self)
        }
    }

    pub(super) fn used_in(&self, place: u64) -> Option<&Character> {
        self.characters.get(self.in_use.get(&place)?)
    }
}

/// The character that the caller plays here.
pub(crate) fn in_use(context: &mut Context) -> Result<Option<Character>, CommandError> {
    Ok(CharacterSet::load(context)?
        .used_in(context.caller.place())
        .cloned())
}
