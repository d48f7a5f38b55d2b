//! Typed documents, and a command's reads and writes of them.

use std::collections::{BTreeSet, HashMap};

use rand::RngExt;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Context, Effort, Refusal, Stop};
use crate::store::{Content, Query, Stored, Write};

pub const DAY: i64 = 24 * 60 * 60;
/// What stands for someone who has had their data deleted.
pub const SOMEONE: &str = "Someone";

/// A kind of stored state. Listing it in `commands::DOCUMENTS` is what brings it under `/privacy`.
pub trait Document: Serialize + DeserializeOwned {
    /// The first part of its keys.
    const KIND: &str;
    /// Raise it when older programs could no longer read the body, and keep reading the older bodies.
    const FORMAT: i64 = 1;
    /// Seconds from its last change to its expiry.
    const LIFETIME: Option<i64> = None;

    /// Everyone about whom it holds anything.
    fn people(&self) -> Vec<u64> {
        Vec::new()
    }

    /// All that it holds about one of them, and nothing about the others.
    fn about(&self, _user: u64) -> serde_json::Value {
        serde_json::Value::Null
    }

    /// Without that person. `None`, which deletes it, if it was theirs alone.
    fn forgetting(self, _user: u64) -> Option<Self> {
        None
    }
}

/// What `/privacy` needs of a kind, without knowing its type.
pub struct DocumentKind {
    name: &'static str,
    pub about: fn(&mut Context, &Stored, u64) -> Result<serde_json::Value, Stop>,
    pub forget: fn(&mut Context, &Stored, u64) -> Result<(), Stop>,
}

impl DocumentKind {
    pub const fn of<D: Document>() -> Self {
        Self {
            name: D::KIND,
            about: |context, stored, user| Ok(context.open::<D>(stored)?.about(user)),
            forget: |context, stored, user| {
                let rest = context.open::<D>(stored)?.forgetting(user);
                context.write(stored.key.clone(), rest.as_ref(), stored.content.expires)
            },
        }
    }

    pub fn of_key(key: &str) -> Result<&'static Self, Stop> {
        let name = key.split('/').next();
        crate::commands::DOCUMENTS
            .iter()
            .find(|kind| Some(kind.name) == name)
            .ok_or_else(|| Stop::Fault(format!("{name:?} is not a listed kind of document")))
    }
}

/// What a run has read, and what it wants written.
#[derive(Default)]
pub struct Changes {
    /// Each document's revision, and the people in it.
    read: HashMap<String, (i64, BTreeSet<u64>)>,
    pub writes: Vec<Write>,
}

fn key<D: Document>(path: &str) -> String {
    format!("{}/{path}", D::KIND)
}

impl Context<'_> {
    pub fn query(&self, query: Query) -> Result<Vec<Stored>, Stop> {
        self.require(Effort::Ordinary)?;
        self.documents.read(query).map_err(|unavailable| Refusal::new("unavailable", unavailable.0).into())
    }

    fn open<D: Document>(&mut self, stored: &Stored) -> Result<D, Stop> {
        if stored.content.format > D::FORMAT {
            return Err(Refusal::new(
                "unavailable",
                "This was saved by a newer version of the bot, so this one leaves it alone.",
            )
            .into());
        }
        // The parser's own message could quote the content.
        let damaged = |error: serde_json::Error| {
            Stop::Fault(format!("a {} document is damaged at column {}", D::KIND, error.column()))
        };
        let document: D = serde_json::from_str(&stored.content.body).map_err(damaged)?;
        self.changes.read.insert(stored.key.clone(), (stored.revision, document.people().into_iter().collect()));
        Ok(document)
    }

    /// An expired document reads as gone, even before it is swept.
    fn open_all<D: Document>(&mut self, query: Query) -> Result<Vec<D>, Stop> {
        let mut documents = Vec::new();
        for stored in self.query(query)? {
            let document = self.open(&stored)?;
            if stored.content.expires.is_none_or(|expires| expires > self.now) {
                documents.push(document);
            }
        }
        Ok(documents)
    }

    pub fn load<D: Document>(&mut self, path: &str) -> Result<Option<D>, Stop> {
        Ok(self.open_all(Query::Key(&key::<D>(path)))?.pop())
    }

    /// The documents whose paths are `folder`, a slash and one more part.
    pub fn list<D: Document>(&mut self, folder: &str) -> Result<Vec<D>, Stop> {
        self.open_all(Query::Folder(&key::<D>(folder)))
    }

    /// An id that is free after each of these starts of a path. It is letters only, so that it can never be taken for a total.
    pub fn new_id<D: Document>(&mut self, starts: &[impl AsRef<str>]) -> Result<String, Stop> {
        loop {
            let id: String = (0..12).map(|_| self.random.random_range('a'..='z')).collect();
            let taken = starts.iter().map(|start| self.query(Query::Key(&(key::<D>(start.as_ref()) + &id))));
            if taken.collect::<Result<Vec<_>, _>>()?.iter().all(Vec::is_empty) {
                return Ok(id);
            }
        }
    }

    /// Saves a document that was loaded, or a new one. Save the most contended one first: writers queue on it.
    pub fn save<D: Document>(&mut self, path: &str, document: &D) -> Result<(), Stop> {
        self.write(key::<D>(path), Some(document), D::LIFETIME.map(|lifetime| self.now + lifetime))
    }

    /// Deletes a document that was loaded.
    pub fn delete<D: Document>(&mut self, path: &str) -> Result<(), Stop> {
        self.write::<D>(key::<D>(path), None, None)
    }

    fn write<D: Document>(&mut self, key: String, document: Option<&D>, expires: Option<i64>) -> Result<(), Stop> {
        DocumentKind::of_key(&key)?;
        let body = document.map(serde_json::to_string).transpose()?;
        let (revision, before) = self.changes.read.remove(&key).unzip();
        let (before, after): (_, BTreeSet<u64>) =
            (before.unwrap_or_default(), document.iter().flat_map(|document| document.people()).collect());
        if revision.is_some() || body.is_some() {
            self.changes.writes.push(Write {
                key,
                revision,
                content: body.map(|body| Content { format: D::FORMAT, body, expires }),
                now_mentions: after.difference(&before).copied().collect(),
                no_longer_mentions: before.difference(&after).copied().collect(),
            });
        }
        Ok(())
    }
}
