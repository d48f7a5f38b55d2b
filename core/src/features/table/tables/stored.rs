//! Tables as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_table::random_table::RandomTable;
use tablewright_text::nearest;

use crate::framework::collection::{self, Collection, Entries};
use crate::framework::{Args, Bound, Code, CommandError, Context, Document};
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

pub(crate) fn in_reach(context: &mut Context) -> Result<Tables, CommandError> {
    collection::in_reach::<TableSet>(context)
}

/// The names of the tables that a misspelt name could have meant.
pub(crate) fn near<'a>(tables: &'a Tables, typed: &str) -> Vec<&'a str> {
    nearest(
        typed,
        tables.iter().map(|(id, table)| (id, table.name.as_str())),
        3,
    )
}

pub(crate) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let tables = in_reach(context).unwrap_or_default();
    ChoiceDraft::matching(typed, tables.into_values().map(|table| table.name))
}
