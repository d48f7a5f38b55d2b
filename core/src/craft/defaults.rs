//! Keeps the default recipes free of loops.

use super::{Item, Pack};

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    /// On the current path, at this depth.
    Open(usize),
    Done,
}

impl Pack {
    /// In each loop, a server's recipes yield before built-in ones. Among those, the one that multiplies its ingredients most, such as unpacking a crate,
    /// gives way to its item's next recipe. An item with none left is raw. Returns one that gave way.
    pub(super) fn settle_defaults(&mut self) -> Option<Item> {
        let (mut gave_way, mut finished) = (None, Vec::with_capacity(self.entries.len()));
        let mut visits = vec![Visit::Waiting; self.entries.len()];
        for root in self.items() {
            let mut path: Vec<Item> = Vec::new();
            let mut next = Some(root).filter(|root| visits[root.index()] == Visit::Waiting);
            while next.is_some() || !path.is_empty() {
                match next.map(|item| (item, visits[item.index()])) {
                    Some((_, Visit::Open(depth))) => {
                        let yielding = (depth..path.len())
                            .max_by(|&a, &b| {
                                self.readiness_to_yield(path[a]).total_cmp(&self.readiness_to_yield(path[b]))
                            })
                            .unwrap_or(depth);
                        path.drain(yielding + 1..).for_each(|item| visits[item.index()] = Visit::Waiting);
                        gave_way = Some(path[yielding]);
                        let entry = &mut self.entries[path[yielding].index()];
                        entry.default =
                            entry.default.map(|recipe| recipe + 1).filter(|&recipe| recipe < entry.recipes.len());
                    }
                    Some((item, _)) => {
                        visits[item.index()] = Visit::Open(path.len());
                        path.push(item);
                    }
                    None => {
                        finished.extend(path.pop().inspect(|item| visits[item.index()] = Visit::Done));
                    }
                }
                let recipe = path.last().and_then(|&item| self.default_recipe(item));
                next = recipe
                    .and_then(|recipe| recipe.default_inputs().find(|input| visits[input.index()] != Visit::Done));
            }
        }
        self.choose_cuts(&finished);
        gave_way
    }

    /// Items out for each item in, made negative for built-in recipes without changing their order.
    fn readiness_to_yield(&self, item: Item) -> f64 {
        self.default_recipe(item).map_or(0.0, |recipe| {
            let gain = recipe.makes as f64 / recipe.slots.iter().map(|slot| slot.count as f64).sum::<f64>();
            if recipe.is_added { gain } else { -gain.recip() }
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::craft::{Pack, PackSource};

    #[test]
    fn a_loop_in_a_packs_own_files_is_reported_at_the_unpacking() {
        let source = PackSource {
            items: "crate\t64\tCrate\ntomato\t64\tTomato",
            grid: "crate = 9 tomato\n9 tomato = crate",
            rules: "",
        };
        assert!(Pack::compile(&source).unwrap_err().to_string().contains("\"tomato\""));
        assert!(Pack::compile(&PackSource { rules: "raw = ['tomato']", ..source }).is_ok());
    }
}
