//! Tables that give other editions' blocks their names in today's Java Edition.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::state::State;

pub(super) static BEDROCK: LazyLock<BlockTable> =
    LazyLock::new(|| BlockTable::read(include_str!("../../../games/bedrock_blocks.tsv")));
pub(super) static NUMBERED: LazyLock<BlockTable> =
    LazyLock::new(|| BlockTable::read(include_str!("../../../games/numbered_blocks.tsv")));

/// For each name, the properties that a block must have and what it then is. The first to fit wins.
pub(super) struct BlockTable(HashMap<String, Vec<(State, State)>>);

impl BlockTable {
    fn read(table: &str) -> Self {
        let mut by_name: HashMap<String, Vec<_>> = HashMap::new();
        for (from, to) in table.lines().filter_map(|line| line.split_once('\t')) {
            let from = State::read(from);
            by_name
                .entry(from.name.clone())
                .or_default()
                .push((from, State::read(to)));
        }
        Self(by_name)
    }

    /// A block that the table does not list has the same name in both editions.
    pub(super) fn translate(&self, state: &State) -> State {
        let fits = |from: &State| {
            from.properties
                .iter()
                .all(|(key, value)| state.properties.get(key) == Some(value))
        };
        let mut rules = self.0.get(&state.name).into_iter().flatten();
        rules
            .find(|(from, _)| fits(from))
            .map_or_else(|| State::read(&state.name), |(_, to)| to.clone())
    }
}
