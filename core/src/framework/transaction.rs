//! What one run has read of the stored documents, and what it wants written.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};

use super::document::{Document, Key, decode};
use super::effort::Effort;
use super::quota::Change;
use super::refusal::CommandError;
use crate::store::{Content, Documents, Query, Stored, Write, folder, size};

/// What `/privacy` needs of a kind of document, without knowing its type.
#[derive(Clone, Copy)]
pub struct DocumentKind {
    pub name: &'static str,
    format: i64,
    personal_data: fn(&Stored, u64) -> Result<Box<RawValue>, CommandError>,
    forget: fn(&mut Transaction, &Stored, u64) -> Result<(), CommandError>,
}

impl DocumentKind {
    pub const fn of<D: Document>() -> Self {
        Self {
            name: D::KIND,
            format: D::FORMAT,
            personal_data: |stored, user| {
                Ok(to_raw_value(
                    &decode::<D>(&stored.content)?.personal_data(user),
                )?)
            },
            forget: |transaction, stored, user| {
                let rest = transaction.open::<D>(stored)?.without(user);
                transaction.write(&stored.key, rest.as_ref(), stored.content.expires)
            },
        }
    }

    /// What a document of this kind holds about one of its people.
    pub fn personal_data(self, stored: &Stored, user: u64) -> Result<Box<RawValue>, CommandError> {
        (self.personal_data)(stored, user)
    }
}

/// What became of a document that a person was to be taken out of.
pub enum Forgotten {
    Done,
    /// It could not be read, so all of it is deleted.
    Damaged,
    /// A newer version wrote it, so it is left alone.
    Newer,
}

/// A document as the store had it when it was read.
struct Snapshot {
    revision: i64,
    people: BTreeSet<u64>,
    size: usize,
}

/// A run's reads and writes. It reads its own writes, and nothing is stored unless the command
/// answers.
pub struct Transaction<'a> {
    documents: &'a dyn Documents,
    kinds: &'a [DocumentKind],
    effort: Effort,
    now: i64,
    snapshots: HashMap<String, Snapshot>,
    changes: IndexMap<String, Change>,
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
            changes: IndexMap::new(),
        }
    }

    /// The document with this key. One that has expired reads as gone, even before it is swept.
    pub fn load<D: Document>(&mut self, key: &Key<D>) -> Result<Option<D>, CommandError> {
        if let Some(change) = self.changes.get(key.as_str()) {
            return change.write.content.as_ref().map(decode).transpose();
        }
        let Some(stored) = self.query(Query::Key(key.as_str()))?.pop() else {
            return Ok(None);
        };
        let document = self.open(&stored)?;
        Ok(self.is_current(&stored).then_some(document))
    }

    /// Visits the documents directly in a folder, one at a time. To change one, load it.
    pub fn scan<D: Document>(
        &self,
        key: &Key<D>,
        mut visit: impl FnMut(D),
    ) -> Result<(), CommandError> {
        self.effort.require(Effort::Ordinary)?;
        read_each(self.documents, Query::Folder(key.as_str()), |stored| {
            if self.is_current(&stored) && !self.changes.contains_key(&stored.key) {
                visit(decode(&stored.content)?);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        for Change { write, .. } in self.changes.values() {
            if let Some(content) = &write.content
                && folder(&write.key) == key.as_str()
            {
                visit(decode(content)?);
            }
        }
        Ok(())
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

    /// Deletes up to `most` of the documents in a folder, without opening them. Returns whether any are left.
    pub fn clear_folder<D: Document>(
        &mut self,
        key: &Key<D>,
        mut most: usize,
    ) -> Result<bool, CommandError> {
        self.effort.require(Effort::Heavy)?;
        let mut has_more = false;
        read_each(self.documents, Query::Folder(key.as_str()), |stored| {
            has_more = most == 0;
            if has_more {
                return Ok(ControlFlow::Break(()));
            }
            most -= 1;
            self.changes
                .insert(stored.key.clone(), Change::deleting(&stored));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(has_more)
    }

    /// The key and size of each document that counts toward a server's quota.
    pub fn sizes_on(&self, server: u64) -> Result<Vec<(String, u64)>, CommandError> {
        self.effort.require(Effort::Heavy)?;
        Ok(self.documents.sizes_on(server)?)
    }

    /// Deletes a document of any kind, by a key that [`Self::sizes_on`] gave.
    pub fn discard(&mut self, key: &str) -> Result<(), CommandError> {
        for stored in self.query(Query::Key(key))? {
            self.changes.insert(key.into(), Change::deleting(&stored));
        }
        Ok(())
    }

    /// Whether the store has anything under this key, expired or not.
    pub(super) fn exists<D: Document>(&self, key: &Key<D>) -> Result<bool, CommandError> {
        Ok(!self.query(Query::Key(key.as_str()))?.is_empty())
    }

    /// Visits the documents of any kind that mention a person, in the order of their keys. `visit`
    /// may change them, but must not read the store.
    pub fn scan_mentioning(
        &mut self,
        user: u64,
        mut visit: impl FnMut(&mut Self, Stored) -> Result<ControlFlow<()>, CommandError>,
    ) -> Result<(), CommandError> {
        self.effort.require(Effort::Heavy)?;
        read_each(self.documents, Query::Mentioning(user), |stored| {
            visit(self, stored)
        })
    }

    /// Takes a person out of a document that mentions them.
    pub fn forget(&mut self, stored: &Stored, user: u64) -> Forgotten {
        let kind = match self.kind_of(&stored.key) {
            Ok(kind) if stored.content.format <= kind.format => kind,
            _ => return Forgotten::Newer,
        };
        if (kind.forget)(self, stored, user).is_ok() {
            return Forgotten::Done;
        }
        self.changes
            .insert(stored.key.clone(), Change::deleting(stored));
        Forgotten::Damaged
    }

    pub fn kind_of(&self, key: &str) -> Result<DocumentKind, CommandError> {
        let name = key.split('/').next();
        let kind = self.kinds.iter().find(|kind| Some(kind.name) == name);
        kind.copied().ok_or_else(|| {
            CommandError::Fault(format!("{name:?} is not a listed kind of document"))
        })
    }

    pub(super) fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// Moves so many of the earliest changes to the end.
    pub(super) fn write_last(&mut self, count: usize) {
        let count = count.min(self.changes.len());
        let earliest: Vec<_> = self.changes.drain(..count).collect();
        self.changes.extend(earliest);
    }

    pub(super) fn documents(&self) -> &'a dyn Documents {
        self.documents
    }

    /// The changes, in the order that their documents were first changed.
    pub(super) fn into_changes(self) -> Vec<Change> {
        self.changes.into_values().collect()
    }

    fn query(&self, query: Query) -> Result<Vec<Stored>, CommandError> {
        self.effort.require(Effort::Ordinary)?;
        Ok(self.documents.read(query)?)
    }

    fn is_current(&self, stored: &Stored) -> bool {
        stored
            .content
            .expires
            .is_none_or(|expires| expires > self.now)
    }

    fn open<D: Document>(&mut self, stored: &Stored) -> Result<D, CommandError> {
        let document: D = decode(&stored.content)?;
        // The first reading stands, so that a change between two readings is a conflict.
        self.snapshots
            .entry(stored.key.clone())
            .or_insert_with(|| Snapshot {
                revision: stored.revision,
                people: document.people().into_iter().collect(),
                size: size(&stored.key, &stored.content),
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
            self.changes.shift_remove(key);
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
            charged_to: Vec::new(),
            size_before: snapshot.map_or(0, |snapshot| snapshot.size),
        };

        self.changes.insert(
            key.into(),
            Change {
                write,
                bound: D::BOUND,
            },
        );
        Ok(())
    }
}

fn read_each(
    documents: &dyn Documents,
    query: Query,
    mut visit: impl FnMut(Stored) -> Result<ControlFlow<()>, CommandError>,
) -> Result<(), CommandError> {
    let mut failure = None;
    documents.read_each(query, &mut |stored| {
        visit(stored).unwrap_or_else(|error| {
            failure = Some(error);
            ControlFlow::Break(())
        })
    })?;
    failure.map_or(Ok(()), Err)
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
        let mut listed = Vec::new();
        store
            .scan(&Key::<Note>::root(), |note| listed.push(note))
            .unwrap();
        assert_eq!(listed, [Note { owners: vec![3] }]);

        let [Change { write, .. }] = &store.into_changes()[..] else {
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
        assert!(store.into_changes().is_empty());
    }

    #[test]
    fn a_kind_that_is_not_listed_cannot_be_saved() {
        let mut store = Transaction::new(&Empty, &[], Effort::Ordinary, 0);
        let saved = store.save(&Key::root().join("a"), &Note { owners: vec![] });
        assert!(matches!(saved, Err(CommandError::Fault(_))));
    }
}
