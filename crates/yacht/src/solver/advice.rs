//! The value of every move. Each game's table is solved when it is first needed.

use std::sync::OnceLock;

use super::keeps::{KEEPS, ROLLS, SLOTS};
use super::table::Table;
use crate::position::{Entry, Position};
use crate::{Dice, Rules};

/// Smaller differences are the rounding of 32-bit floats.
pub(super) const TIE: f64 = 2e-4;

static TABLES: [OnceLock<Table>; Rules::ALL.len()] = [const { OnceLock::new() }; Rules::ALL.len()];

fn slot(rules: &Rules) -> &'static OnceLock<Table> {
    &TABLES[Rules::ALL
        .iter()
        .position(|other| other.id == rules.id)
        .unwrap_or(0)]
}

pub fn is_solved(rules: &Rules) -> bool {
    slot(rules).get().is_some()
}

/// A game's solved table. However many threads ask, one solves and the others wait for it.
pub fn table(rules: &'static Rules) -> &'static Table {
    slot(rules).get_or_init(|| Table::solve(rules))
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// Up to four faces, in ascending order.
    Keep(Vec<u8>),
    Score(Entry),
}

impl Table {
    /// Every move with the points still to come after it, this turn's included. The best is first.
    pub fn moves(&self, position: Position, dice: Dice, rolls_left: u8) -> Vec<(Move, f64)> {
        let entries = self
            .rules
            .entries(position, dice, rolls_left == 2)
            .into_iter();
        let mut moves: Vec<(Move, f64)> = entries
            .map(|entry| {
                (
                    Move::Score(entry),
                    self.worth(position, [position.upper], entry)[0].into(),
                )
            })
            .collect();
        if rolls_left > 0 {
            let mut values = [[0.0]; SLOTS];
            self.score_rolls(position, [position.upper], &mut values);
            KEEPS.roll(&mut values);
            if rolls_left > 1 {
                KEEPS.choose(&mut values);
                KEEPS.roll(&mut values);
            }
            let is_showing = |set: &[u8]| {
                set.chunk_by(|a, b| a == b)
                    .all(|same| same.len() <= dice.count(same[0]))
            };
            let keeps = KEEPS
                .sets
                .iter()
                .zip(values)
                .skip(ROLLS)
                .filter(|(set, _)| is_showing(set));
            moves.extend(keeps.map(|(set, [value])| (Move::Keep(set.clone()), value.into())));
        }
        // Of moves that tie for best, scoring is simpler than rolling.
        let best = moves.iter().map(|(_, value)| *value).fold(0.0, f64::max);
        for (_, value) in &mut moves {
            if best - *value < TIE {
                *value = best;
            }
        }
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_solves_to_its_known_value_in_little_memory() {
        let known = [166.955068, 191.774369, 254.587729, 248.439989, 149.113255];
        for (rules, expected) in Rules::ALL.iter().zip(known) {
            let solved = table(rules).expected(Position::default());
            assert!((solved - expected).abs() < 0.001, "{}: {solved}", rules.id);
        }
        assert!(
            Rules::ALL
                .iter()
                .map(|rules| table(rules).bytes())
                .sum::<usize>()
                < 20 << 20
        );
    }

    #[test]
    fn advice_for_every_first_roll_averages_to_the_tables_value() {
        for table in Rules::ALL.iter().map(|rules| table(rules)) {
            let mut values = [[0.0]; SLOTS];
            for (value, &dice) in values.iter_mut().zip(&KEEPS.rolls) {
                *value = [table.moves(Position::default(), dice, 2)[0].1 as f32];
            }
            assert!(
                (f64::from(KEEPS.average(&values)[0]) - table.expected(Position::default())).abs()
                    < 0.001,
                "{}",
                table.rules.id
            );
        }
    }
}
