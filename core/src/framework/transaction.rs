//! What one run has read of the stored documents, and what it wants written.

use std::collections::{BTreeSet, HashMap};

use super::document::{Document, Key, decode};
use super::effort::Effort;
use super::refusal::{Code, CommandError, refuse};
use crate::store::{Content, Documents, Query, Stored, Write, folder};

/// What `/privacy` needs of a kind of document, without knowing its type.
#[derive(Clone, Copy)]
pub struct DocumentKind {
    pub name: &'static str,
    personal_data: fn(&Stored, u64) -> Result<serde_json::Value, CommandError>,
    forget: fn(&mut Transaction, &Stored, u64) -> Result<(), CommandError>,
}

impl DocumentKind {
    pub const fn of<D: Document>() -> Self {
        Self {
            name: D::KIND,
            personal_data: |stored, user| {
                Ok(serde_json::to_value(
                    decode::<D>(&stored.content)?.personal_data(user),
                )?)
            },
            forget: |transaction, stored, user| {
                let rest = transaction.open::<D>(stored)?.without(user);
                transaction.write(&stored.key, rest.as_ref(), stored.content.expires)
            },
        }
    }
}

/// A document as the store had it when it was read.
struct Snapshot {
    revision: i64,
    people: BTreeSet<u64>,
}

/// A run's reads and writes. It reads its own writes, and nothing is stored unless the command
/// answers.
pub struct Transaction<'a> {
    documents: &'a dyn Documents,
    kinds: &'a [DocumentKind],
    effort: Effort,
    now: i64,
    snapshots: HashMap<String, Snapshot>,
    writes: Vec<Write>,
}

impl<'a> Transaction<'a> {
    pub fn new(
        documents: &'a dyn Documents,
        kinds: &'a [DocumentKind],
        effort: Effort,
        now: i64,
    ) -> Self {
        Self {
            documents,
            kinds,
            effort,
            now,
            snapshots: HashMap::new(),
            writes: Vec::new(),
        }
    }

    /// The document with this key. One that has expired reads as gone, even before it is swept.
    pub fn load<D: Document>(&mut self, key: &Key<D>) -> Result<Option<D>, CommandError> {
        Ok(self
            .read(Query::Key(key.as_str()), |written| written == key.as_str())?
            .pop())
    }

    /// The documents directly in a folder, in any order.
    pub fn list<D: Document>(&mut self, key: &Key<D>) -> Result<Vec<D>, CommandError> {
        self.read(Query::Folder(key.as_str()), |written| {
            folder(written) == key.as_str()
        })
    }

    /// Saves a document that was loaded, or a new one. Save the most contended one first: writers
    /// queue on it.
    pub fn save<D: Document>(&mut self, key: &Key<D>, document: &D) -> Result<(), CommandError> {
        self.write(
            key.as_str(),
            Some(document),
            D::LIFETIME.map(|lifetime| self.now + lifetime),
        )
    }

    /// Deletes a document that was loaded.
    pub fn delete<D: Document>(&mut self, key: &Key<D>) -> Result<(), CommandError> {
        self.write::<D>(key.as_str(), None, None)
    }

    /// Whether the store has anything under this key, expired or not.
    pub(super) fn exists<D: Document>(&self, key: &Key<D>) -> Result<bool, CommandError> {
        Ok(!self.query(Query::Key(key.as_str()))?.is_empty())
    }

    /// The stored documents of any kind that mention a person, in the order of their keys.
    pub fn mentioning(&self, user: u64) -> Result<Vec<Stored>, CommandError> {
        self.effort.require(Effort::Heavy)?;
        let mut found = self.query(Query::Mentioning(user))?;
        found.sort_by(|a, b| a.key.cmp(&b.key));
        Ok(found)
    }

    /// What a document that mentions a person holds about them.
    pub fn personal_data(
        &self,
        stored: &Stored,
        user: u64,
    ) -> Result<serde_json::Value, CommandError> {
        (self.kind_of(&stored.key)?.personal_data)(stored, user)
    }

    /// Takes a person out of a document that mentions them.
    pub fn forget(&mut self, stored: &Stored, user: u64) -> Result<(), CommandError> {
        (self.kind_of(&stored.key)?.forget)(self, stored, user)
    }

    pub fn kind_of(&self, key: &str) -> Result<DocumentKind, CommandError> {
        let name = key.split('/').next();
        let kind = self.kinds.iter().find(|kind| Some(kind.name) == name);
        kind.copied().ok_or_else(|| {
            CommandError::Fault(format!("{name:?} is not a listed kind of document"))
        })
    }

    /// The writes, in the order that their documents were first changed.
    pub fn into_writes(self) -> Vec<Write> {
        self.writes
    }

    fn query(&self, query: Query) -> Result<Vec<Stored>, CommandError> {
        self.effort.require(Effort::Ordinary)?;
        self.documents
            .read(query)
            .map_err(|unavailable| refuse(Code::Unavailable, unavailable.0.into()))
    }

    /// `selects` picks the same keys from this run's writes as `query` does from the store.
    fn read<D: Document>(
        &mut self,
        query: Query,
        selects: impl Fn(&str) -> bool,
    ) -> Result<Vec<D>, CommandError> {
        let mut documents = Vec::new();
        for stored in self.query(query)? {
            if self.writes.iter().any(|write| write.key == stored.key) {
                continue;
            }
            let document = self.open(&stored)?;
            if stored
                .content
                .expires
                .is_none_or(|expires| expires > self.now)
            {
                documents.push(document);
            }
        }
        for write in self.writes.iter().filter(|write| selects(&write.key)) {
            documents.extend(write.content.as_ref().map(decode).transpose()?);
        }
        Ok(documents)
    }

    fn open<D: Document>(&mut self, stored: &Stored) -> Result<D, CommandError> {
        let document: D = decode(&stored.content)?;
        // The first reading stands, so that a change between two readings is a conflict.
        self.snapshots
            .entry(stored.key.clone())
            .or_insert_with(|| Snapshot {
                revision: stored.revision,
                people: document.people().into_iter().collect(),
            });
        Ok(document)
    }

    fn write<D: Document>(
        &mut self,
        key: &str,
        document: Option<&D>,
        expires: Option<i64>,
    ) -> Result<(), CommandError> {
        self.kind_of(key)?;
        let snapshot = self.snapshots.get(key);
        if snapshot.is_none() && document.is_none() {
            self.writes.retain(|write| write.key != key);
            return Ok(());
        }
        let before = snapshot
            .map(|snapshot| snapshot.people.clone())
            .unwrap_or_default();
        let after: BTreeSet<u64> = document.into_iter().flat_map(D::people).collect();
        let body = document.map(serde_json::to_string).transpose()?;
        let write = Write {
            key: key.into(),
            revision: snapshot.map(|snapshot| snapshot.revision),
            content: body.map(|body| Content {
                format: D::FORMAT,
                body,
                expires,
            }),
            now_mentions: after.difference(&before).copied().collect(),
            no_longer_mentions: before.difference(&after).copied().collect(),
        };
        match self.writes.iter_mut().find(|earlier| earlier.key == key) {
            Some(earlier) => *earlier = write,
            None => self.writes.push(write),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};
    use serde_json::{Value, json};

    use super::*;
    use crate::store::{Empty, Unavailable};

    /// In format 1 it had one `owner`.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        owners: Vec<u64>,
    }

    impl Document for Note {
        const KIND: &str = "note";
        const FORMAT: i64 = 2;

        fn people(&self) -> Vec<u64> {
            self.owners.clone()
        }

        fn personal_data(&self, _: u64) -> impl Serialize {}

        fn without(self, _: u64) -> Option<Self> {
            None
        }

        fn upgrade(_: i64, body: Value) -> serde_json::Result<Value> {
            Ok(json!({ "owners": [body["owner"]] }))
        }
    }

    const KINDS: &[DocumentKind] = &[DocumentKind::of::<Note>()];

    struct OneOldNote;

    impl Documents for OneOldNote {
        fn read(&self, _: Query) -> Result<Vec<Stored>, Unavailable> {
            let content = Content {
                format: 1,
                body: r#"{"owner":1}"#.into(),
                expires: None,
            };
            Ok(vec![Stored {
                key: "note/a".into(),
                revision: 7,
                content,
            }])
        }
    }

    #[test]
    fn an_old_format_is_upgraded_and_two_saves_are_one_write() {
        let mut store = Transaction::new(&OneOldNote, KINDS, Effort::Ordinary, 0);
        let key = Key::<Note>::root().join("a");
        assert_eq!(store.load(&key).unwrap(), Some(Note { owners: vec![1] }));
        store.save(&key, &Note { owners: vec![1, 2] }).unwrap();
        store.save(&key, &Note { owners: vec![3] }).unwrap();
        assert_eq!(
            store.list(&Key::<Note>::root()).unwrap(),
            [Note { owners: vec![3] }]
        );

        let [write] = &store.into_writes()[..] else {
            panic!("not one write")
        };
        assert_eq!(
            (write.revision, write.content.as_ref().unwrap().format),
            (Some(7), 2)
        );
        assert_eq!(
            (&write.now_mentions[..], &write.no_longer_mentions[..]),
            (&[3][..], &[1][..])
        );
    }

    #[test]
    fn a_document_that_is_made_and_deleted_leaves_no_write() {
        let mut store = Transaction::new(&Empty, KINDS, Effort::Ordinary, 0);
        let key = Key::<Note>::root().join("a/b");
        assert_eq!(folder(key.as_str()), "note");
        store.save(&key, &Note { owners: vec![] }).unwrap();
        store.delete(&key).unwrap();
        assert_eq!(store.load(&key).unwrap(), None);
        assert!(store.into_writes().is_empty());
    }

    #[test]
    fn a_kind_that_is_not_listed_cannot_be_saved() {
        let mut store = Transaction::new(&Empty, &[], Effort::Ordinary, 0);
        let saved = store.save(&Key::root().join("a"), &Note { owners: vec![] });
        assert!(matches!(saved, Err(CommandError::Fault(_))));
    }
}
