//! One line of a project's ledger. It is stored in this form, so its fields keep their names.

use serde::{Deserialize, Serialize};

use super::Change;
use crate::item::Counts;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Claim,
    Release,
    Give,
    Made,
    Take,
    Recount,
    /// The first targets.
    Start,
    /// The starting stock.
    Have,
    Add,
    Remove,
    Edit,
    Close,
    Reopen,
}

impl Action {
    /// What the catalogue calls it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_for_leads(self) -> bool {
        !matches!(
            self,
            Self::Claim | Self::Release | Self::Give | Self::Made | Self::Take
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u64,
    pub time: i64,
    /// Whose it is. `None` once they have had their data deleted.
    pub user: Option<u64>,
    /// The number of their entry before it.
    pub previous: Option<u64>,
    /// The lead who made it for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proxy: Option<Proxy>,
    pub action: Action,
    /// What was named. For a recount, these are the new counts.
    pub items: Counts,
    pub change: Change,
    pub is_undone: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proxy {
    pub user: u64,
    pub previous: Option<u64>,
}

impl Entry {
    /// Whose it is, and who made it for them.
    pub fn people(&self) -> impl Iterator<Item = u64> + use<> {
        self.user
            .into_iter()
            .chain(self.proxy.map(|proxy| proxy.user))
    }

    /// The number of the entry before it in this person's chain.
    pub fn previous_of(&self, user: u64) -> Option<u64> {
        match self.proxy {
            Some(proxy) if proxy.user == user => proxy.previous,
            _ => self.previous,
        }
    }

    pub fn forget(&mut self, user: u64) {
        self.proxy.take_if(|proxy| proxy.user == user);
        if self.user == Some(user) {
            (self.user, self.previous) = (None, None);
        }
    }
}
