//! Keeps what one person or one server stores within bounds.

use tablewright_text::Limits;
use tablewright_text::i18n::{Text, msg};

use super::document::Bound;
use super::refusal::{Code, CommandError, refuse};
use crate::store::{Account, Documents, Stored, Write, size};

/// It takes this many members to fill a server.
pub(crate) const MEMBERS_TO_FILL: usize = 4;
/// What has begun may grow by one part in so many past a quota, so that it can be finished.
const GRACE: u64 = 8;

/// A write, with what bounds its document.
pub(super) struct Change {
    pub write: Write,
    pub bound: Bound,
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
            size_before: size(&stored.key, &stored.content),
        };
        Self {
            write,
            bound: Bound::Quota,
        }
    }

    /// A document that is over the limit already may still shrink.
    fn outgrows(&self, limits: &Limits) -> bool {
        let length = self
            .write
            .content
            .as_ref()
            .map_or(0, |content| content.body.len());
        self.bound != Bound::Feature
            && self.write.growth() > 0
            && length > limits.document_kib << 10
    }
}

/// The accounts of whoever is asking.
pub(super) struct Quotas<'a> {
    pub user: u64,
    pub server: Option<u64>,
    pub documents: &'a dyn Documents,
    pub limits: &'a Limits,
}

impl Quotas<'_> {
    /// Charges what the changes add, and refuses them past a quota.
    pub(super) fn charge(&self, changes: &mut [Change]) -> Result<(), CommandError> {
        if changes.iter().any(|change| change.outgrows(self.limits)) {
            let text = msg!("quota-document", kib = self.limits.document_kib);
            return Err(refuse(Code::Limit, text.naming_limit("document_kib")));
        }
        let (mut added, mut new_documents) = (0, 0);
        for Change { write, .. } in changes
            .iter_mut()
            .filter(|change| change.bound == Bound::Quota)
        {
            added += write.growth();
            new_documents +=
                i64::from(write.revision.is_none()) - i64::from(write.content.is_none());
            if write.growth() > 0 {
                write.charged_to.push(Account::Person(self.user));
            }
        }
        match u64::try_from(added) {
            Ok(added @ 1..) => self.require_room(added, new_documents <= 0),
            _ => Ok(()),
        }
    }

    pub(super) fn require_room(&self, added: u64, has_begun: bool) -> Result<(), CommandError> {
        let Limits {
            person_mib,
            server_mib,
            ..
        } = *self.limits;
        let fits = |used: u64, quota: usize| {
            used + added <= quota as u64 + if has_begun { quota as u64 / GRACE } else { 0 }
        };
        let full = |text: Text, setting| Err(refuse(Code::Limit, text.naming_limit(setting)));
        let own = self.documents.usage(Account::Person(self.user))?;
        if !fits(own, person_mib << 20) {
            return full(msg!("quota-person", mib = person_mib), "person_mib");
        }
        let Some(server) = self.server else {
            return Ok(());
        };
        if !fits(
            self.documents.usage(Account::Server(server))?,
            server_mib << 20,
        ) {
            return full(msg!("quota-server", mib = server_mib), "server_mib");
        }
        let share = (server_mib << 20) / MEMBERS_TO_FILL;
        if !fits(own, share) && !fits(self.documents.usage_on(self.user, server)?, share) {
            return full(msg!("quota-member"), "server_mib");
        }
        Ok(())
    }
}
