//! Macros as they are stored.

use serde::{Deserialize, Serialize};
use tablewright_dice::parse::Macros;

use super::saved_characters;
use crate::framework::collection::{self, Collection};
use crate::framework::{Bound, Code, CommandError, Context, Document, Reach};

/// One person's macros, or one server's.
#[derive(Serialize, Deserialize)]
pub(super) struct MacroSet {
    owner: Option<u64>,
    macros: Macros,
}

impl Document for MacroSet {
    const KIND: &str = "macros";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        self.owner.into_iter().collect()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        &self.macros
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl Collection for MacroSet {
    type Entry = String;
    const CODE: Code = Code::Macro;

    fn new(owner: Option<u64>, macros: Macros) -> Self {
        Self { owner, macros }
    }

    fn into_entries(self) -> Macros {
        self.macros
    }
}

/// The server's macros, the caller's own, and over those their character's.
pub(crate) fn in_reach(context: &mut Context) -> Result<Macros, CommandError> {
    let mut macros = collection::in_reach::<MacroSet>(context)?;
    if let Some(character) = saved_characters::in_use(context)? {
        macros.extend(character.rolls);
    }
    if context.reach == Reach::ServerFirst {
        macros.extend(collection::of_server::<MacroSet>(context)?);
    }
    Ok(macros)
}
