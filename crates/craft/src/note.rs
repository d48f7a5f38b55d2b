//! What a person should be told about how their request was taken.

use serde::{Deserialize, Serialize};

use super::Item;
use super::item::{Amounts, Counts};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    /// A name could have meant other items too, or stands for a kit of several.
    Assumed {
        typed: String,
        items: Amounts,
    },
    /// Words before an amount that were let pass.
    Unread(String),
    /// A name is one item's, and nearly another's.
    Lookalike {
        taken: Item,
        other: Item,
    },
    /// A word such as "chests" was taken as a unit, and not as an item.
    Measured {
        typed: String,
        item: Item,
        count: u64,
    },
    /// The request asked how much of this it takes.
    Asked(Item),
    /// One of the server's own games has all of the items too.
    AlsoInGame(String),
    /// A delivery left this out, because the project has no use for it.
    LeftOut(String),
    File(FileNote),
    /// The server's recipes could not be read, so the built-in ones were used.
    PacksUnavailable,
    /// The server's packs are past the limit on their size, so the built-in recipes are used.
    PacksTooLarge,
    /// A stored choice of recipe does not work with the recipes of today.
    ChoiceLost(String),
}

/// How a file was read. A plan's controls carry these as JSON, so their names stay as they are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileNote {
    /// Lines had no item and amount.
    LinesSkipped {
        count: usize,
        first: String,
    },
    /// The amounts are the sum of these columns.
    ColumnsAdded(Vec<String>),
    /// Only this column was counted, because the others say the same in other units.
    ColumnTaken(String),
    /// This heading has words that are not known, which might have named a unit.
    CountedSingly(String),
    ColumnsIgnored(Vec<String>),
    /// This line, which is no column's heading, speaks of a unit.
    UnitIgnored(String),
    /// Lines with no header had several numbers.
    FirstNumberTaken,
    /// The column with this heading says what there is already.
    StockColumn(String),
    /// Only one sheet of a workbook was read.
    OtherSheets {
        read: String,
        others: Vec<String>,
    },
    /// So many containers had something in them.
    ContentsLeftOut(u64),
    /// Entities that no item places, by id.
    MobsLeftOut(Counts),
    /// Blocks that survival cannot get, by id.
    UnobtainableLeftOut(Counts),
    /// The format does not say which colour or kind these blocks are, so they count as these ids.
    KindsAssumed(Vec<String>),
    /// So many blocks of water are filled from an endless source.
    EndlessWater(u64),
}
