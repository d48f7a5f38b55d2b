//! Macros as they are stored.

use serde::{Deserialize, Serialize};

use crate::dice::parse::Macros;
use crate::framework::{Bound, CommandError, Context, Document, Key};

/// Whose macros they are.
#[derive(Clone, Copy)]
pub(super) enum Owner {
    User(u64),
    Server(u64),
}

/// One person's macros, or one server's.
#[derive(Serialize, Deserialize)]
pub(super) struct MacroSet {
    /// A server's set has none, and does not record who wrote in it.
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

impl Owner {
    pub(super) fn user(self) -> Option<u64> {
        match self {
            Self::User(user) => Some(user),
            Self::Server(_) => None,
        }
    }

    fn key(self) -> Key<MacroSet> {
        match self {
            Self::User(user) => Key::root().join("user").join(user),
            Self::Server(server) => Key::root().join("server").join(server),
        }
    }
}

pub(super) fn load(context: &mut Context, owner: Owner) -> Result<Macros, CommandError> {
    Ok(context
        .store
        .load(&owner.key())?
        .map(|set| set.macros)
        .unwrap_or_default())
}

pub(super) fn save(
    context: &mut Context,
    owner: Owner,
    macros: &Macros,
) -> Result<(), CommandError> {
    if macros.is_empty() {
        return context.store.delete(&owner.key());
    }
    context.store.save(
        &owner.key(),
        &MacroSet {
            owner: owner.user(),
            macros: macros.clone(),
        },
    )
}

/// The macros of the caller's server, if there is one.
pub(super) fn of_server(context: &mut Context) -> Result<Macros, CommandError> {
    match context.caller.server {
        Some(server) => load(context, Owner::Server(server)),
        None => Ok(Macros::new()),
    }
}

/// The server's macros, and over them the caller's own.
pub(super) fn in_reach(context: &mut Context) -> Result<Macros, CommandError> {
    let mut macros = of_server(context)?;
    macros.extend(load(context, Owner::User(context.caller.user))?);
    Ok(macros)
}
