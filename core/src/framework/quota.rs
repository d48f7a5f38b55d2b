//! Keeps what one person or one server stores within bounds.

use tablewright_text::Limits;
use tablewright_text::i18n::msg;

use super::document::Bound;
use super::refusal::{Code, CommandError, refuse};
use crate::store::{Account, Documents, Stored, Write};

/// A write, with what the quotas need to know of it.
pub(super) struct Change {
    pub write: Write,
    pub bound: Bound,
    /// The length of the body that it replaces.
    pub length_before: usize,
}

impl Change {
    pub(super) fn deleting(stored: &Stored) -> Self {
        let write = Write {
            key: stored.key.clone(),
            revision: Some(stored.revision),
            content: None,
            now_mentions: Vec::new(),
            no_longer_mentions: Vec::new(),
            charged_to: Vec::new(),
        };
        Self {
            write,
            bound: Bound::Quota,
            length_before: stored.content.body.len(),
        }
    }

    fn creates(&self) -> bool {
        self.bound == Bound::Quota && self.write.revision.is_none()
    }

    fn deletes(&self) -> bool {
        self.bound == Bound::Quota && self.write.content.is_none()
    }

    /// A document that is over the limit already may still shrink, or lose a person.
    fn outgrows(&self, limits: &Limits) -> bool {
        let length = self
            .write
            .content
            .as_ref()
            .map_or(0, |content| content.body.len());
        self.bound != Bound::Feature
            && self.write.no_longer_mentions.is_empty()
            && length > self.length_before.max(limits.document_kib << 10)
    }
}

/// Charges new documents to the caller and their server, and refuses them past a quota.
///
/// Only a run that adds documents is refused, so that what has begun can always be finished.
pub(super) fn charge(
    mut changes: Vec<Change>,
    user: u64,
    server: Option<u64>,
    documents: &dyn Documents,
    limits: &Limits,
) -> Result<Vec<Write>, CommandError> {
    if changes.iter().any(|change| change.outgrows(limits)) {
        let text = msg!("quota-document", kib = limits.document_kib);
        return Err(refuse(Code::Limit, text.naming_limit("document_kib")));
    }
    for Change { write, .. } in changes.iter_mut().filter(|change| change.creates()) {
        // A charge records the person's id, which `/privacy` finds only through a mention.
        if write.now_mentions.contains(&user) {
            write.charged_to.push(Account::Person(user));
        }
        write.charged_to.extend(server.map(Account::Server));
    }
    let created = changes.iter().filter(|change| change.creates()).count();
    let deleted = changes.iter().filter(|change| change.deletes()).count();
    let writes: Vec<Write> = changes.into_iter().map(|change| change.write).collect();
    if created > deleted {
        for account in [Account::Person(user)]
            .into_iter()
            .chain(server.map(Account::Server))
        {
            require_room(account, &writes, documents, limits)?;
        }
    }
    Ok(writes)
}

fn require_room(
    account: Account,
    writes: &[Write],
    documents: &dyn Documents,
    limits: &Limits,
) -> Result<(), CommandError> {
    let added: usize = writes
        .iter()
        .filter(|write| write.charged_to.contains(&account))
        .map(Write::size)
        .sum();
    let (mib, refusal) = match account {
        Account::Person(_) => (
            limits.person_mib,
            msg!("quota-person", mib = limits.person_mib).naming_limit("person_mib"),
        ),
        Account::Server(_) => (
            limits.server_mib,
            msg!("quota-server", mib = limits.server_mib).naming_limit("server_mib"),
        ),
    };
    if added > 0 && documents.usage(account)? + added as u64 > (mib as u64) << 20 {
        return Err(refuse(Code::Limit, refusal));
    }
    Ok(())
}
