//! The braces in an entry: `{2d6}` rolls, and `{loot}` picks from another table.

use std::collections::{BTreeMap, BTreeSet};

use tablewright_text::name_id;

use super::rows::RandomTable;

#[derive(Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    /// What stands between a pair of braces.
    Braced(&'a str),
}

pub fn pieces(entry: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = entry;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((inside, after)) = after.split_once('}')
    {
        pieces.extend([Piece::Text(before), Piece::Braced(inside.trim())]);
        rest = after;
    }
    pieces.push(Piece::Text(rest));
    pieces
}

impl RandomTable {
    /// What its entries have in braces.
    pub fn braced(&self) -> BTreeSet<&str> {
        let all = self.rows.iter().flat_map(|row| pieces(&row.text));
        all.filter_map(|piece| match piece {
            Piece::Braced(inside) => Some(inside),
            Piece::Text(_) => None,
        })
        .collect()
    }
}

/// The names along a chain of tables that leads from this one back to it. `tables` are by id.
pub fn find_loop<'a>(
    start: &str,
    tables: &'a BTreeMap<String, RandomTable>,
) -> Option<Vec<&'a str>> {
    let first = tables.get(start)?;
    let mut seen = BTreeSet::new();
    let mut chains = vec![vec![first]];
    while let Some(chain) = chains.pop() {
        for id in chain.last()?.braced().into_iter().map(name_id) {
            let Some(next) = tables.get(&id) else {
                continue;
            };
            let longer = [&chain[..], &[next]].concat();
            if id == start {
                return Some(longer.iter().map(|table| table.name.as_str()).collect());
            }
            if seen.insert(id) {
                chains.push(longer);
            }
        }
    }
    None
}
