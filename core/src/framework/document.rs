//! Typed documents and their keys.

use std::fmt::Display;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tablewright_text::i18n::msg;
use tablewright_text::work;

use super::refusal::{Code, CommandError, refuse};
use crate::store::Content;

/// A day in seconds, for lifetimes.
pub(crate) const DAY: i64 = 24 * 60 * 60;

/// What documents and JSON results hold in place of a name that has been deleted. Views never go by
/// it, because a person can be called the same.
pub(crate) const ANONYMOUS: &str = "Someone";

/// What limits the room that a kind of document takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// Each has a largest size, and counts toward the quotas of its server and of those who add to it.
    Quota,
    /// Each has a largest size, and a person or a server can have only a few.
    Few,
    /// Its feature has limits of its own, on both their size and their number.
    Feature,
}

/// A kind of stored state. Its serialised form is the stored format, so it holds ids and never
/// translated words.
pub trait Document: Serialize + DeserializeOwned {
    /// The first part of its keys.
    const KIND: &str;
    /// Raise it when older programs could no longer read the body, and write [`Self::upgrade`].
    const FORMAT: i64 = 1;
    /// Seconds from its last change to its expiry.
    const LIFETIME: Option<i64> = None;
    /// What keeps documents of this kind from filling the database.
    const BOUND: Bound = Bound::Quota;

    /// Everyone about whom it holds anything.
    fn people(&self) -> Vec<u64>;

    /// For `/privacy show`: all that it holds about one of its people, and nothing about the
    /// others.
    fn personal_data(&self, user: u64) -> impl Serialize;

    /// For `/privacy delete`: the document without that person. `None` deletes it.
    fn without(self, user: u64) -> Option<Self>;

    /// Turns a body in an older `format` into one in the next.
    fn upgrade(_format: i64, body: serde_json::Value) -> serde_json::Result<serde_json::Value> {
        Ok(body)
    }
}

/// The key of a document of type `D`, or of a folder of them.
pub struct Key<D> {
    path: String,
    document: PhantomData<D>,
}

impl<D: Document> Key<D> {
    /// The folder that all of the kind's keys start with.
    pub fn root() -> Self {
        Self {
            path: D::KIND.into(),
            document: PhantomData,
        }
    }

    /// The key of `part` in this folder. A slash in it does not lead to another folder.
    pub fn join(&self, part: impl Display) -> Self {
        Self {
            path: format!("{}/{}", self.path, part.to_string().replace('/', "%2F")),
            document: PhantomData,
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.path
    }
}

pub(super) fn decode<D: Document>(content: &Content) -> Result<D, CommandError> {
    work::check(200 + content.body.len())?;
    decode_body(content.format, &content.body)
}

/// Reads a stored body, in this format or an older one.
pub(crate) fn decode_body<D: Document>(format: i64, body: &str) -> Result<D, CommandError> {
    if format > D::FORMAT {
        return Err(refuse(Code::Unavailable, msg!("document-newer")));
    }
    let document = if format == D::FORMAT {
        serde_json::from_str(body)
    } else {
        upgraded(format, body)
    };
    // The parser's own message could quote the content.
    document.map_err(|error| {
        CommandError::Fault(format!(
            "a {} document is damaged at column {}",
            D::KIND,
            error.column()
        ))
    })
}

fn upgraded<D: Document>(first: i64, body: &str) -> serde_json::Result<D> {
    let mut body = serde_json::from_str(body)?;
    for format in first..D::FORMAT {
        body = D::upgrade(format, body)?;
    }
    serde_json::from_value(body)
}
