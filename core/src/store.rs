//! Stored state as the core sees it: JSON documents that the caller reads and writes.
//!
//! A command reads through [`Documents`] and returns the [`Write`]s that it wants. The caller
//! commits them all, or none if any document's revision has changed, and then runs the command
//! again.

use std::ops::ControlFlow;

/// What a document is reckoned to take besides its key and body, in rows and indexes.
const OVERHEAD: usize = 256;

/// The store cannot be read just now. The text says why, for the user.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(pub String);

/// A read-only view of the stored documents.
pub trait Documents {
    /// The documents that a query selects, in any order.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn read(&self, query: Query) -> Result<Vec<Stored>, Unavailable>;

    /// Gives `visit` the same documents in the order of their keys, until it breaks. A store that
    /// can hold many should override this, and keep only one in memory at a time.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn read_each(
        &self,
        query: Query,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<(), Unavailable> {
        let mut found = self.read(query)?;
        found.sort_by(|a, b| a.key.cmp(&b.key));
        for stored in found {
            if visit(stored).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// The bytes that are charged to an account. A store that does not keep count has no quotas.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn usage(&self, _account: Account) -> Result<u64, Unavailable> {
        Ok(0)
    }

    /// The part of a person's usage that is on one server.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn usage_on(&self, _user: u64, _server: u64) -> Result<u64, Unavailable> {
        Ok(0)
    }

    /// The key and the [size](Write::size) of each document that is charged to a server.
    ///
    /// # Errors
    /// If the store cannot be read.
    fn sizes_on(&self, _server: u64) -> Result<Vec<(String, u64)>, Unavailable> {
        Ok(Vec::new())
    }
}

/// Whose quota a document counts toward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Account {
    /// A person, for what they added to it. Record them as a [`payer`].
    Person(u64),
    /// The server that it is on, for all of it.
    Server(u64),
}

/// What a charge records in place of a person's id. Many ids share each, so it can stay on shared
/// documents after they have had their data deleted, which must not give them a fresh quota.
pub fn payer(user: u64) -> i64 {
    (user % 16_777_213) as i64
}

/// Which documents to read.
#[derive(Debug, Clone, Copy)]
pub enum Query<'a> {
    /// The one with this key.
    Key(&'a str),
    /// Those whose [`folder`] is this.
    Folder(&'a str),
    /// Those that mention this person.
    Mentioning(u64),
}

/// A key up to its last slash.
pub fn folder(key: &str) -> &str {
    key.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A document as it was read.
#[derive(Debug, Clone)]
pub struct Stored {
    /// Its kind, a slash, and its path.
    pub key: String,
    /// Changes with every write.
    pub revision: i64,
    /// What it holds.
    pub content: Content,
}

/// What a document holds.
#[derive(Debug, Clone)]
pub struct Content {
    /// The version of its kind's layout.
    pub format: i64,
    /// JSON.
    pub body: String,
    /// When it may be swept away, in seconds since 1970.
    pub expires: Option<i64>,
}

/// A change to one document.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Write {
    /// The document's key.
    pub key: String,
    /// The revision that was read, or `None` if there was no such document.
    pub revision: Option<i64>,
    /// `None` deletes it.
    pub content: Option<Content>,
    /// People whom it did not mention before.
    pub now_mentions: Vec<u64>,
    /// People whom it mentioned, and no longer does.
    pub no_longer_mentions: Vec<u64>,
    /// The accounts that its growth is charged to.
    pub charged_to: Vec<Account>,
    /// The bytes that it counted for when it was read.
    pub size_before: usize,
}

impl Write {
    /// The bytes that the document counts for once it is written.
    pub fn size(&self) -> usize {
        self.content
            .as_ref()
            .map_or(0, |content| size(&self.key, content))
    }

    /// How many more bytes it counts for than before.
    pub fn growth(&self) -> i64 {
        self.size() as i64 - self.size_before as i64
    }
}

pub(crate) fn size(key: &str, content: &Content) -> usize {
    key.len() + content.body.len() + OVERHEAD
}

/// A store with nothing in it.
pub(crate) struct Empty;

impl Documents for Empty {
    fn read(&self, _: Query) -> Result<Vec<Stored>, Unavailable> {
        Ok(Vec::new())
    }
}
