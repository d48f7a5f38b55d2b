//! Named things that belong to a person or to a server, such as macros and tables.
//!
//! The catalogue words each kind's refusals in the messages `collection-…`.

use std::collections::BTreeMap;

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{name_key, nearest, refolded};

use super::args::Param;
use super::context::{Context, Reach};
use super::document::{Document, Key};
use super::refusal::{Code, CommandError, refuse};

/// Means the server's collection instead of the caller's own.
pub(crate) const SERVER: Param<bool> = Param::boolean("server");

pub(crate) type Entries<C> = BTreeMap<String, <C as Collection>::Entry>;

/// The document that holds all of one owner's entries.
pub(crate) trait Collection: Document {
    type Entry;
    /// The code of a refusal for a name that it does not have.
    const CODE: Code;

    /// A server's collection has no `owner`, and does not record who wrote in it.
    fn new(owner: Option<u64>, entries: Entries<Self>) -> Self;
    fn into_entries(self) -> Entries<Self>;
}

#[derive(Clone, Copy)]
pub(crate) enum Owner {
    User(u64),
    Server(u64),
}

impl Owner {
    /// Whose collection the caller asks to change, if they may.
    pub(crate) fn to_change<C: Collection>(
        context: &Context,
        is_servers: bool,
    ) -> Result<Self, CommandError> {
        if !is_servers {
            return Ok(Self::User(context.caller.user));
        }
        let server = context.require_server(msg!("collection-server-only"[C::KIND]))?;
        context.require_manager(msg!("collection-manager-only"[C::KIND]))?;
        Ok(Self::Server(server))
    }

    fn key<C: Collection>(self) -> Key<C> {
        match self {
            Self::User(user) => Key::root().join("user").join(user),
            Self::Server(server) => Key::root().join("server").join(server),
        }
    }
}

pub(crate) fn load<C: Collection>(
    context: &mut Context,
    owner: Owner,
) -> Result<Entries<C>, CommandError> {
    let stored = context.store.load(&owner.key::<C>())?;
    Ok(refolded(stored.map(C::into_entries).unwrap_or_default()))
}

pub(crate) fn save<C: Collection>(
    context: &mut Context,
    owner: Owner,
    entries: Entries<C>,
) -> Result<(), CommandError> {
    let key = owner.key::<C>();
    match owner {
        _ if entries.is_empty() => context.store.delete(&key),
        Owner::User(user) => context.store.save(&key, &C::new(Some(user), entries)),
        Owner::Server(_) => context.store.save(&key, &C::new(None, entries)),
    }
}

pub(crate) fn of_caller<C: Collection>(context: &mut Context) -> Result<Entries<C>, CommandError> {
    load::<C>(context, Owner::User(context.caller.user))
}

/// The entries of the caller's server, if there is one.
pub(crate) fn of_server<C: Collection>(context: &mut Context) -> Result<Entries<C>, CommandError> {
    match context.caller.server {
        Some(server) => load::<C>(context, Owner::Server(server)),
        None => Ok(BTreeMap::new()),
    }
}

/// The server's entries and the caller's own. Of two with one name, the context's reach picks one.
pub(crate) fn in_reach<C: Collection>(context: &mut Context) -> Result<Entries<C>, CommandError> {
    let (of_server, own) = (of_server::<C>(context)?, of_caller::<C>(context)?);
    let (mut entries, first) = match context.reach {
        Reach::OwnFirst => (of_server, own),
        Reach::ServerFirst => (own, of_server),
    };
    entries.extend(first);
    Ok(entries)
}

/// Takes an entry out of its owner's `entries`, or refuses and says where it may be instead.
pub(crate) fn take<C: Collection>(
    context: &mut Context,
    owner: Owner,
    entries: &mut Entries<C>,
    id: &str,
) -> Result<C::Entry, CommandError> {
    if let Some(entry) = entries.remove(id) {
        return Ok(entry);
    }
    let near = Text::did_you_mean(nearest(id, entries.keys().map(|id| (name_key(id), id)), 2));
    let name = Text::quoted(id);
    let problem = match owner {
        Owner::Server(_) => msg!("collection-not-on-server"[C::KIND], name = name).then(near),
        Owner::User(_) if of_server::<C>(context)?.contains_key(id) => {
            msg!("collection-only-on-server"[C::KIND], name = name)
        }
        Owner::User(_) => msg!("collection-not-yours"[C::KIND], name = name).then(near),
    };
    Err(refuse(C::CODE, problem))
}
