//! The expected points still to come from every position, by backward induction.

use std::collections::BTreeMap;

use super::keeps::{KEEPS, ROLLS, SLOTS, Values, higher};
use crate::position::{BONUS_AT, Entry, Position, UPPER_BOXES, possible_subtotals};
use crate::{Category, Rules};

/// Subtotals solved side by side.
const LANES: usize = 16;

pub struct Table {
    pub rules: &'static Rules,
    /// Subtotals for each set of filled boxes.
    width: usize,
    expected: Vec<f32>,
    /// For each box: each score that it can give, with the rolls that give it.
    scores: Vec<Vec<(u32, Vec<u8>)>>,
}

impl Table {
    pub(crate) fn solve(rules: &'static Rules) -> Self {
        let scores = rules.boxes().map(|score_box| {
            let mut by_score = BTreeMap::<u32, Vec<u8>>::new();
            for (&dice, roll) in KEEPS.rolls.iter().zip(0..=u8::MAX) {
                by_score
                    .entry(score_box.score(dice))
                    .or_default()
                    .push(roll);
            }
            by_score.into_iter().collect()
        });
        let width = if rules.upper_bonus > 0 {
            BONUS_AT as usize + 1
        } else {
            1
        };
        let cards = 1 << rules.rounds();
        let mut table = Self {
            rules,
            width,
            expected: vec![0.0; (cards * width) << usize::from(rules.joker_bonus.is_some())],
            scores: scores.collect(),
        };
        let mut wide = Box::new([[0.0; LANES]; SLOTS]);
        let mut narrow = Box::new([[0.0; 4]; SLOTS]);
        for filled in (0..cards - 1).rev() {
            let (live, hopeless) = table.subtotals(filled);
            let may_earn_bonus =
                rules.joker_bonus.is_some() && filled & rules.bit(Category::Yacht) != 0;
            for earns_joker_bonus in [false, true]
                .into_iter()
                .take(1 + usize::from(may_earn_bonus))
            {
                let card = Position {
                    filled,
                    upper: 0,
                    earns_joker_bonus,
                };
                for uppers in live.chunks(LANES) {
                    if uppers.len() <= 4 {
                        table.solve_lanes(card, uppers, &mut narrow)
                    } else {
                        table.solve_lanes(card, uppers, &mut wide)
                    }
                }
                let row = table.index(card);
                let without_hope = table.expected[row];
                table.expected[row..row + hopeless].fill(without_hope);
            }
        }
        table
    }

    /// The subtotals worth solving, and how many of the lowest can no longer reach the bonus. Those
    /// are all as good as 0.
    fn subtotals(&self, filled: usize) -> (Vec<u32>, usize) {
        if self.width == 1 {
            return (vec![0], 0);
        }
        let still_possible: u32 = (0..UPPER_BOXES)
            .filter(|index| filled >> index & 1 == 0)
            .map(|index| 5 * (index as u32 + 1))
            .sum();
        let hopeless = BONUS_AT.saturating_sub(still_possible);
        let possible = possible_subtotals(filled);
        let is_possible = |upper: u32| {
            if upper == BONUS_AT {
                possible >> upper != 0
            } else {
                possible >> upper & 1 == 1
            }
        };
        (
            (0..=BONUS_AT)
                .filter(|&upper| upper == 0 || (upper >= hopeless && is_possible(upper)))
                .collect(),
            hopeless as usize,
        )
    }

    fn solve_lanes<const N: usize>(
        &mut self,
        card: Position,
        uppers: &[u32],
        values: &mut Values<N>,
    ) {
        let lanes: [u32; N] = std::array::from_fn(|lane| uppers[lane.min(uppers.len() - 1)]);
        self.score_rolls(card, lanes, values);
        for _ in 0..2 {
            KEEPS.roll(values);
            KEEPS.choose(values);
        }
        if self.rules.first_roll_bonus > 0 {
            for (roll, value) in values[..ROLLS].iter_mut().enumerate() {
                higher(value, &self.best_entry(card, lanes, roll, true));
            }
        }
        let row = self.index(card);
        for (&upper, value) in uppers.iter().zip(KEEPS.average(values)) {
            self.expected[row + upper as usize] = value;
        }
    }

    /// Sets each roll's value to that of its best box.
    pub(crate) fn score_rolls<const N: usize>(
        &self,
        card: Position,
        uppers: [u32; N],
        values: &mut Values<N>,
    ) {
        let open = || {
            self.rules
                .boxes()
                .zip(&self.scores)
                .enumerate()
                .filter(|(index, _)| card.filled >> index & 1 == 0)
                .map(|(_, open)| open)
        };
        let worth = |category, points| {
            self.worth(
                card,
                uppers,
                Entry {
                    category,
                    points,
                    extra: 0,
                },
            )
        };
        // No roll does worse than a 0 in the most expendable box, so the loop below can skip the
        // zeros.
        let mut floor = [0.0; N];
        for (score_box, _) in open() {
            higher(&mut floor, &worth(score_box.category, 0));
        }
        values[..ROLLS].fill(floor);
        for (score_box, scores) in open() {
            for (points, rolls) in scores.iter().filter(|(points, _)| *points > 0) {
                let worth = worth(score_box.category, *points);
                for &roll in rolls {
                    higher(&mut values[usize::from(roll)], &worth);
                }
            }
        }
        if self.rules.joker_bonus.is_some() {
            let five_alike = self
                .rules
                .boxes()
                .zip(&self.scores)
                .filter(|(score_box, _)| score_box.category == Category::Yacht)
                .filter_map(|(_, scores)| scores.last());
            for &roll in five_alike.flat_map(|(_, rolls)| rolls) {
                values[usize::from(roll)] = self.best_entry(card, uppers, roll.into(), false);
            }
        }
    }

    fn best_entry<const N: usize>(
        &self,
        card: Position,
        uppers: [u32; N],
        roll: usize,
        first_roll: bool,
    ) -> [f32; N] {
        let mut best = [0.0; N];
        for entry in self.rules.entries(card, KEEPS.rolls[roll], first_roll) {
            higher(&mut best, &self.worth(card, uppers, entry));
        }
        best
    }

    /// An entry's points with all that is expected after it, at each subtotal.
    pub(crate) fn worth<const N: usize>(
        &self,
        card: Position,
        uppers: [u32; N],
        entry: Entry,
    ) -> [f32; N] {
        let (next, gained) = self.rules.after(Position { upper: 0, ..card }, entry);
        let row = &self.expected[self.index(Position { upper: 0, ..next })..];
        uppers.map(|upper| {
            let reached = (upper + next.upper).min(BONUS_AT);
            let bonus = if upper < BONUS_AT && reached == BONUS_AT {
                self.rules.upper_bonus
            } else {
                0
            };
            (gained + bonus) as f32 + row[reached as usize]
        })
    }

    fn index(&self, position: Position) -> usize {
        (usize::from(position.earns_joker_bonus) << self.rules.rounds() | position.filled)
            * self.width
            + position.upper as usize
    }

    /// The points still to come from a position, before the turn's first roll.
    pub fn expected(&self, position: Position) -> f64 {
        self.expected[self.index(position)].into()
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        size_of_val(self.expected.as_slice())
    }
}
