//! Arithmetic on counts by item id.

use crate::item::Counts;

pub(super) fn increase(counts: &mut Counts, by: &Counts) {
    for (id, &count) in by.iter().filter(|(_, count)| **count > 0) {
        let total = counts.entry(id.clone()).or_default();
        *total = total.saturating_add(count);
    }
}

/// Takes away no more than there is, and returns what was really taken.
pub(super) fn decrease(counts: &mut Counts, by: &Counts) -> Counts {
    let mut taken = Counts::new();
    for (id, &wanted) in by {
        if let Some(held) = counts.get_mut(id) {
            let amount = wanted.min(*held);
            *held -= amount;
            taken.insert(id.clone(), amount);
        }
    }
    counts.retain(|_, count| *count > 0);
    taken
}

pub(super) fn total(counts: &Counts) -> u64 {
    counts.values().copied().fold(0, u64::saturating_add)
}
