//! Every set of dice that can be kept, linked to the sets one die larger and one smaller.
//!
//! Rolling and choosing then each take one pass over 462 sets, instead of one over every pair of
//! set and roll.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Dice;

/// The sets of five come first, and the empty set last.
pub(super) const ROLLS: usize = 252;
const SETS: usize = 462;

/// A value for each set, in `N` positions at once so that the compiler can vectorise across them.
/// Its length is a power of two so that a masked index needs no bounds check.
pub(super) type Values<const N: usize> = [[f32; N]; SLOTS];
pub(super) const SLOTS: usize = 512;

pub(super) struct Keeps {
    /// Each set's faces, in ascending order.
    pub sets: Vec<Vec<u8>>,
    pub rolls: Vec<Dice>,
    /// For each set after the rolls: itself with each face added.
    larger: Vec<[u16; 6]>,
    smaller: Vec<Vec<u16>>,
    /// The chance of each roll of all five.
    chances: Vec<f32>,
}

pub(super) static KEEPS: LazyLock<Keeps> = LazyLock::new(Keeps::new);

pub(super) fn higher<const N: usize>(best: &mut [f32; N], other: &[f32; N]) {
    for (best, &other) in best.iter_mut().zip(other) {
        // Not f32::max, whose care for NaN costs three instructions.
        *best = if *best > other { *best } else { other };
    }
}

impl Keeps {
    fn new() -> Self {
        let mut sets: Vec<Vec<u8>> = vec![Vec::new()];
        for index in 0..SETS - ROLLS {
            let set = sets[index].clone();
            sets.extend(
                (set.last().copied().unwrap_or(1)..=6).map(|face| [&set[..], &[face]].concat()),
            );
        }
        sets.reverse();
        let places: HashMap<&[u8], u16> = sets.iter().map(Vec::as_slice).zip(0..).collect();
        let with = |set: &Vec<u8>, face: u8| {
            let mut larger = [&set[..], &[face]].concat();
            larger.sort_unstable();
            places[&larger[..]]
        };
        let larger: Vec<[u16; 6]> = sets[ROLLS..]
            .iter()
            .map(|set| [1, 2, 3, 4, 5, 6].map(|face| with(set, face)))
            .collect();
        let mut smaller = vec![Vec::new(); SETS];
        let mut chances = vec![0.0; SETS];
        chances[SETS - 1] = 1.0f64;
        for (set, with_one_more) in (ROLLS..SETS).zip(&larger).rev() {
            for &next in with_one_more {
                smaller[usize::from(next)].push(set as u16);
                chances[usize::from(next)] += chances[set] / 6.0;
            }
        }
        let rolls = sets[..ROLLS]
            .iter()
            .filter_map(|set| Dice::new(set[..].try_into().ok()?))
            .collect();
        Self {
            rolls,
            larger,
            smaller,
            chances: chances[..ROLLS]
                .iter()
                .map(|&chance| chance as f32)
                .collect(),
            sets,
        }
    }

    /// From the value of each roll, the value of keeping each set and rolling the rest.
    pub(super) fn roll<const N: usize>(&self, values: &mut Values<N>) {
        for (set, larger) in (ROLLS..SETS).zip(&self.larger) {
            let mut sum = [0.0; N];
            for &next in larger {
                for (sum, value) in sum.iter_mut().zip(&values[usize::from(next) % SLOTS]) {
                    *sum += value;
                }
            }
            values[set] = sum.map(|sum| sum * (1.0 / 6.0));
        }
    }

    /// From the value of keeping each set, the value of each roll when its best part is kept.
    pub(super) fn choose<const N: usize>(&self, values: &mut Values<N>) {
        for (set, smaller) in self.smaller.iter().enumerate().rev() {
            let mut best = values[set % SLOTS];
            for &part in smaller {
                higher(&mut best, &values[usize::from(part) % SLOTS]);
            }
            values[set % SLOTS] = best;
        }
    }

    /// The value of rolling all five.
    pub(super) fn average<const N: usize>(&self, values: &Values<N>) -> [f32; N] {
        let mut sum = [0.0; N];
        for (roll, chance) in values.iter().zip(&self.chances) {
            for (sum, value) in sum.iter_mut().zip(roll) {
                *sum += value * chance;
            }
        }
        sum
    }
}
