//! Tables as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_table::random_table::RandomTable;
use tablewright_text::{name_id, nearest};

use crate::framework::collection::{self, Collection, Entries};
use crate::framework::{Args, Bound, Code, CommandError, Context, Document, Reach};
use crate::reply::ChoiceDraft;

/// Tables by the ids of their names.
pub(crate) type Tables = BTreeMap<String, RandomTable>;

/// One person's tables, or one server's.
#[derive(Serialize, Deserialize)]
pub(super) struct TableSet {
    owner: Option<u64>,
    tables: Tables,
}

impl Document for TableSet {
    const KIND: &str = "tables";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        self.owner.into_iter().collect()
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        &self.tables
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl Collection for TableSet {
    type Entry = RandomTable;
    const CODE: Code = Code::Table;

    fn new(owner: Option<u64>, tables: Entries<Self>) -> Self {
        Self { owner, tables }
    }

    fn into_entries(self) -> Entries<Self> {
        self.tables
    }
}

/// The tables that the caller can name.
#[derive(Default)]
pub(crate) struct Shelf {
    own: Tables,
    of_server: Tables,
}

impl Shelf {
    pub(crate) fn load(context: &mut Context) -> Result<Self, CommandError> {
        Ok(Self {
            own: collection::of_caller::<TableSet>(context)?,
            of_server: collection::of_server::<TableSet>(context)?,
        })
    }

    /// The table with this name, and whose names come first in its entries.
    pub(crate) fn find(&self, name: &str, reach: Reach) -> Option<(&RandomTable, Reach)> {
        let id = name_id(name);
        let own = self.own.get(&id).map(|table| (table, Reach::OwnFirst));
        let of_server = self
            .of_server
            .get(&id)
            .map(|table| (table, Reach::ServerFirst));
        match reach {
            Reach::OwnFirst => own.or(of_server),
            Reach::ServerFirst => of_server.or(own),
        }
    }

    /// The names of the tables that a misspelt name could have meant.
    pub(crate) fn near(&self, typed: &str) -> Vec<&str> {
        let tables = self.own.iter().chain(&self.of_server);
        nearest(
            typed,
            tables.map(|(id, table)| (id, table.name.as_str())),
            3,
        )
    }
}

pub(crate) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let tables = collection::in_reach::<TableSet>(context).unwrap_or_default();
    ChoiceDraft::matching(typed, tables.into_values().map(|table| table.name))
}
